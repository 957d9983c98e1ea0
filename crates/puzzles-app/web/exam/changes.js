// Dialogs that show what a change would cost, and who would get another seat.

import { button, notice } from "../shell/controls.js";
import { ask, closeDialog, showDialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { fromBase64, saveFile } from "../shell/files.js";
import { counted } from "../shell/wording.js";
import { answerButtons } from "./questions.js";
import { textOf } from "./remarks.js";
import { whoView } from "./who.js";

/** @import { Child } from "../shell/dom.js" */
/** @import { Answer, Change, Diagnostic, Difference, Place } from "./model/types.js" */

/**
 * @typedef {object} Preview
 * @property {string} [summary]
 * @property {Diagnostic[]} [notes]
 * @property {Difference} [difference] If the class is seated.
 * @property {string[]} [obstacles] Why it cannot be seated afterwards.
 * @property {string | false} [warning]
 * @property {Child} [otherwise] Offers another use for the file.
 */

const MOST_ROWS = 300;
const MOST_OBSTACLES = 50;

/** @param {Diagnostic} note */
export const isLoss = ({ kind }) => kind === "lost";

/**
 * Resolves once the user accepts, or to the answer with which they correct a note.
 * @param {Preview} preview
 * @returns {Promise<Answer | undefined>}
 */
export function askToAccept(preview) {
  const { summary, notes = [], difference, obstacles = [], warning, otherwise } = preview;
  const isBlocked = obstacles.length > 0;
  const unlisted = obstacles.length - MOST_OBSTACLES;
  const losses = notes.filter(isLoss).map((note) => h("p", null, textOf(note)));
  // The table says who gives up a seat.
  const shownElsewhere = difference ? ["lost", "left", "seat-gone"] : ["lost"];
  const others = notes.filter(({ kind }) => !shownElsewhere.includes(kind));
  const title = isBlocked ? "The class cannot be seated after this" : "Who is affected";
  return ask(title, (give) => [
    summary && h("p", null, h("strong", null, summary)),
    otherwise,
    isBlocked &&
      notice(
        "error",
        obstacles.slice(0, MOST_OBSTACLES).map((obstacle) => h("p", null, obstacle)),
        unlisted > 0 && h("p", null, `And ${unlisted.toLocaleString("en")} more.`),
        h("p", null, "If you go ahead, some students have no seat until this is put right."),
      ),
    warning && notice("warning", warning),
    losses.length > 0 && notice("warning", losses),
    ...others.flatMap((note) => [
      h("p", null, textOf(note)),
      note.answers.length > 0 && h("div.row", null, "Instead:", answerButtons(note, give)),
    ]),
    ...(difference ? differenceView(difference) : []),
    h(
      "footer",
      null,
      difference?.changes.length ? saveButton(difference) : null,
      button("Cancel", closeDialog),
      button(isBlocked ? "Go ahead" : "Accept", () => give(undefined), {
        class: "primary",
        autofocus: true,
      }),
    ),
  ]);
}

/**
 * @param {Difference} difference
 * @param {Child} noticesButton
 */
export function showChanges(difference, noticesButton) {
  showDialog("Whom to tell", () => [
    ...differenceView(difference),
    h(
      "footer",
      null,
      saveButton(difference),
      noticesButton,
      button("Done", closeDialog, { class: "primary" }),
    ),
  ]);
}

/** @param {Difference} difference */
function saveButton({ csv }) {
  return button("Save this list", () => saveFile("changes.csv", fromBase64(csv)), {
    icon: "download",
  });
}

/** @param {Change[]} changes */
function summaryOf(changes) {
  /** @param {Change["change"]} kind */
  const count = (kind) => changes.filter(({ change }) => change === kind).length;
  const [moved, added, removed] = [count("moved"), count("added"), count("removed")];
  // In a period, one student can have several lines.
  const who = changes.some(({ when, oldWhen }) => when ?? oldWhen) ? "enrolment" : "student";
  const sentences = [
    moved ? `${counted(moved, `${who} moves`, `${who}s move`)}.` : "Nobody moves.",
    added && `${counted(added, `${who} gets`, `${who}s get`)} a seat.`,
    removed && `${counted(removed, `${who} gives up`, `${who}s give up`)} a seat.`,
  ];
  return sentences.filter(Boolean).join(" ");
}

/**
 * @param {Place | null} place
 * @param {string | null} when
 */
function placeCell(place, when) {
  if (!place) return h("td", null, "none");
  return h("td", null, `${place.room}, ${place.seat}`, when && h("small.line", null, when));
}

/** @param {Difference} difference */
function differenceView({ changes }) {
  const rows = changes
    .slice(0, MOST_ROWS)
    .map((change) =>
      h(
        "tr",
        null,
        h("td", null, whoView(change), change.course && h("small.line", null, change.course)),
        placeCell(change.old, change.oldWhen),
        placeCell(change.new, change.when),
      ),
    );
  const head = ["Student", "Old seat", "New seat"].map((title) => h("th", { scope: "col" }, title));
  return [
    h("p", null, summaryOf(changes)),
    rows.length > 0 &&
      h("table.changes", null, h("thead", null, h("tr", null, head)), h("tbody", null, rows)),
    changes.length > MOST_ROWS && h("small", null, "The saved list has the rest."),
  ];
}
