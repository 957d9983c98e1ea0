// The sheet of needs in the Students step: opening it, what its words mean, and taking it out.

import { button, notice } from "../../shell/controls.js";
import { h } from "../../shell/dom.js";
import { attempt } from "../../shell/messages.js";
import { counted } from "../../shell/wording.js";
import { apply, change, settledExam, tellDone, withExam } from "../editing.js";
import { BEHIND, hasSheet, isBehind, sheetNames } from "../model/sheets.js";
import { choose } from "../opening.js";
import { propose } from "../proposing.js";
import { fileNotesView } from "../remarks.js";
import { store } from "../state.js";
import { askForMeanings } from "./forms.js";
import { takeAgain } from "./sheet.js";

/** @import { Document } from "../model/types.js" */

const NO_NEEDS = { skip: "needs of newcomers" };

/** @param {Document} exam */
function meaningsOf({ answers }) {
  return Object.entries(answers?.["need-words"] ?? {}).map(([text, tag = ""]) => ({ text, tag }));
}

const openButton = (/** @type {object} */ props = {}) =>
  button("Open a sheet of needs…", () => choose("needs"), { icon: "upload", ...props });

export function needsView() {
  const exam = store.value;
  const { granted = [] } = exam;
  const hasMeanings = meaningsOf(exam).length > 0;
  return h(
    "section",
    { class: "needs", "aria-label": "Sheet of needs" },
    h("h2", null, "Sheet of needs"),
    granted.length > 0
      ? h(
          "p",
          null,
          `${counted(granted.length, "student has", "students have")} needs from a sheet.`,
        )
      : h(
          "small",
          null,
          "Open the disability office’s sheet as it comes. The exam keeps the needs of those in the class, and each wording that you give a tag.",
        ),
    fileNotesView("needs"),
    behindView() || openButton(),
    hasMeanings && button("What the words mean…", () => attempt(changeMeanings)),
    (hasMeanings || hasSheet(exam)) && button("Take the sheet out", () => attempt(takeOut)),
  );
}

/** Warns while there are students for whom no sheet has been searched. */
export function behindView() {
  if (!isBehind(store.value)) return null;
  const names = sheetNames(store.value);
  const settle = () => change("leave the newcomers without needs", { answer: NO_NEEDS });
  return notice(
    "warning",
    h("p", null, BEHIND),
    h(
      "div.row.needs",
      null,
      names &&
        button(`Take ${names} again`, () => attempt(() => takeAgain()), { class: "primary" }),
      openButton({ class: !names && "primary" }),
      button("They need nothing", settle),
    ),
  );
}

async function changeMeanings() {
  const exam = await settledExam();
  const meanings = meaningsOf(exam);
  const name = sheetNames(exam);
  if (name) {
    const advice = `With any change that you make here, ${name} is taken again.`;
    await takeAgain(await askForMeanings(meanings, advice, "Save"));
    return;
  }
  const advice = "A change counts once you open the sheet again.";
  const answers = await askForMeanings(meanings, advice, "Save");
  await withExam(async () => {
    await apply("change the words of needs", { all: answers.map((answer) => ({ answer })) });
    tellDone("Saved. Open the sheet again to change the students’ needs.");
  });
}

function takeOut() {
  return propose({
    label: "take the sheet of needs out",
    edit: () => "forgetNeedsSheet",
    message: () => "Took the sheet’s needs and words out.",
  });
}
