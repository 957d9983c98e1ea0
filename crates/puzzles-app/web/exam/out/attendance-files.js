// Takes the proctors' files into the exam, and out again.

import { button, notice } from "../../shell/controls.js";
import { closeDialog, showDialog } from "../../shell/dialog.js";
import { h } from "../../shell/dom.js";
import { attempt } from "../../shell/messages.js";
import { counted } from "../../shell/wording.js";
import * as api from "../api.js";
import { act, apply, tellDone, withExam } from "../editing.js";
import { areEqual, reusing } from "../model/identity.js";
import { hasSeats } from "../model/seating.js";
import { read, withAnswers } from "../reading.js";
import { textOf } from "../remarks.js";
import { go, store } from "../state.js";

/** @import { Answer, AttendanceFile, Diagnostic, Document, NamedFile } from "../model/types.js" */
/** @typedef {NonNullable<Document["attendance"]>[number]} Report */

/**
 * @typedef {object} Taking
 * @property {string} what What to call the files.
 * @property {AttendanceFile[]} content
 * @property {Diagnostic[]} notes How they were read.
 * @property {Answer[]} answers
 * @property {boolean} [overrules] Whether they correct earlier files.
 */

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
  await take({ what, content, notes, answers: [] });
}

/** @param {Taking} taking */
async function take(taking) {
  const { what, content, notes, answers, overrules } = taking;
  const own = overrules ? { correctAttendance: content } : { takeAttendance: content };
  const applied = await withExam(async (exam) => {
    const applied = await api.apply({ document: exam, edit: withAnswers({ answers }, own) });
    if ("done" in applied) store.set(reusing(exam, applied.done.document), "take attendance");
    return applied;
  });
  if ("rejected" in applied) return showReasons(taking, applied.rejected);
  const said = [...notes, ...applied.done.notes];
  tellDone(`Took the attendance from ${what}.`, overrules ? [] : said);
  if (overrules) {
    showDialog("The attendance is corrected", () => [
      h("div.stack", null, said.map(remarkView)),
      h("footer", null, button("Done", closeDialog, { class: "primary" })),
    ]);
  }
  arrival.isNew = true;
  go("out");
}

/** @param {Diagnostic} remark */
function remarkView(remark) {
  // Where there is a button, it takes the place of the hint.
  const hasButton = isAgainstEarlier(remark) || remark.answers.length > 0;
  const text = textOf(hasButton ? { message: remark.message } : remark);
  return h("p", null, remark.origin && h("strong", null, `${remark.origin}: `), text);
}

/** @param {Diagnostic} reason */
const isAgainstEarlier = ({ setting }) => setting === "attendance";

/**
 * @param {Taking} taking
 * @param {Diagnostic[]} reasons
 */
function showReasons(taking, reasons) {
  const unlisted = reasons.length - MOST_REASONS;
  const sameExam = reasons.find(({ kind }) => kind === "other-exam")?.answers[0];
  /** @param {Partial<Taking>} change */
  const retry = (change) => () => {
    closeDialog();
    attempt(() => take({ ...taking, ...change }));
  };
  const label = taking.content.length > 1 ? "Use the new files" : "Use the new file";
  const mayOverrule = reasons.some(isAgainstEarlier);
  showDialog("The attendance was not taken", () => [
    notice(
      "error",
      reasons.slice(0, MOST_REASONS).map(remarkView),
      unlisted > 0 && h("p", null, `And ${unlisted.toLocaleString("en")} more.`),
    ),
    sameExam &&
      h(
        "details",
        null,
        h("summary", null, "Not another exam?"),
        button(
          "It is this exam; I corrected its title or time",
          retry({ answers: [...taking.answers, sameExam] }),
        ),
      ),
    h(
      "footer",
      null,
      mayOverrule
        ? [
            button("Cancel", closeDialog),
            button(label, retry({ overrules: true }), { class: "primary" }),
          ]
        : button("Done", closeDialog, { class: "primary", autofocus: true }),
    ),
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
