// Puts another exam in the place of the one that is open, and asks first if work would be lost.

import { inTurn } from "../shell/turns.js";
import { askWhetherToSave } from "../shell/unsaved.js";
import { commit } from "./editing.js";
import { areEqual } from "./model/identity.js";
import { hasSeats } from "./model/seating.js";
import { writeExam } from "./out/saving.js";
import { shelve } from "./rooms/shelf.js";
import { EMPTY, go, savedExams, store } from "./state.js";

/** @import { Document } from "./model/types.js" */

/**
 * @param {Document} exam One that can be had again, as from its file.
 * @param {string} name What to call it.
 * @param {string} message
 */
export async function replaceExam(exam, name, message) {
  const before = await inTurn(() => store.value);
  if (!areEqual(before, exam)) await offerToSave(before, `opening ${name}`);
  shelve(before.rooms);
  savedExams.add(exam);
  await commit(before, exam, `open ${name}`, message);
  go(hasSeats(exam) ? "seats" : "rooms");
}

/**
 * Resolves once the exam may go, which is at once if it can be had again.
 * @param {Document} exam
 * @param {string} action What replaces it, as in "opening exam.json".
 */
export async function offerToSave(exam, action) {
  const isSafe = savedExams.has(exam) || areEqual(exam, EMPTY);
  if (!isSafe && (await askWhetherToSave("exam", action))) await writeExam();
}
