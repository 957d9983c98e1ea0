// What there is to know about the cell under the pointer or the cursor.

import { h } from "../shell/dom.js";
import { distanceTo } from "./distances.js";
import { indexOf, isMine, isSameCell } from "./drawing.js";
import { ends, nameOf } from "./ends.js";
import { positionOf } from "./places.js";
import { route, store } from "./state.js";

/** @import { Cell } from "./drawing.js" */

const NAMES = ["open ground", "a wall", "a small mine", "a large mine"];

/** @param {number} byte */
function described(byte) {
  const cost = store.value.costs[byte - NAMES.length];
  return NAMES[byte] ?? `ground of cost ${Number(cost.toPrecision(6))}`;
}

/**
 * Short phrases, of which the first names the cell.
 * @param {Cell} cell
 */
export function factsOf(cell) {
  const { cells, under } = store.value;
  const at = indexOf(store.value, cell);
  const ground = isMine(cells[at]) && under?.[at];
  const end = ends().findIndex((own) => isSameCell(own, cell));
  const position = positionOf(cell);
  const facts = [
    `Row ${cell[0]}, column ${cell[1]}`,
    position && `x ${position[0]} m, y ${position[1]} m`,
    ground ? `${described(cells[at])} on ${described(ground)}` : described(cells[at]),
    end >= 0 && nameOf(end).toLowerCase(),
    distanceTo(cell),
  ];
  return facts.filter((fact) => typeof fact === "string");
}

/** @param {Cell | undefined} cell */
export function readoutView(cell) {
  // Ground without its zones looks safe, and the panel's notice may be out of view.
  if (route.error) {
    const warning = "No zones or route can be shown. The top of the panel says why.";
    return h("small.readout", null, h("strong", null, warning));
  }
  if (!cell) return h("small.readout", null, "Tap or sweep to paint. Drag S and G to move them.");
  const [name, ...facts] = factsOf(cell);
  const rest = facts.map((fact) => h("span", null, fact));
  return h("small.readout", null, h("strong", null, name), rest);
}
