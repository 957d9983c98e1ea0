// Joins the disability office's sheet to the class.

import { button, notice } from "../../shell/controls.js";
import { ask, closeDialog } from "../../shell/dialog.js";
import { h } from "../../shell/dom.js";
import { attempt } from "../../shell/messages.js";
import { counted } from "../../shell/wording.js";
import * as api from "../api.js";
import { settledExam } from "../editing.js";
import { propose } from "../proposing.js";
import { read, rereading, withAnswers } from "../reading.js";
import { keepFileNotes } from "../remarks.js";
import { go, store } from "../state.js";
import { askForColumns } from "./forms.js";

/** @import { Answer, Choices, NamedFile, NeedsSheet } from "../model/types.js" */

/**
 * The sheet that was taken last, to join it again. It names people of other classes and says more
 * than their needs, so it is never stored. `isBehind` says that students have come since.
 * @type {{ sheet?: { file: NamedFile, choices: Choices }, isBehind?: boolean }}
 */
export const held = {};

/**
 * @param {NamedFile[]} files One sheet.
 * @param {Choices} [earlier]
 */
export async function openNeeds([file], earlier) {
  const before = await settledExam();
  if (before.roster.rows.length === 0) {
    throw new Error(`Open the class list first, and then ${file.name}.`);
  }
  const { content, notes, choices } = await read(api.readNeeds, [file], earlier);
  const taken = await propose({
    label: "open a sheet of needs",
    edit: () => withAnswers(choices, { takeNeeds: content }),
    message: (_, { granted = [] }) =>
      `Took ${file.name}. ${counted(granted.length, "student has", "students have")} needs from a sheet.`,
    fileNotes: notes,
    otherwise: columnsOffer(file, choices, content),
  });
  // The exam has the answers now, and an undo takes them back.
  held.sheet = { file, choices: { ...choices, answers: choices.answers?.filter(isForReader) } };
  held.isBehind = false;
  const readAgain = rereading(before, store.value, (encoding) =>
    openNeeds([file], { ...choices, encoding }),
  );
  keepFileNotes("needs", {
    notes: [...notes, ...taken.notes],
    encoding: choices.encoding,
    readAgain,
  });
  go("students");
}

/**
 * @param {NamedFile} file
 * @param {Choices} choices
 * @param {NeedsSheet} sheet
 */
function columnsOffer(file, choices, { columns, headers }) {
  if (headers.length === columns.length) return null;
  const reopen = async () => {
    const answer = await askForColumns(file.name, [...new Set(headers)], columns);
    await openNeeds([file], { ...choices, answers: [...(choices.answers ?? []), answer] });
  };
  return offer(`The needs are read from “${columns.join("”, “")}”.`, "Other columns…", reopen);
}

/** @param {Answer} answer */
const isForReader = (answer) => "idColumn" in answer || "nameColumn" in answer;

/**
 * Joins the sheet that was taken last to the class as it is now.
 * @param {Answer[]} [answers] What to read or to map otherwise.
 */
export async function takeAgain(answers = []) {
  if (!held.sheet) return;
  const { file, choices } = held.sheet;
  await openNeeds([file], { ...choices, answers: [...(choices.answers ?? []), ...answers] });
}

/**
 * For a file that lists students, nearly all of them with a need.
 * @param {NamedFile} file
 * @returns {Promise<boolean>}
 */
export function askWhetherNeeds({ name }) {
  return ask("Is this the sheet of needs?", (give) => [
    h("p", null, `${name} looks like the disability office’s sheet, and not like a class list.`),
    h(
      "small",
      null,
      "A sheet of needs adds and removes nobody, and only its needs are kept. A class list is kept with all its columns.",
    ),
    h(
      "footer",
      null,
      button("Cancel", closeDialog),
      button("It is a class list", () => give(false)),
      button("It is the sheet of needs", () => give(true), { class: "primary", autofocus: true }),
    ),
  ]);
}

/**
 * The way out of a dialog that has taken the sheet for a class list.
 * @param {NamedFile[]} files
 */
export function needsOffer(files) {
  return offer("From the disability office?", "It is the sheet of needs", () => openNeeds(files));
}

/**
 * A button in a dialog that gives up what the dialog is about, for another `task`.
 * @param {string} text
 * @param {string} label
 * @param {() => unknown} task
 */
function offer(text, label, task) {
  const turn = () => {
    closeDialog();
    attempt(task);
  };
  return notice("note", h("div.row.offer", null, text, button(label, turn)));
}
