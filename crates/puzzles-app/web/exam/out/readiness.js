// Whether the seating is ready to be handed out.

import { button, notice } from "../../shell/controls.js";
import { ask } from "../../shell/dialog.js";
import { h } from "../../shell/dom.js";
import { counted } from "../../shell/wording.js";
import { review } from "../answers.js";
import * as api from "../api.js";
import { settledExam } from "../editing.js";
import { countedRows } from "../model/roster.js";
import { hasSeats, unseatedRows } from "../model/seating.js";
import { BEHIND, isBehind } from "../model/sheets.js";
import { go, store } from "../state.js";

/** @import { Document, Review } from "../model/types.js" */

/**
 * What is wrong with the seating, or nothing.
 * @param {Document} exam
 * @param {Review | undefined} reviewed
 */
function warningOf(exam, reviewed) {
  if (!hasSeats(exam)) return "Nobody has a seat yet.";
  const waiting = unseatedRows(exam).length;
  const problems = reviewed?.violations.filter((violation) => violation.isHard).length ?? 0;
  const unsettled = reviewed?.errors.length ?? 0;
  const clashes = reviewed?.clashes.length ?? 0;
  const warnings = [
    unsettled > 0 && `The exam has ${counted(unsettled, "thing")} to answer or put right.`,
    clashes > 0 && `The timetable has ${counted(clashes, "clash", "clashes")}.`,
    waiting > 0 && `${countedRows(exam, waiting)} ${waiting === 1 ? "has" : "have"} no seat.`,
    problems > 0 && `The seating has ${counted(problems, "problem")}.`,
    reviewed?.areVersionsDealt === false && "The versions have changed since the seats were dealt.",
  ];
  return warnings.filter(Boolean).join(" ");
}

/** Paperwork is hard to call back, so that of a faulty seating is saved only on request. */
export async function mayHandOut() {
  const document = await settledExam();
  const warning = warningOf(document, await api.review({ document }));
  const text = [warning, isBehind(document) && BEHIND].filter(Boolean).join(" ");
  if (!text || (await askToSave(text, warning ? "Seats" : "Students"))) return true;
  go(warning ? "seats" : "students");
  return false;
}

/**
 * @param {string} warning
 * @param {string} step Where it is put right.
 * @returns {Promise<boolean>}
 */
function askToSave(warning, step) {
  return ask("The seating is not ready", (give) => [
    h("p", null, warning),
    h(
      "footer",
      null,
      button("Save it as it is", () => give(true)),
      button(`Go to ${step}`, () => give(false), { class: "primary", autofocus: true }),
    ),
  ]);
}

export function warningView() {
  const text = warningOf(store.value, review());
  return (
    text &&
    notice(
      "warning",
      h(
        "div.row.spread",
        null,
        text,
        button("Go to Seats", () => go("seats")),
      ),
    )
  );
}
