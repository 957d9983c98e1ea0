// Joins the disability office's sheet to the class.

import { button, notice } from "../../shell/controls.js";
import { ask, closeDialog } from "../../shell/dialog.js";
import { h } from "../../shell/dom.js";
import { attempt } from "../../shell/messages.js";
import { counted } from "../../shell/wording.js";
import * as api from "../api.js";
import { settledExam } from "../editing.js";
import { holdSheet, rejoining, sheetNames } from "../model/sheets.js";
import { propose } from "../proposing.js";
import { read, rereading, withAnswers } from "../reading.js";
import { keepFileNotes } from "../remarks.js";
import { go, store } from "../state.js";
import { askForColumns } from "./forms.js";

/** @import { Answer, Choices, NamedFile, NeedsSheet, Roster } from "../model/types.js" */

const MOST_NAMED = 12;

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
  holdSheet(taken.document, content);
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

/**
 * Joins the sheets that are at hand to the class as it is now.
 * @param {Answer[]} [answers] What to map otherwise.
 */
export function takeAgain(answers) {
  return propose({
    label: "take the sheet of needs again",
    edit: (exam) => withAnswers({ answers }, rejoining(exam)),
    message: (before) => `Took ${sheetNames(before)} again.`,
  });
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
      "A sheet of needs adds and removes nobody, and its other columns are not kept. A class list is kept with all its columns.",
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
 * Names the columns that lists would bring into the class. They may show that one is the sheet.
 * @param {Roster} own
 * @param {Roster[]} lists
 * @param {NamedFile[]} files All that came together.
 */
export function newColumnsView(own, lists, files) {
  const known = new Set(own.headers.map((header) => header.trim().toLowerCase()));
  const further = lists.flatMap(({ headers, columns }) => {
    const naming = [columns.id, columns.name, columns["given-name"]];
    return headers.filter((_, column) => !naming.includes(column)).map((header) => header.trim());
  });
  const fresh = [...new Set(further)].filter((text) => text && !known.has(text.toLowerCase()));
  if (own.rows.length === 0 || fresh.length === 0) return null;
  const more = fresh.length > MOST_NAMED ? ` and ${fresh.length - MOST_NAMED} more` : "";
  const text = `New to the class, and kept with the exam: “${fresh.slice(0, MOST_NAMED).join("”, “")}”${more}.`;
  if (files.length > 1) return notice("note", text);
  const question = `${text} From the disability office?`;
  return offer(question, "It is the sheet of needs", () => openNeeds(files));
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
