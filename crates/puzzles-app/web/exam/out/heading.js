// What every page and sheet has: the title, the time and the language.

import { button, field, select, textInput } from "../../shell/controls.js";
import { h } from "../../shell/dom.js";
import { attempt } from "../../shell/messages.js";
import * as api from "../api.js";
import { apply, setSettings, tellDone, withExam } from "../editing.js";
import { chosenFiles, read } from "../reading.js";
import { store } from "../state.js";
import { saveOutput } from "./saving.js";

/** @import { Language } from "../model/types.js" */

export function headingView() {
  const { title, when } = store.value.settings;
  const isPeriod = Boolean(store.value.timetable);
  return h(
    "section.card",
    { "aria-label": "Heading" },
    h(
      "div.columns.wide",
      null,
      field(
        "Title",
        textInput(title, (text) => setSettings({ title: text || undefined }), {
          placeholder: isPeriod ? "Winter exams" : "Biology 101 final",
        }),
      ),
      (!isPeriod || when) &&
        field(
          "Date and time",
          textInput(when, (text) => setSettings({ when: text || undefined }), {
            placeholder: "14 December, 9:00",
          }),
        ),
      languageField(),
    ),
    h(
      "small",
      null,
      isPeriod
        ? "The title is on every page and sheet. Dates and times come from the timetable."
        : "These hold for every page and sheet.",
    ),
    h(
      "details",
      null,
      h("summary", null, "Another language, or other words"),
      h(
        "div.stack",
        null,
        h(
          "small",
          null,
          "Save the words, change them in a text editor, and open the file here. The Korean and German words were written by a language model.",
        ),
        h(
          "div.row",
          null,
          button("Save the words", () => saveOutput("words"), { icon: "download" }),
          button("Open a words file…", () => attempt(openWords), { icon: "upload" }),
        ),
      ),
    ),
  );
}

/**
 * The title and the time in a dialog, which are written into `heading` as they are typed.
 * @param {{ title?: string, when?: string }} heading
 * @param {boolean} hasTime
 */
export function headingFields(heading, hasTime) {
  /** @param {"title" | "when"} key */
  const input = (key) => {
    /** @param {import("../../shell/controls.js").FieldEvent} event */
    const oninput = ({ target }) => {
      heading[key] = target.value.trim() || undefined;
    };
    const initial = heading[key] ?? "";
    /** @param {HTMLInputElement} box */
    const ref = (box) => {
      box.value ||= initial;
    };
    return h("input", { type: "text", autocomplete: "off", ref, oninput });
  };
  return h(
    "div.columns.wide",
    null,
    field("Title", input("title")),
    hasTime && field("Date and time", input("when")),
  );
}

function languageField() {
  const { lang } = store.value.settings;
  /** @type {[Language | undefined, string][]} */
  const options = [
    [undefined, "English"],
    ["ko", "한국어"],
    ["de", "Deutsch"],
  ];
  if (typeof lang === "object") options.push([lang, "Your own words"]);
  return field(
    "Language of the pages",
    select(lang === "en" ? undefined : lang, options, (lang) => setSettings({ lang })),
  );
}

async function openWords() {
  const files = await chosenFiles(false);
  if (files.length > 0) await takeWords(files);
}

/** @param {import("../model/types.js").NamedFile[]} files */
export async function takeWords([file]) {
  const { content: lang } = await read(api.readWords, [file]);
  await withExam(async () => {
    await apply("set the language", { updateSettings: { lang } });
    tellDone(`The pages now have the words of ${file.name}.`);
  });
}
