// The start and the goals. An end's number is 0 for the start, and counts the goals from 1.

import { complain } from "../shell/messages.js";
import { isSameCell } from "./drawing.js";
import { isSafe } from "./ground.js";
import { change, shownRoute, store } from "./state.js";

/** @import { Cell } from "./drawing.js" */

export const ends = () => [store.value.start, ...store.value.goals];

/** @param {number} end */
export function nameOf(end) {
  if (end === 0) return "Start";
  return store.value.goals.length === 1 ? "Goal" : `Goal ${end}`;
}

/** The goal that the route leads to, if there are several to choose from. */
export function chosenGoal() {
  const routed = shownRoute();
  if (!routed || routed.answer.reason || routed.drawing.goals.length === 1) return undefined;
  return 1 + routed.drawing.goals.findIndex((goal) => isSameCell(goal, routed.goal));
}

/**
 * Which of `cells` is nearest to `cell`, and how near.
 * @param {Cell[]} cells
 * @param {Cell} cell It may have decimals.
 */
export function nearest(cells, [row, col]) {
  const distances = cells.map((own) => Math.hypot(own[0] - row, own[1] - col));
  const distance = distances.reduce((least, own) => Math.min(least, own));
  return { index: distances.indexOf(distance), distance };
}

/**
 * @param {number} end
 * @param {Cell} cell
 * @param {unknown} [gesture]
 */
export function moveEnd(end, cell, gesture) {
  const was = ends()[end];
  if (!was || isSameCell(was, cell)) return;
  if (end === 0) change({ start: cell }, "move the start", gesture);
  else change({ goals: store.value.goals.with(end - 1, cell) }, "move a goal", gesture);
}

/** @param {Cell} cell */
export function addGoal(cell) {
  const { goals } = store.value;
  if (goals.some((goal) => isSameCell(goal, cell))) return;
  change({ goals: [...goals, cell] }, "add a goal");
}

/** Adds a goal on the first safe cell from the middle on that is no end yet. */
export function addGoalAnywhere() {
  const [height, width] = store.value.size;
  const [taken, safe] = [new Set(ends().map(String)), shownRoute()?.safe];
  const middle = (height >> 1) * width + (width >> 1);
  for (let step = 0; step < height * width; step++) {
    const index = (middle + step) % (height * width);
    const [row, col] = [Math.floor(index / width), index % width];
    /** @type {Cell} */
    const cell = [row + 1, col + 1];
    if (isSafe(safe, width, row, col) && !taken.has(String(cell))) return addGoal(cell);
  }
  complain("There is no safe cell left for another goal.");
}

/**
 * The last goal stays.
 * @param {number} end
 */
export function removeGoal(end) {
  const { goals } = store.value;
  if (end > 0 && goals.length > 1) change({ goals: goals.toSpliced(end - 1, 1) }, "remove a goal");
}
