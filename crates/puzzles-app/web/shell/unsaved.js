// The question before work that is in no file is replaced.

import { button } from "./controls.js";
import { ask, closeDialog } from "./dialog.js";
import { h } from "./dom.js";

/**
 * @param {string} work What a part keeps, as in "exam".
 * @param {string} action What replaces it, as in "opening exam.json".
 * @param {string} [caveat] What saving does not keep.
 * @returns {Promise<boolean>}
 */
export function askWhetherToSave(work, action, caveat) {
  return ask(`This ${work} is not saved`, (answer) => [
    h("p", null, `The browser keeps one ${work} at a time, so ${action} replaces this one.`),
    caveat && h("p", null, caveat),
    h(
      "footer",
      null,
      button("Cancel", closeDialog),
      button("Replace it", () => answer(false), { class: "danger" }),
      button("Save it first", () => answer(true), { class: "primary", autofocus: true }),
    ),
  ]);
}
