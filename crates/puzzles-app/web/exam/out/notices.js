// The notices, which tell each student their seat, and the students who learn it in no other way.

import { button, checkbox, notice } from "../../shell/controls.js";
import { closeDialog, showDialog } from "../../shell/dialog.js";
import { h } from "../../shell/dom.js";
import { attempt } from "../../shell/messages.js";
import { Query } from "../../shell/query.js";
import { counted } from "../../shell/wording.js";
import * as api from "../api.js";
import { mailingOf } from "../model/mailing.js";
import { hasSeats } from "../model/seating.js";
import { isQuestion } from "../questions.js";
import { textOf } from "../remarks.js";
import { store } from "../state.js";
import { card, cardHeading } from "./card.js";
import { marking, markSent, saveNotices } from "./mailing.js";

/** @import { Document, NoticesCheck, PageCheck } from "../model/types.js" */
/** @import { Format } from "./mailing.js" */

const UNLISTED = "Some students need a notice to learn their seat";
const NOBODY_TOLD =
  "This browser does not know who has been told, so these are for everybody. To mark the changes since an earlier saved exam, use Compare below.";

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
 * @param {Document} [earlier] An exam to mark the changes against.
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
  const { told, saved } = mailingOf(store.value);
  return card(
    "mail",
    "Notices by e-mail",
    "A row for each student with their address, room and seat, for a mail merge or an upload. It has no needs or versions.",
    [
      noticesButton("Notices for Excel", "noticesXlsx"),
      noticesButton("Notices as CSV", "noticesCsv"),
    ],
    !told && h("small", null, NOBODY_TOLD),
    told && changes === 0 && notice("good", "You have sent the notices for these seats."),
    told && Boolean(changes) && notice("warning", changesText(changes ?? 0)),
    told &&
      checkbox("Mark who must be told again, in the column “change”", marking.isOn, (isOn) =>
        Object.assign(marking, { isOn }),
      ),
    saved &&
      notice("note", h("div.row.offer", null, "Have the saved notices gone out?", sentButton())),
    refusal && !isQuestion(refusal) && notice("error", textOf(refusal)),
    ...notes.map((note) => notice("note", textOf(note))),
  );
}

const sentButton = () => button("I have sent them", markSent);

/** @param {number} changes */
function changesText(changes) {
  return `${counted(changes, "notice has", "notices have")} changed since you sent them.`;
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
  const { areUnlistedTold: isSent, notes = [] } = check();
  return h(
    "section.card",
    { class: !isSent && "urgent", "aria-label": "Not on the students’ page" },
    cardHeading(isSent ? "check" : "warning", UNLISTED),
    unlistedView(pageCheck),
    isSent
      ? h(
          "p.muted",
          null,
          "The notices that you sent have these seats.",
          notes.some(({ kind, setting }) => kind === "identity" && !setting) &&
            " Whoever has no e-mail address in the class list must be told in another way.",
        )
      : h(
          "div.row",
          null,
          noticesButton("Save the notices for Excel", "noticesXlsx", { class: "primary" }),
          mailingOf(store.value).saved && sentButton(),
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
  const { told, saved } = mailingOf(document);
  if ((await api.checkNotices({ document, earlier: saved ?? told })).areUnlistedTold) return;
  showDialog(UNLISTED, () => [
    h("p", null, "What you have just saved does not tell everybody their seat."),
    ...unlistedView(pageCheck),
    h(
      "footer",
      null,
      button("Later", closeDialog),
      noticesButton("Save the notices for Excel", "noticesXlsx", {
        class: "primary",
        autofocus: true,
      }),
    ),
  ]);
}
