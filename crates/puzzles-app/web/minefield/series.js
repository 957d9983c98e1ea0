// A file of several fields: which of them is shown, and the marks of them all.

import { button, iconButton, numberInput } from "../shell/controls.js";
import { closeDialog, showDialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { call } from "../shell/engine.js";
import { saveFile } from "../shell/files.js";
import { attempt, withProgress } from "../shell/messages.js";
import { inTurn } from "../shell/turns.js";
import { pack, unpack } from "./drawing.js";
import { changeLightly, store } from "./state.js";

/** A box with much more text than this takes seconds to show. */
const MOST_SHOWN = 200_000;

/** Every field of the file as it is now. The settings of the one that is shown hold for all. */
function fields() {
  const { series, zone, options } = store.value;
  const shown = pack(store.value);
  const all = series ? series.fields.with(series.shown, shown) : [shown];
  return all.map((field) => ({ ...field, zone, options }));
}

/** @param {number} shown */
function show(shown) {
  const [all, { showsDistances }] = [fields(), store.value];
  const series = { fields: all, shown };
  changeLightly({ ...unpack(all[shown]), series, showsDistances }, `show field ${shown + 1}`);
}

export function seriesView() {
  const { series } = store.value;
  if (!series) return null;
  const [{ shown }, count] = [series, series.fields.length];
  const number = numberInput(shown + 1, (typed) => typed && show(typed - 1), {
    min: 1,
    max: count,
  });
  return h(
    "section",
    { "aria-label": "Fields of the file" },
    h(
      "div.row.series",
      null,
      iconButton("back", "Previous field", () => show((shown + count - 1) % count)),
      h("label", null, "Field", number, `of ${count}`),
      iconButton("forward", "Next field", () => show((shown + 1) % count)),
      button("All marks", showMarks),
    ),
  );
}

export function showMarks() {
  return attempt(async () => {
    const all = await inTurn(fields);
    /** @type {string} */
    const marks = await withProgress("Marking", (options) =>
      call("minefield", "marks", { fields: all }, options),
    );
    showMarksDialog(all.length > 1 ? `The marks of all ${all.length} fields` : "The marks", marks);
  });
}

/**
 * @param {string} title
 * @param {string} marks
 */
function showMarksDialog(title, marks) {
  // Messages at the foot of the page would lie behind the dialog.
  let outcome = "";
  const copy = () =>
    attempt(async () => {
      outcome = await navigator.clipboard.writeText(marks).then(
        () => "The marks were copied.",
        () => "This browser would not copy them, so save them instead.",
      );
    });
  const { zone } = store.value;
  const legend =
    `0 is safe, and 1 is in the ${zone} zone of a mine or the disc of a hazard. ` +
    "* and # are mines, @ is a wall, and ! is a hazard. No clearance is added.";
  const value = marks.slice(0, MOST_SHOWN);
  showDialog(title, () => [
    h("p", null, legend),
    h("textarea.marks", { "aria-label": "Marks", value, readonly: true, wrap: "off", rows: 12 }),
    value !== marks && h("small", null, "This is their beginning. Copy and Save take all of them."),
    h(
      "footer",
      null,
      h("small", { role: "status" }, outcome),
      button("Copy", copy, { icon: "copy" }),
      button("Save", () => saveFile("marks.txt", marks), { icon: "download" }),
      button("Done", closeDialog, { class: "primary" }),
    ),
  ]);
}
