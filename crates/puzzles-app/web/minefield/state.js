// The stored drawing, and the engine's answers that follow it.

import { call } from "../shell/engine.js";
import { fromBase64 } from "../shell/files.js";
import { Query } from "../shell/query.js";
import { Store } from "../shell/store.js";
import { pack, unpack } from "./drawing.js";
import { example } from "./example.js";

/** @import { Cell, Drawing } from "./drawing.js" */

/**
 * The object of `puzzles route --waypoints --format json`.
 * @typedef {object} Answer
 * @property {number | null} length
 * @property {number | null} [cost]
 * @property {number | null} [metres]
 * @property {"start_unsafe" | "goal_unsafe" | "cut_off"} [reason]
 * @property {Cell[]} [mines]
 * @property {Cell[]} [clear]
 * @property {number} [lower_bound]
 * @property {Cell[]} [path]
 */

/** @typedef {{ answer: Answer, goal: Cell, summary: string, safe: string }} Routed */

export const store = new Store("minefield", example(), {
  encode: (drawing) => {
    const { series, showsDistances } = drawing;
    return JSON.stringify({ ...pack(drawing), series, showsDistances });
  },
  decode: (text) => {
    // Release 1.1.0 kept one goal, and "any" among the moves.
    const { goal, goals = [goal], options, ...rest } = JSON.parse(text);
    const angle = options.moves === "any" && { moves: "8", "any-angle": true };
    return unpack({ ...rest, goals, options: { ...options, ...angle } });
  },
});

/**
 * @param {Partial<Drawing>} changes
 * @param {string} label
 * @param {unknown} [gesture]
 */
export function change(changes, label, gesture) {
  store.set({ ...store.value, ...changes }, label, gesture);
}

/** @type {Query<[Drawing], Omit<Routed, "safe"> & { drawing: Drawing, safe: Uint8Array }>} */
export const route = new Query(async (signal, drawing) => {
  /** @type {Routed} */
  const routed = await call("minefield", "route", { drawing: pack(drawing) }, { signal });
  return { ...routed, drawing, safe: fromBase64(routed.safe) };
});

/** @type {Query<[Drawing], Answer>} */
export const clearing = new Query(async (signal, drawing) => {
  /** @type {Routed} */
  const { answer } = await call("minefield", "clear", { drawing: pack(drawing) }, { signal });
  return answer;
});

/** The latest route on the field that is shown, which may be a stroke behind. */
export function shownRoute() {
  const routed = route.read(store.value);
  return routed?.drawing.size === store.value.size ? routed : undefined;
}

/** The fewest mines to clear, once it is known that the present drawing has no route. */
export function minesToClear() {
  if (!route.isFresh || !route.answer?.answer.reason) return undefined;
  const answer = clearing.read(route.answer.drawing);
  return clearing.isFresh ? answer : undefined;
}
