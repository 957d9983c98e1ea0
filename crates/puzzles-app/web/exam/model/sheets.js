// The sheets of needs that were joined to the class, to join them again for newcomers. They name
// people of other classes, so they are only ever in memory.

/** @import { Document, Edit, NeedsSheet } from "./types.js" */

/** @type {WeakMap<Document, NeedsSheet[]>} */
const held = new WeakMap();

/** @param {Document} exam */
export const sheetsOf = (exam) => held.get(exam) ?? [];

/**
 * @param {Document} exam
 * @param {NeedsSheet} sheet It takes the place of one with its name.
 */
export function holdSheet(exam, sheet) {
  held.set(exam, [...sheetsOf(exam).filter(({ file }) => file !== sheet.file), sheet]);
}

/**
 * They go with their class, and when they are taken out of the exam.
 * @param {Document} before
 * @param {Document} after
 */
export function keepSheets(before, after) {
  if (after.roster.rows.length > 0 && hasSheet(after)) held.set(after, sheetsOf(before));
}

/** @param {Document} exam */
export const dropSheets = (exam) => held.delete(exam);

/** @param {Document} exam */
export const hasSheet = ({ answers }) => Boolean(answers?.["needs-sheet-columns"]);

/**
 * Whether students have come since a sheet was last joined.
 * @param {Document} exam
 */
export const isBehind = (exam) => Boolean(exam["needs-sheet-behind"]);

export const BEHIND = "The sheet of needs was joined before some students came, and may list them.";

/**
 * @param {Document} exam
 * @returns {Edit}
 */
export const rejoining = (exam) => ({ all: sheetsOf(exam).map((takeNeeds) => ({ takeNeeds })) });

/** @param {Document} exam */
export function sheetNames(exam) {
  return sheetsOf(exam)
    .map(({ file }) => file)
    .join(", ");
}
