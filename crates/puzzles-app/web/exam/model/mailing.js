// Which seats the students were last told. The browser keeps that, and the saved exam does not.

/** @import { Document } from "./types.js" */

/**
 * All states of one seating share a mailing, since an undo calls no notices back.
 * @typedef {object} Mailing
 * @property {Document} [told] The exam of the last notices that the user says were sent.
 * @property {Document} [saved] The exam of notices that were saved since, and may be a trial.
 */

/** The parts of an exam that its notices depend on. */
const PARTS = /** @type {const} */ ([
  "settings",
  "rooms",
  "timetable",
  "roster",
  "seats",
  "dealt-elsewhere",
]);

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

/** @param {Document} exam */
export function noteSaved(exam) {
  mailingOf(exam).saved = exam;
}

/**
 * What was sent is what was saved, whatever has become of the exam since.
 * @param {Document} exam
 * @returns {() => void} Takes it back.
 */
export function noteSent(exam) {
  const mailing = mailingOf(exam);
  const { told, saved } = mailing;
  Object.assign(mailing, { told: saved ?? told, saved: undefined });
  return () => Object.assign(mailing, { told, saved });
}

/**
 * Only the parts that have changed since, for the browser has little room.
 * @param {Document} exam
 */
export function packMailing(exam) {
  /** @param {Document} earlier */
  const pack = (earlier) => {
    const changed = PARTS.filter((part) => earlier[part] !== exam[part]);
    return Object.fromEntries(changed.map((part) => [part, earlier[part] ?? null]));
  };
  const { told, saved } = mailingOf(exam);
  return { told: told && pack(told), saved: saved && pack(saved) };
}

/**
 * @param {Document} exam
 * @param {ReturnType<typeof packMailing>} packed
 */
export function unpackMailing(exam, { told, saved }) {
  const { format, version } = exam;
  /** @param {Record<string, unknown>} own */
  const unpack = (own) => {
    const parts = PARTS.map((part) => [part, part in own ? own[part] : exam[part]]);
    return { format, version, spares: [], ...Object.fromEntries(parts.filter(([, part]) => part)) };
  };
  mailings.set(exam, { told: told && unpack(told), saved: saved && unpack(saved) });
}
