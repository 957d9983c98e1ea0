// Takes the proctors' files into the exam, and out again.

import { button, notice } from "../../shell/controls.js";
import { closeDialog, showDialog } from "../../shell/dialog.js";
import { h } from "../../shell/dom.js";
import { counted } from "../../shell/wording.js";
import * as api from "../api.js";
import { act, apply, tellDone, withExam } from "../editing.js";
import { areEqual, reusing } from "../model/identity.js";
import { hasSeats } from "../model/seating.js";
import { read } from "../reading.js";
import { textOf } from "../remarks.js";
import { go, store } from "../state.js";

/** @import { Diagnostic, Document, NamedFile } from "../model/types.js" */
/** @typedef {NonNullable<Document["attendance"]>[number]} Report */

const MOST_REASONS = 20;

/** Whether files have just come, so that their card is to be scrolled to. */
export const arrival = { isNew: false };

/** @param {NamedFile[]} files */
export async function openAttendance(files) {
  const what = files.length === 1 ? files[0].name : counted(files.length, "file");
  if (!(await withExam(hasSeats))) {
    throw new Error(`To take attendance from ${what}, first open the saved exam that was sat.`);
  }
  const { content, notes } = await read(api.readAttendance, files);
  await withExam(async (exam) => {
    const applied = await api.apply({ document: exam, edit: { takeAttendance: content } });
    if ("rejected" in applied) return showReasons(what, applied.rejected);
    store.set(reusing(exam, applied.done.document), "take attendance");
    tellDone(`Took the attendance from ${what}.`, [...notes, ...applied.done.notes]);
    arrival.isNew = true;
    go("out");
  });
}

/**
 * @param {string} what
 * @param {Diagnostic[]} reasons
 */
function showReasons(what, reasons) {
  const unlisted = reasons.length - MOST_REASONS;
  /** @param {Diagnostic} reason */
  const line = (reason) =>
    h("p", null, reason.origin && h("strong", null, `${reason.origin}: `), textOf(reason));
  showDialog("The attendance was not taken", () => [
    notice(
      "error",
      reasons.slice(0, MOST_REASONS).map(line),
      unlisted > 0 && h("p", null, `And ${unlisted.toLocaleString("en")} more.`),
    ),
    h(
      "small",
      null,
      `Nothing from ${what} is in the exam. To replace a file that you took earlier, remove it under “After the exam” first.`,
    ),
    h("footer", null, button("Done", closeDialog, { class: "primary" })),
  ]);
}

/**
 * An earlier removal may still be waiting for its turn, so the index is found only in this one's.
 * @param {Report} report
 */
export function removeReport(report) {
  act(async ({ attendance = [] }) => {
    const index = attendance.findIndex((own) => areEqual(own, report));
    if (index < 0) return;
    await apply("remove a proctor’s file", { forgetAttendance: index });
    tellDone(`Removed ${report.file}.`);
  });
}
