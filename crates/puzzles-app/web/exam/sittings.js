// The sittings of a period, and the one that is shown. A single exam is one sitting with no start.

import { memo } from "../shell/query.js";
import { review } from "./answers.js";
import { lineupOf } from "./model/identity.js";
import { textOf } from "./remarks.js";
import { store } from "./state.js";

/** @import { Course, Finding, Sitting } from "./model/types.js" */

/** @type {Sitting[]} */
const NONE = [];

/** @type {string | undefined} */
let shownStart;

/** There are none while the engine's answer is about other rows or another timetable. */
export function sittings() {
  const reviewed = review();
  if (!reviewed) return NONE;
  const [then, now] = [reviewed.exam, store.value];
  const isCurrent = then.timetable === now.timetable && lineupOf(then) === lineupOf(now);
  return isCurrent ? reviewed.sittings : NONE;
}

/** @param {string | undefined} start */
export function showSitting(start) {
  shownStart = start;
}

/** @returns {Sitting | undefined} */
export function shownSitting() {
  return sittings().find(({ start }) => start === shownStart) ?? sittings()[0];
}

/** @param {Finding} finding */
export const isShown = ({ sitting }) => sitting === shownSitting()?.start;

/**
 * The date and time of a finding's sitting. A single exam has none.
 * @param {Finding} finding
 */
export function whenOf({ sitting }) {
  return sitting && sittings().find(({ start }) => start === sitting)?.when;
}

/**
 * A refusal as a sentence that names its sitting.
 * @param {import("./model/types.js").Refusal} refusal
 */
export function refusalText(refusal) {
  return refusal.sitting ? `${refusal.when}: ${textOf(refusal)}` : textOf(refusal);
}

/** @type {(all: Sitting[]) => { sitting: Sitting, course?: Course }[]} */
const entriesByRow = memo((all) => {
  /** @type {{ sitting: Sitting, course?: Course }[]} */
  const entries = [];
  for (const sitting of all) {
    const withoutCourse = { sitting };
    for (const row of sitting.rows) entries[row] = withoutCourse;
    for (const course of sitting.courses) {
      const entry = { sitting, course };
      for (const row of course.rows) entries[row] = entry;
    }
  }
  return entries;
});

/**
 * A course that is not in the timetable is in no sitting.
 * @param {number} row
 * @returns {Sitting | undefined}
 */
export const sittingOf = (row) => entriesByRow(sittings())[row]?.sitting;

/**
 * @param {number} row
 * @returns {Course | undefined}
 */
export const courseOf = (row) => entriesByRow(sittings())[row]?.course;

/** @param {number} row */
export function isRowShown(row) {
  const sitting = sittingOf(row);
  return !store.value.timetable || (sitting !== undefined && sitting === shownSitting());
}
