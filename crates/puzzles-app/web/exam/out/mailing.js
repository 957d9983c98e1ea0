// Saves the notices, and keeps track of which have gone out.

import { button } from "../../shell/controls.js";
import { ask, closeDialog } from "../../shell/dialog.js";
import { h } from "../../shell/dom.js";
import { tell } from "../../shell/messages.js";
import { inTurn } from "../../shell/turns.js";
import * as api from "../api.js";
import { apply, settledExam, withExam } from "../editing.js";
import { mailingOf, noteSaved, noteSent } from "../model/mailing.js";
import { askQuestion, isQuestion } from "../questions.js";
import { store } from "../state.js";
import { headingFields } from "./heading.js";
import { mayHandOut } from "./readiness.js";
import { writeOutput } from "./saving.js";

/** @import { Document } from "../model/types.js" */
/** @typedef {"noticesXlsx" | "noticesCsv"} Format */

/** Whether notices mark what has changed since those that were sent. */
export const marking = { isOn: true };

const storeMailing = () => inTurn(() => store.restate(store.value));

/**
 * @param {Format} output
 * @param {Document} [compared] An exam to mark the changes against, outside the mailing.
 */
export async function saveNotices(output, compared) {
  if (!(await mayHandOut())) return;
  await completeHeading();
  const document = await withAddresses();
  const earlier = compared ?? (marking.isOn ? mailingOf(document).told : undefined);
  await writeOutput({ document, output, earlier });
  if (compared) return;
  noteSaved(document);
  await storeMailing();
}

export function markSent() {
  const takeBack = noteSent(store.value);
  const run = () => {
    takeBack();
    storeMailing();
  };
  marking.isOn = true;
  storeMailing();
  tell("The next notices will mark what has changed since.", { label: "Undo", run });
}

/** A notice with no title or time does not say which exam it is about. */
async function completeHeading() {
  const { settings, timetable } = await settledExam();
  const heading = { title: settings.title, when: settings.when };
  const isComplete = () => heading.title && (heading.when || timetable);
  if (isComplete()) return;
  await ask("Which exam are the notices about?", (give) => [
    h("p", null, "Each notice gives the title and the time. So do the pages that you save next."),
    headingFields(heading, !timetable),
    h(
      "footer",
      null,
      button("Cancel", closeDialog),
      isComplete()
        ? button("Save the notices", () => give(true), { class: "primary" })
        : button("Save them as they are", () => give(true)),
    ),
  ]);
  await withExam((exam) =>
    apply("set the title and time", { setSettings: { ...exam.settings, ...heading } }),
  );
}

/**
 * The exam, once it is known which column has the addresses.
 * @returns {Promise<Document>}
 */
async function withAddresses() {
  const document = await settledExam();
  const { refusal } = await api.checkNotices({ document });
  if (!refusal || !isQuestion(refusal)) return document;
  const answer = await askQuestion(refusal);
  await withExam(() => apply("answer a question", { answer }));
  return withAddresses();
}
