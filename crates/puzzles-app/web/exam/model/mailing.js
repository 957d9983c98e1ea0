// Which seats the students were last told. The browser keeps that, and the saved exam does not.

/** @import { Document } from "./types.js" */

/**
 * All states of one seating share a mailing, since an undo calls no notices back.
 * @typedef {object} Mailing
 * @property {Document} [told] The exam as it was when its notices were last saved.
 * @property {Document} [before] What those notices marked their changes against.
 */

/** The parts of an exam that its notices depend on. */
const PARTS = /** @type {const} */ (["settings", "timetable", "roster", "seats"]);

/** @type {WeakMap<Document, Mailing>} */
const mailings = new WeakMap();

/** @param {Document} exam */
export function mailingOf(exam) {
  const mailing = mailings.get(exam) ?? {};
  mailings.set(exam, mailing);
  return mailing;
}

/**
 * @param {Document} before
 * @param {Document} after
 */
export function keepMailing(before, after) {
  mailings.set(after, mailingOf(before));
}

/**
 * Only the parts that have changed since, for the browser has little room.
 * @param {Document} exam
 */
export function packMailing(exam) {
  const { told } = mailingOf(exam);
  if (!told) return undefined;
  const changed = PARTS.filter((part) => told[part] !== exam[part]);
  return Object.fromEntries(changed.map((part) => [part, told[part] ?? null]));
}

/**
 * @param {Document} exam
 * @param {Record<string, unknown>} packed
 */
export function unpackMailing(exam, packed) {
  const { format, version } = exam;
  const parts = PARTS.map((part) => [part, part in packed ? packed[part] : exam[part]]);
  const told = Object.fromEntries(parts.filter(([, value]) => value));
  mailingOf(exam).told = { format, version, rooms: [], spares: [], ...told };
}
