// The sheet of needs in the Students step: opening it, what its words mean, and taking it out.

import { button, notice } from "../../shell/controls.js";
import { h } from "../../shell/dom.js";
import { attempt } from "../../shell/messages.js";
import { counted } from "../../shell/wording.js";
import { apply, settledExam, tellDone, withExam } from "../editing.js";
import { choose } from "../opening.js";
import { propose } from "../proposing.js";
import { fileNotesView } from "../remarks.js";
import { store } from "../state.js";
import { askForMeanings } from "./forms.js";
import { held, takeAgain } from "./sheet.js";

/** @import { Document } from "../model/types.js" */

/** @param {Document} exam */
function meaningsOf({ answers }) {
  return Object.entries(answers?.["need-words"] ?? {}).map(([text, tag = ""]) => ({ text, tag }));
}

export function needsView() {
  const { granted = [] } = store.value;
  const hasMeanings = meaningsOf(store.value).length > 0;
  const isBehind = Boolean(held.isBehind && store.value.answers?.["needs-sheet-columns"]);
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
          "Open the disability office’s sheet as it comes. Only the needs of those in the class are kept.",
        ),
    fileNotesView("needs"),
    isBehind &&
      notice(
        "warning",
        "Students have come since you opened the sheet. Take it again, in case it lists them.",
      ),
    held.sheet &&
      button(`Take ${held.sheet.file.name} again`, () => attempt(takeAgain), {
        icon: "redo",
        class: isBehind && "primary",
      }),
    button("Open a sheet of needs…", () => choose("needs"), {
      icon: "upload",
      class: isBehind && !held.sheet && "primary",
    }),
    (hasMeanings || granted.length > 0) &&
      h(
        "div.row",
        null,
        hasMeanings && button("Its words…", () => attempt(changeMeanings)),
        granted.length > 0 && button("Take its needs out", () => attempt(takeOut)),
      ),
  );
}

async function changeMeanings() {
  const exam = await settledExam();
  const meanings = meaningsOf(exam);
  const name = exam.granted?.length && held.sheet?.file.name;
  if (name) {
    const advice = `With any change that you make here, ${name} is taken again.`;
    return takeAgain(await askForMeanings(meanings, advice, "Save"));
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
    label: "take the sheet’s needs out",
    edit: () => "forgetNeedsSheet",
    message: () => "Took the sheet’s needs out.",
  });
}
