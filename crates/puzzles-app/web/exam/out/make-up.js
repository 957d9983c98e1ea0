// Starts the make-up exam of those who were absent.

import { button, notice } from "../../shell/controls.js";
import { ask, closeDialog } from "../../shell/dialog.js";
import { h } from "../../shell/dom.js";
import * as api from "../api.js";
import { commit, edited, settledExam } from "../editing.js";
import { countedRows } from "../model/roster.js";
import { offerToSave } from "../replacing.js";
import { go } from "../state.js";
import { headingFields } from "./heading.js";
import { stemOf } from "./saving.js";

/** @import { Attendance, Document, Settings } from "../model/types.js" */

/**
 * @param {Document} exam
 * @param {number[]} rows
 */
export function unreportedText(exam, rows) {
  return `Nobody has reported on ${countedRows(exam, rows.length)}. They do not count as absent, and are not in the make-up exam.`;
}

export async function startMakeUp() {
  const before = await settledExam();
  const attendance = await api.attendance({ document: before });
  const { document: absentees } = await edited(before, "makeUpExam");
  const { needsTimetable } = await api.review({ document: absentees });
  const heading = await askToStart(before, attendance, needsTimetable);
  const { document: makeUp } = await edited(absentees, { updateSettings: heading });
  await offerToSave(before, "the make-up exam");
  await commit(before, makeUp, "start the make-up exam", "Started the make-up exam.");
  go("students");
}

/**
 * @param {Document} exam
 * @param {Attendance} attendance
 * @param {boolean} needsTimetable
 * @returns {Promise<Settings>}
 */
function askToStart(exam, { rooms, unreported }, needsTimetable) {
  const { title } = exam.settings;
  const heading = { title: title ? `Make-up: ${title}` : "Make-up exam" };
  const missing = rooms
    .filter((room) => room.unreported > 0)
    .map(({ room, when, unreported: count }) =>
      h("li", null, `${when ? `${when}, ` : ""}${room}: ${count} not reported`),
    );
  return ask("Start the make-up exam", (give) => {
    const isDistinct = Boolean(heading.title) && stemOf(heading.title) !== stemOf(title);
    return [
      h("p", null, "It has those who were reported absent, with their needs, in the same rooms."),
      headingFields(heading, !needsTimetable),
      !isDistinct &&
        notice("error", "Start the title differently, or its files could replace this exam’s."),
      needsTimetable &&
        notice(
          "note",
          "Somebody missed more than one exam, so the make-up exams need a timetable of their own. Open it in the next step.",
        ),
      unreported.length > 0 &&
        notice(
          "warning",
          h("p", null, unreportedText(exam, unreported)),
          h("ul.to-tell", { tabindex: 0 }, missing),
        ),
      h(
        "footer",
        null,
        button("Cancel", closeDialog),
        button("Start", () => give(heading), { class: "primary", disabled: !isDistinct }),
      ),
    ];
  });
}
