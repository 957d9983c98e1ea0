// Has the engine read files, and asks about those that it cannot.

import { chooseFiles, forEngine } from "../shell/files.js";
import { attempt } from "../shell/messages.js";
import { inTurn } from "../shell/turns.js";
import * as api from "./api.js";
import { towardsChange, withExam } from "./editing.js";
import { askQuestion, isQuestion } from "./questions.js";
import { store } from "./state.js";
import { askAboutUnreadable } from "./unreadable.js";

/** @import { Choices, Diagnostic, Document, Edit, Files, NamedFile, Reading } from "./model/types.js" */

/** @param {boolean} multiple */
export async function chosenFiles(multiple) {
  return Promise.all((await chooseFiles({ multiple })).map(forEngine));
}

/** @param {NamedFile} file */
export function kindOf(file) {
  return naming([file], api.identify({ file, mix: store.value.settings.mix }));
}

/**
 * @template Content
 * @param {(args: Files, options: import("../shell/engine.js").CallOptions) => Promise<Reading<Content>>} operation
 * @param {NamedFile[]} files
 * @param {Choices} [choices]
 * @param {boolean} [hasTimetable] Whether one comes into the exam with these files.
 * @returns {Promise<{ content: Content, notes: Diagnostic[], choices: Choices }>}
 */
export async function read(operation, files, choices = {}, hasTimetable = false) {
  const { rooms, roster, answers, settings, timetable } = await inTurn(() => store.value);
  const { front, mix } = settings;
  const isPeriod = hasTimetable || Boolean(timetable);
  const roomNames = rooms.map(({ name }) => name);
  const request = { files, choices, roster, answers, front, mix, isPeriod, roomNames };
  const reading = await towardsChange("Reading…", (options) =>
    naming(files, operation(request, options)),
  );
  if ("read" in reading) return { ...reading.read, choices };
  const { unreadable } = reading;
  if (!isQuestion(unreadable)) {
    const lacksCourses =
      unreadable.setting === "mix" || (operation === api.readTimetable && !unreadable.location);
    const chosen = await askAboutUnreadable(unreadable, choices, lacksCourses);
    return read(operation, files, chosen, hasTimetable);
  }
  const given = [...(choices.answers ?? []), await askQuestion(unreadable)];
  return read(operation, files, { ...choices, answers: given }, hasTimetable);
}

/**
 * The edit that takes files into the exam, which then keeps the answers given on reading them.
 * @param {Choices} choices
 * @param {Edit} edit
 * @returns {Edit}
 */
export function withAnswers({ answers = [] }, edit) {
  return { all: [...answers.map((answer) => ({ answer })), edit] };
}

/**
 * Gives what opens files again in another encoding, in place of what was read from them.
 * @param {Document} before
 * @param {Document} after
 * @param {(encoding?: string) => Promise<void>} open
 */
export function rereading(before, after, open) {
  return (/** @type {string | undefined} */ encoding) =>
    attempt(async () => {
      await withExam((exam) => exam === after && after !== before && store.undo());
      await open(encoding);
    });
}

/**
 * Says which files a failure of the engine itself was about.
 * @template Result
 * @param {NamedFile[]} files
 * @param {Promise<Result>} work
 */
function naming(files, work) {
  return work.catch((error) => {
    if (error instanceof DOMException) throw error;
    throw new Error(`${files.map(({ name }) => name).join(", ")}: ${error.message}`);
  });
}
