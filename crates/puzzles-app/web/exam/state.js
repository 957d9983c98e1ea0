// The exam that is being worked on, and the step that is shown.

import { Store } from "../shell/store.js";
import { keepMailing, packMailing, unpackMailing } from "./model/mailing.js";
import { hasSeats } from "./model/seating.js";
import { keepSheets } from "./model/sheets.js";

/** @import { Document } from "./model/types.js" */
/** @typedef {(typeof STEPS)[number]} Step */

export const STEPS = /** @type {const} */ (["rooms", "students", "rules", "seats", "out"]);

/** @type {Document} */
export const EMPTY = {
  format: "puzzles-exam",
  version: 2,
  settings: {},
  rooms: [],
  roster: { headers: [], rows: [], columns: {} },
  seats: [],
  spares: [],
};

/**
 * Exams that can be had again, since they are in a file or are the example.
 * @type {WeakSet<Document>}
 */
export const savedExams = new WeakSet();

/** @extends {Store<Document>} */
class ExamStore extends Store {
  /**
   * Nobody has been told of an exam that comes from a file, or whose seats are dealt from nothing.
   * @param {Document} exam
   * @param {string} label
   * @param {unknown} [gesture]
   * @override
   */
  set(exam, label, gesture) {
    if (hasSeats(exam) && !savedExams.has(exam)) keepMailing(this.value, exam);
    if (!savedExams.has(exam)) keepSheets(this.value, exam);
    super.set(exam, label, gesture);
  }
}

export const store = new ExamStore("exam", EMPTY, {
  encode: (exam) =>
    JSON.stringify({ ...exam, isSaved: savedExams.has(exam), mailing: packMailing(exam) }),
  decode(text) {
    const { isSaved, mailing, ...stored } = JSON.parse(text);
    if (stored.format !== EMPTY.format || stored.version > EMPTY.version) throw new TypeError();
    const exam = { ...EMPTY, ...stored };
    if (isSaved) savedExams.add(exam);
    if (mailing) unpackMailing(exam, mailing);
    return exam;
  },
});

/** @param {Step} step */
export function go(step) {
  location.hash = `exam/${step}`;
}

/** The step in the address. With none there, it is the furthest that has anything to show. */
export function currentStep() {
  const named = STEPS.find((step) => location.hash === `#exam/${step}`);
  return named ?? (hasSeats(store.value) ? "seats" : "rooms");
}
