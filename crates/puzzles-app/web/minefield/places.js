// The x and y of cells on a ROS map, as the engine gives them.

import { call } from "../shell/engine.js";
import { Query } from "../shell/query.js";
import { store } from "./state.js";

/** @import { Cell, Drawing } from "./drawing.js" */

/** @type {Query<[Drawing["frame"], Drawing["size"]], Record<"first" | "down" | "right", number[]>>} */
const axes = new Query((signal, frame, size) =>
  call("minefield", "axes", { frame, size }, { signal }),
);

/**
 * The centre of `cell` in metres, if the map has a frame and the engine has answered.
 * @param {Cell} cell
 */
export function positionOf([row, col]) {
  const { frame, size } = store.value;
  const known = frame && axes.read(frame, size);
  if (!known || !axes.isFresh) return undefined;
  const { first, down, right } = known;
  // These keep a hundredth of a cell, and drop the error of the sum.
  const decimals = Math.max(0, Math.ceil(2 - Math.log10(frame[0])));
  return first.map((metres, axis) =>
    Number((metres + down[axis] * (row - 1) + right[axis] * (col - 1)).toFixed(decimals)),
  );
}

/**
 * @param {number[]} point
 * @returns {Promise<Cell>}
 */
export function cellHolding(point) {
  const { frame, size } = store.value;
  return call("minefield", "cellAt", { frame, size, point });
}
