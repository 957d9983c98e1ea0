// Dialogs that show what a change would cost, and who would get another seat.

import { button, notice } from "../shell/controls.js";
import { ask, closeDialog, showDialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { fromBase64, saveFile } from "../shell/files.js";
import { counted } from "../shell/wording.js";
import { answerButtons } from "./questions.js";
import { textOf } from "./remarks.js";
import { whoView } from "./who.js";

/** @import { Answer, Change, Diagnostic, Difference, Place } from "./model/types.js" */

/**
 * @typedef {object} Preview
 * @property {string} [summary]
 * @property {Diagnostic[]} [notes]
 * @property {Difference} [difference] If the class is seated.
 * @property {string} [obstacle] Why it cannot be seated afterwards.
 */

const MOST_ROWS = 300;

/** @param {Diagnostic} note */
export const isLoss = ({ kind }) => kind === "lost";

/**
 * Resolves once the user accepts, or to the answer with which they correct a note.
 * @param {Preview} preview
 * @returns {Promise<Answer | undefined>}
 */
export function askToAccept({ summary, notes = [], difference, obstacle }) {
  const losses = notes.filter(isLoss).map((note) => h("p", null, textOf(note)));
  // The table says who gives up a seat.
  const shownElsewhere = difference ? ["lost", "left", "seat-gone"] : ["lost"];
  const others = notes.filter(({ kind }) => !shownElsewhere.includes(kind));
  const title = obstacle ? "The class cannot be seated after this" : "Who is affected";
  return ask(title, (give) => [
    summary && h("p", null, h("strong", null, summary)),
    obstacle &&
      notice(
        "error",
        h("p", null, obstacle),
        h("p", null, "If you go ahead, some students have no seat until this is put right."),
      ),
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
      button(obstacle ? "Go ahead" : "Accept", () => give(undefined), {
        class: "primary",
        autofocus: true,
      }),
    ),
  ]);
}

/** @param {Difference} difference */
export function showChanges(difference) {
  showDialog("Whom to tell", () => [
    ...differenceView(difference),
    h("footer", null, saveButton(difference), button("Done", closeDialog, { class: "primary" })),
  ]);
}

/** @param {Difference} difference */
function saveButton({ csv }) {
  return button("Save this list", () => saveFile("changes.csv", fromBase64(csv)), {
    icon: "download",
  });
}

/** @param {Difference} difference */
function differenceView({ changes }) {
  /** @param {Change["change"]} kind */
  const count = (kind) => changes.filter(({ change }) => change === kind).length;
  const [moved, added, removed] = [count("moved"), count("added"), count("removed")];
  const summary = [
    moved ? `${counted(moved, "student moves", "students move")}.` : "Nobody moves.",
    added && `${counted(added, "student gets", "students get")} a seat.`,
    removed && `${counted(removed, "student gives up", "students give up")} a seat.`,
  ];
  /** @param {Place | null | undefined} place */
  const cell = (place) => h("td", null, place ? `${place.room}, ${place.seat}` : "none");
  const rows = changes
    .slice(0, MOST_ROWS)
    .map((change) =>
      h("tr", null, h("td", null, whoView(change)), cell(change.old), cell(change.new)),
    );
  const head = ["Student", "Old seat", "New seat"].map((title) => h("th", { scope: "col" }, title));
  return [
    h("p", null, summary.filter(Boolean).join(" ")),
    rows.length > 0 &&
      h("table.changes", null, h("thead", null, h("tr", null, head)), h("tbody", null, rows)),
    changes.length > MOST_ROWS && h("small", null, "The saved list has the rest."),
  ];
}
