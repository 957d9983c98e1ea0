// The notices, which tell each student their seat, and the students who learn it in no other way.

import { button, notice } from "../../shell/controls.js";
import { closeDialog, showDialog } from "../../shell/dialog.js";
import { h } from "../../shell/dom.js";
import { attempt } from "../../shell/messages.js";
import { Query } from "../../shell/query.js";
import { inTurn } from "../../shell/turns.js";
import { counted } from "../../shell/wording.js";
import * as api from "../api.js";
import { apply, settledExam, withExam } from "../editing.js";
import { mailingOf } from "../model/mailing.js";
import { hasSeats } from "../model/seating.js";
import { askQuestion, isQuestion } from "../questions.js";
import { textOf } from "../remarks.js";
import { store } from "../state.js";
import { card, cardHeading } from "./card.js";
import { mayHandOut } from "./readiness.js";
import { writeOutput } from "./saving.js";

/** @import { Document, NoticesCheck, PageCheck } from "../model/types.js" */
/** @typedef {"noticesXlsx" | "noticesCsv"} Format */

const UNLISTED = "Some students need a notice to learn their seat";

/** @type {Query<[Document, Document | undefined], NoticesCheck>} */
const checks = new Query((signal, document, earlier) =>
  api.checkNotices({ document, earlier }, { signal }),
);

/** @returns {Partial<NoticesCheck>} */
function check() {
  const exam = store.value;
  return (hasSeats(exam) && checks.read(exam, mailingOf(exam).told)) || {};
}

/**
 * @param {string} label
 * @param {Format} format
 * @param {object} [props]
 * @param {Document} [earlier] What the students were told, if not by the last notices.
 */
export function noticesButton(label, format, props, earlier) {
  const save = () => {
    closeDialog();
    attempt(() => saveNotices(format, earlier));
  };
  return button(label, save, { icon: "download", disabled: !hasSeats(store.value), ...props });
}

export function noticesCard() {
  const { changes, notes = [], refusal } = check();
  return card(
    "mail",
    "Notices by e-mail",
    "A row for each student with their address, room and seat, for a mail merge or an upload. It has no needs or versions.",
    [
      noticesButton("Notices for Excel", "noticesXlsx"),
      noticesButton("Notices as CSV", "noticesCsv"),
    ],
    changes === 0 && notice("good", "You have saved the notices for these seats."),
    Boolean(changes) && notice("warning", changesText(changes ?? 0)),
    refusal && !isQuestion(refusal) && notice("error", textOf(refusal)),
    ...notes.map((note) => notice("note", textOf(note))),
  );
}

/** @param {number} changes */
function changesText(changes) {
  return `${counted(changes, "notice has", "notices have")} changed since you last saved them. In the next ones, the column “change” is empty for those who need not be told again.`;
}

/** @param {PageCheck} pageCheck */
const hasUnlisted = ({ privateSeats, notes }) => privateSeats.length + notes.length > 0;

/** @param {PageCheck} pageCheck */
function unlistedView({ privateSeats, notes }) {
  return [
    privateSeats.length > 0 &&
      h("p", null, "A private room is on no door list, class list or students’ page:"),
    privateSeats.length > 0 &&
      h(
        "ul.to-tell",
        { tabindex: 0 },
        privateSeats.map((line) => h("li", null, line)),
      ),
    ...notes.map((note) => h("p", null, textOf(note))),
  ];
}

/** @param {PageCheck} pageCheck */
export function unlistedCard(pageCheck) {
  if (!hasUnlisted(pageCheck)) return null;
  const { changes, notes = [] } = check();
  const isSaved = changes === 0;
  return h(
    "section.card",
    { class: !isSaved && "urgent", "aria-label": "Not on the students’ page" },
    cardHeading(isSaved ? "check" : "warning", UNLISTED),
    unlistedView(pageCheck),
    isSaved
      ? h(
          "p.muted",
          null,
          "The notices that you saved have these seats. Remember to send them.",
          notes.length > 0 &&
            " Whoever has no e-mail address in the class list must be told in another way.",
        )
      : h(
          "div.row",
          null,
          noticesButton("Save the notices", "noticesXlsx", { class: "primary" }),
          "Send them, or tell these students yourself.",
        ),
  );
}

/**
 * Speaks up if the pages of this exam leave somebody out whose seat is in no notices yet.
 * @param {Document} document
 */
export async function remindOfNotices(document) {
  const pageCheck = await api.checkStudentsPage({ document });
  if (!hasUnlisted(pageCheck)) return;
  const { changes } = await api.checkNotices({ document, earlier: mailingOf(document).told });
  if (changes === 0) return;
  showDialog(UNLISTED, () => [
    h("p", null, "What you have just saved does not tell everybody their seat."),
    ...unlistedView(pageCheck),
    h(
      "footer",
      null,
      button("Later", closeDialog),
      noticesButton("Save the notices", "noticesXlsx", { class: "primary", autofocus: true }),
    ),
  ]);
}

/**
 * @param {Format} format
 * @param {Document} [chosen]
 */
async function saveNotices(format, chosen) {
  if (!(await mayHandOut())) return;
  const { document, changes } = await answered();
  const mailing = mailingOf(document);
  // The same notices in the other format, or once more, must mark the same changes.
  const earlier = chosen ?? (changes === 0 ? mailing.before : mailing.told);
  await writeOutput({ document, output: format, earlier });
  Object.assign(mailing, { told: document, before: earlier });
  await inTurn(() => store.restate(store.value));
}

/**
 * The exam, once it is known which column has the addresses.
 * @returns {Promise<{ document: Document, changes: number | null }>}
 */
async function answered() {
  const document = await settledExam();
  const earlier = mailingOf(document).told;
  const { refusal, changes } = await api.checkNotices({ document, earlier });
  if (!refusal || !isQuestion(refusal)) return { document, changes };
  const answer = await askQuestion(refusal);
  await withExam(() => apply("answer a question", { answer }));
  return answered();
}
