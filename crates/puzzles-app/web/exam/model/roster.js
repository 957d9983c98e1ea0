// Reading the cells of the roster. A student is a row, counted from 0. In a period a row is an
// enrolment, which is one student in one course.

import { counted } from "../../shell/wording.js";

/** @import { ColumnRole, Document, Roster } from "./types.js" */

/**
 * @param {Roster} roster
 * @param {number} row
 * @param {ColumnRole} role
 */
export function cellOf({ rows, columns }, row, role) {
  return rows[row]?.[columns[role] ?? -1]?.trim() ?? "";
}

/**
 * What to call a student: their name, or else their ID.
 * @param {Roster} roster
 * @param {number} row
 */
export function nameOf(roster, row) {
  const parts = [cellOf(roster, row, "name"), cellOf(roster, row, "given-name")];
  return parts.filter(Boolean).join(", ") || cellOf(roster, row, "id") || `Student ${row + 1}`;
}

/**
 * @param {Roster} roster
 * @param {number} column
 */
export function headerOf({ headers }, column) {
  return headers[column]?.trim() || `Column ${column + 1}`;
}

/**
 * How a setting names a column: by its header if that is enough, or else by its number from 1.
 * @param {Roster} roster
 * @param {number} column
 */
export function columnKey({ headers }, column) {
  const header = headers[column].trim();
  const isOnly = headers.filter((other) => other.trim() === header).length === 1;
  return header && isOnly ? header : String(column + 1);
}

/**
 * The column that tells the courses apart, if there is one.
 * @param {Document} exam
 */
export function courseColumnOf({ roster, settings }) {
  return [...roster.headers.keys()].find((column) => columnKey(roster, column) === settings.mix);
}

/**
 * "3 students", or in a period "3 enrolments".
 * @param {Document} exam
 * @param {number} [count] By default, all rows.
 */
export function countedRows({ roster, timetable }, count = roster.rows.length) {
  return counted(count, timetable ? "enrolment" : "student");
}
