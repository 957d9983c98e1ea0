// Every change to the exam is an edit that the engine applies, one at a time.

import { complain, messageOf, tell, withProgress } from "../shell/messages.js";
import { inTurn } from "../shell/turns.js";
import * as api from "./api.js";
import { keepUnit } from "./model/geometry.js";
import { keepLineup, lineupOf, reusing } from "./model/identity.js";
import { textOf } from "./remarks.js";
import { EMPTY, savedExams, store } from "./state.js";

/** @import { Diagnostic, Document, Edit, Settings } from "./model/types.js" */
/** @typedef {{ document: Document, notes: Diagnostic[] }} Edited */

const OVERTAKEN = "You changed the exam meanwhile, so nothing was done. Please try again.";

/**
 * The settings whose keys are no nouns.
 * @type {Record<string, string>}
 */
const SETTING_NAMES = {
  when: "date and time",
  lang: "language",
  mix: "column of courses",
  spare: "spare seats",
  reserve: "reserved tags",
  apart: "columns kept apart",
  fill: "use of the rooms",
  overfull: "rule for overfull rooms",
  "split-by": "split of the class",
  "students-by": "look-up of the students’ page",
  "one-per-bench": "rule for benches",
};

/**
 * What an edit would make of an exam, or the questions that it has. Nothing is stored.
 * @param {Document} exam
 * @param {Edit} edit
 * @returns {Promise<Edited | { questions: Diagnostic[] }>}
 */
export async function tryEdit(exam, edit) {
  const applied = await api.apply({ document: exam, edit });
  if ("done" in applied) return { ...applied.done, document: reusing(exam, applied.done.document) };
  const [first] = applied.rejected;
  if (first.kind !== "question") throw new Error(textOf(first));
  return { questions: applied.rejected.filter(({ kind }) => kind === "question") };
}

/**
 * The same for an edit that has no file to ask about.
 * @param {Document} exam
 * @param {Edit} edit
 */
export async function edited(exam, edit) {
  const tried = await tryEdit(exam, edit);
  if ("questions" in tried) throw new Error(textOf(tried.questions[0]));
  return tried;
}

/**
 * Gives `task` the exam once every earlier change is in it.
 * @template Result
 * @param {(exam: Document) => Result | Promise<Result>} task
 */
export function withExam(task) {
  return inTurn(async () => {
    if (store.value.version !== EMPTY.version) await migrate();
    return task(store.value);
  });
}

/** Edits copy parts of the exam, which must first mean what they do in the present version. */
async function migrate() {
  const { document: migrated } = await edited(store.value, { all: [] });
  if (savedExams.has(store.value)) savedExams.add(migrated);
  store.restate(migrated);
}

export const settledExam = () => withExam((exam) => exam);

/**
 * Does what the user asked for in its turn, and complains if it fails.
 * @param {(exam: Document) => unknown} task It may call `apply`.
 */
export function act(task) {
  withExam(task).catch((error) => complain(messageOf(error)));
}

/**
 * Changes the exam. Only a task that has its turn may call this.
 * @param {string} label What is done, as in "move seats".
 * @param {Edit} edit
 */
export async function apply(label, edit) {
  const before = store.value;
  const { document: after, notes } = await edited(before, edit);
  keepLineup(before, after);
  for (const room of after.rooms) {
    keepUnit(before.rooms.find(({ name }) => name === room.name) ?? room, room);
  }
  store.set(after, label);
  return { document: after, notes };
}

/**
 * @param {string} label
 * @param {Edit} edit
 */
export function change(label, edit) {
  act(() => apply(label, edit));
}

/**
 * Makes an edit that names rows, unless those mean other people by the time that its turn comes.
 * @param {string} label
 * @param {Edit | ((exam: Document) => Edit)} edit A function if it builds on the present cells.
 * @param {string} [message]
 */
export function changeStudents(label, edit, message) {
  const lineup = lineupOf(store.value);
  act(async (exam) => {
    if (lineupOf(exam) !== lineup) throw new Error(OVERTAKEN);
    await apply(label, typeof edit === "function" ? edit(exam) : edit);
    if (message) tellDone(message);
  });
}

/**
 * @param {Settings | ((settings: Settings) => Settings)} update A setting that is `undefined` goes
 *   back to its default. Give a function for one that builds on the present settings.
 */
export function setSettings(update) {
  act(({ settings }) => applySettings(typeof update === "function" ? update(settings) : update));
}

/**
 * Sets a setting from typed text, if the engine can read it.
 * @param {"seed" | "versions"} key
 * @param {string} text
 */
export function setSettingFromText(key, text) {
  act(async () =>
    applySettings(
      text ? await api.checkSettings({ settings: { [key]: text } }) : { [key]: undefined },
    ),
  );
}

/** @param {Settings} update */
function applySettings(update) {
  const [key] = Object.keys(update);
  const label = `set the ${SETTING_NAMES[key] ?? key.replaceAll("-", " ")}`;
  return apply(label, { setSettings: { ...store.value.settings, ...update } });
}

/**
 * Stores an exam that the engine made of `before` while the page stayed usable.
 * @param {Document} before
 * @param {Document} after
 * @param {string} label
 * @param {string} message
 */
export function commit(before, after, label, message) {
  return inTurn(() => {
    ensureUnchanged(before);
    store.set(after, label);
    tellDone(message);
  });
}

/** @param {Document} before */
export function ensureUnchanged(before) {
  if (store.value !== before) throw new Error(OVERTAKEN);
}

/**
 * Tells of the change that was just made, with a button that takes it back.
 * @param {string} message
 * @param {Diagnostic[]} [notes] What the engine said about it.
 */
export function tellDone(message, notes = []) {
  const exam = store.value;
  const text = [message, ...notes.map(textOf)].join(" ");
  tell(text, { label: "Undo", run: () => inTurn(() => store.value === exam && store.undo()) });
}

/**
 * Shows the progress of work that leads to a change of the exam. It cancels any earlier such work,
 * whose result would be for an exam that is gone.
 * @template Result
 * @param {string} title
 * @param {(options: import("../shell/engine.js").CallOptions) => Promise<Result>} task
 */
export function towardsChange(title, task) {
  return withProgress(title, task, "change the exam");
}
