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

const FIRST = example();

/**
 * The drawings that can be had again, as from their files.
 * @type {WeakSet<Drawing>}
 */
export const savedFields = new WeakSet([FIRST]);

export const store = new Store("minefield", FIRST, {
  encode: (drawing) => {
    const { series, showsDistances } = drawing;
    const isSaved = savedFields.has(drawing);
    return JSON.stringify({ ...pack(drawing), series, showsDistances, isSaved });
  },
  decode: (text) => {
    // Release 1.1.0 kept one goal, and "any" among the moves.
    const { goal, goals = [goal], options, isSaved, ...rest } = JSON.parse(text);
    const angle = options.moves === "any" && { moves: "8", "any-angle": true };
    const drawing = unpack({ ...rest, goals, options: { ...options, ...angle } });
    if (isSaved) savedFields.add(drawing);
    return drawing;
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

/**
 * Stores a change that is no work of the user's, and so needs no saving.
 * @param {Drawing} drawing
 * @param {string} label
 */
export function changeLightly(drawing, label) {
  if (savedFields.has(store.value)) savedFields.add(drawing);
  store.set(drawing, label);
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
