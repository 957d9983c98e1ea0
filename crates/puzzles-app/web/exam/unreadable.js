// Says why a file was not read, at its line, and asks for whatever would settle the doubt.

import { button, field, notice, textInput } from "../shell/controls.js";
import { ask, closeDialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { encodingField } from "./encodings.js";
import { textOf } from "./remarks.js";

/** @import { Choices, Diagnostic, Location } from "./model/types.js" */

/**
 * Resolves to the choices with which to try again.
 * @param {Diagnostic} unreadable
 * @param {Choices} earlier
 * @param {boolean} lacksCourses Whether the cause may be that no column of courses was found.
 * @returns {Promise<Choices>}
 */
export function askAboutUnreadable(unreadable, earlier, lacksCourses) {
  const { origin = "The file", location, setting } = unreadable;
  const choices = { ...earlier };
  /**
   * @param {string} label
   * @param {"idColumn" | "nameColumn" | "courseColumn"} key
   */
  const columnField = (label, key) => {
    const input = textInput(choices[key], (text) =>
      Object.assign(choices, { [key]: text || undefined }),
    );
    const hint = key === "courseColumn" ? "Its heading" : "Its heading, or its number from 1";
    return field(label, input, hint);
  };
  const asksForColumns = setting?.includes("column") || choices.idColumn || choices.nameColumn;
  const asksForCourses = lacksCourses || choices.courseColumn;
  const asksForEncoding = setting === "encoding" || choices.encoding;
  return ask(`${origin} was not opened`, (retry) => [
    notice("error", textOf(unreadable)),
    location && excerptView(location),
    asksForColumns &&
      h(
        "div.columns",
        null,
        columnField("Column of IDs", "idColumn"),
        columnField("Column of names", "nameColumn"),
      ),
    asksForCourses && columnField("Column of courses", "courseColumn"),
    asksForEncoding &&
      encodingField(choices.encoding, (encoding) => Object.assign(choices, { encoding })),
    h("small", null, "Nothing in the exam has changed."),
    h(
      "footer",
      null,
      button("Close", closeDialog),
      (asksForColumns || asksForCourses || asksForEncoding) &&
        button("Try again", () => retry(choices), { class: "primary" }),
    ),
  ]);
}

/**
 * A line of a file, with the place in question marked.
 * @param {Location} location
 * @param {string} [file]
 */
export function excerptView({ line, excerpt }, file) {
  const place = file ? `${file}, line ${line}` : `Line ${line}`;
  return h("p.excerpt", null, h("small", null, place), excerpt[0], h("mark", null, excerpt[1]));
}
