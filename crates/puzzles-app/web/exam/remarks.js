// Shows what the engine has to say about the document, each remark in the step that it concerns.

import { button, notice } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { sentence } from "../shell/wording.js";
import { encodingField } from "./encodings.js";
import { lineupOf } from "./model/identity.js";
import { store } from "./state.js";

/** @import { Diagnostic } from "./model/types.js" */

/**
 * What was said about the files that were opened last. The exam does not keep it.
 * @typedef {object} FileNotes
 * @property {Diagnostic[]} notes
 * @property {string} [encoding]
 * @property {(encoding?: string) => void} readAgain
 */

/** @typedef {"rooms" | "students" | "timetable" | "needs"} Subject */

/** @type {Partial<Record<Subject, FileNotes>>} */
const fileNotes = {};

/**
 * The class that the notes on students and needs are about, so that an undo hides them.
 * @type {Partial<Record<Subject, object>>}
 */
const lineups = {};

/** @type {WeakMap<string[], Diagnostic[]>} */
const notesByRow = new WeakMap();

/**
 * @param {Diagnostic} remark
 * @returns {import("./state.js").Step}
 */
export function stepOf({ kind, rows, room, setting }) {
  if (room !== undefined && (rows.length === 0 || kind === "question")) return "rooms";
  if (setting) return ["students-by", "id-digits"].includes(setting) ? "out" : "rules";
  return "students";
}

/** @param {{ message: string, hint?: string }} remark */
export function textOf({ message, hint }) {
  return hint ? `${sentence(message)} ${sentence(hint)}` : sentence(message);
}

/**
 * @param {Subject} subject
 * @param {FileNotes} said About files that have just come into the exam.
 */
export function keepFileNotes(subject, said) {
  const { rows } = store.value.roster;
  const notes = said.notes.filter(({ kind }) => kind !== "added");
  for (const note of notes) {
    for (const cells of note.rows.flatMap((row) => (rows[row] ? [rows[row]] : []))) {
      notesByRow.set(cells, [
        ...notesOn(cells).filter((old) => old.message !== note.message),
        note,
      ]);
    }
  }
  fileNotes[subject] = { ...said, notes: notes.filter((note) => note.rows.length === 0) };
  if (subject === "students" || subject === "needs") lineups[subject] = lineupOf(store.value);
}

/** @param {string[]} cells A row of the roster. Its notes go when it is edited. */
export function notesOn(cells) {
  return notesByRow.get(cells) ?? [];
}

/** @param {Subject} subject */
export function fileNotesView(subject) {
  const said = fileNotes[subject];
  if (!said || (subject in lineups && lineups[subject] !== lineupOf(store.value))) return null;
  const { notes, encoding, readAgain } = said;
  if (notes.length === 0 && !encoding) return null;
  const mayBeMisread = encoding || notes.some(({ setting }) => setting === "encoding");
  return notice(
    "note",
    notes.map((note) => h("p", null, note.origin && `${note.origin}: `, textOf(note))),
    mayBeMisread && encodingField(encoding, readAgain),
    h(
      "div",
      null,
      button("Got it", () => delete fileNotes[subject]),
    ),
  );
}
