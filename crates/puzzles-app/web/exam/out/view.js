// The last step: the files that go to the staff, to the students and into the archive.

import { button, field, notice, numberInput, select, textInput } from "../../shell/controls.js";
import { ask } from "../../shell/dialog.js";
import { h } from "../../shell/dom.js";
import { icon } from "../../shell/icons.js";
import { attempt } from "../../shell/messages.js";
import { Query } from "../../shell/query.js";
import { counted } from "../../shell/wording.js";
import { review } from "../answers.js";
import * as api from "../api.js";
import { showChanges } from "../changes.js";
import { setSettings, settledExam } from "../editing.js";
import { cellOf, countedRows } from "../model/roster.js";
import { hasSeats, unseatedRows } from "../model/seating.js";
import { chosenFiles, read } from "../reading.js";
import { textOf } from "../remarks.js";
import { go, store } from "../state.js";
import { saveExam, saveOutput } from "./saving.js";

/** @import { Child } from "../../shell/dom.js" */
/** @import { Document, Output, PageCheck, Review, Settings } from "../model/types.js" */

/** @type {Query<[Document], PageCheck>} */
const pageChecks = new Query((signal, document) => api.checkStudentsPage({ document }, { signal }));

export function outView() {
  const { title, when } = store.value.settings;
  const isPeriod = Boolean(store.value.timetable);
  const disabled = !hasSeats(store.value);
  /** @type {(label: string, output: Output, props?: object) => Child} */
  const save = (label, output, props) =>
    button(label, () => attempt(() => saveIfReady(output)), {
      icon: "download",
      disabled,
      ...props,
    });
  const check = disabled ? undefined : pageChecks.read(store.value);
  const { refusal, notes = [], privateSeats = [] } = check ?? {};
  return h(
    "div.sheet",
    null,
    warningView(),
    privateSeats.length > 0 && privateSeatsView(privateSeats),
    h(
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
      ),
      h(
        "small",
        null,
        isPeriod
          ? "The title is on every page and sheet. Dates and times come from the timetable."
          : "These are shown on every page and sheet.",
      ),
    ),
    h(
      "div.columns.cards-row",
      null,
      card(
        "print",
        "For the staff",
        "For each room a door sign, a door list, the chart, a sign-in list and the papers to bring. Open the file to pick the sheets and print them.",
        [save("Save the packet", "packet", { class: "primary" })],
      ),
      card(
        "people",
        "For the students",
        "One page to post or send, where each finds their own room and seat. It shows no needs, versions or private rooms.",
        [
          save("Save the students’ page", "studentsPage", {
            class: "primary",
            disabled: disabled || Boolean(refusal),
          }),
        ],
        studentsPageFields(),
        h("small", null, whatOthersSee()),
        refusal && notice("error", textOf(refusal)),
        ...notes.map((note) => notice("note", textOf(note))),
      ),
      card(
        "table",
        "As a spreadsheet",
        "Your class list with each student’s room, seat and version added.",
        [save("Save for Excel", "xlsx"), save("Save as CSV", "csv")],
      ),
      card(
        "file",
        "The whole exam",
        "Rooms, class, rules and seats in one file, to open here again or to pass to a colleague. Compare with one that you saved before to see whom to tell.",
        [
          button("Save the exam", saveExam, { icon: "download" }),
          button("Compare…", () => attempt(compare), { disabled }),
        ],
      ),
    ),
  );
}

/**
 * @param {import("../../shell/icons.js").IconName} name
 * @param {string} title
 * @param {string} text
 * @param {Child[]} buttons
 * @param {...Child} more
 */
function card(name, title, text, buttons, ...more) {
  const heading = h("h2.row", null, h("span.emblem", null, icon(name)), title);
  return h(
    "section.card.output",
    null,
    heading,
    h("p.muted", null, text),
    more,
    h("div.row", null, buttons),
  );
}

function studentsPageFields() {
  const { "students-by": by, "id-digits": digits } = store.value.settings;
  /** @type {[Settings["students-by"], string][]} */
  const ways = [
    [undefined, "ID, if any has one"],
    ["id", "ID"],
    ["name", "Name"],
  ];
  const setDigits = (/** @type {number | undefined} */ count) =>
    setSettings({ "id-digits": count });
  return h(
    "div.columns",
    null,
    field(
      "They look for their",
      select(by, ways, (by) => setSettings({ "students-by": by })),
    ),
    by !== "name" &&
      field(
        "List by last digits",
        numberInput(digits, setDigits, { min: 1, max: 30, placeholder: "No list" }),
      ),
  );
}

function whatOthersSee() {
  const { settings, roster } = store.value;
  const hasIds = roster.rows.some((_, row) => cellOf(roster, row, "id"));
  const by = settings["students-by"] ?? (hasIds || settings["id-digits"] ? "id" : "name");
  if (by === "name") return "Anybody who has the page can read every name with its seat.";
  if (settings["id-digits"])
    return "Anybody who has the page can read these digits with each seat.";
  return "The page shows no IDs or names. Whoever knows an ID can look up its seat.";
}

/** @param {string[]} lines */
function privateSeatsView(lines) {
  return h(
    "section.card",
    { "aria-label": "Private rooms" },
    h(
      "h2",
      null,
      store.value.timetable
        ? `Pass on ${counted(lines.length, "seat")} yourself`
        : `Tell ${counted(lines.length, "student")} their seat yourself`,
    ),
    h("p.muted", null, "A private room is on no door list, class list or students’ page."),
    h(
      "ul.to-tell",
      { tabindex: 0 },
      lines.map((line) => h("li", null, line)),
    ),
  );
}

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

/**
 * Paperwork is hard to call back, so that of a faulty seating is saved only on request.
 * @param {Output} output
 */
async function saveIfReady(output) {
  if (output === "packet" || output === "studentsPage") {
    const document = await settledExam();
    const warning = warningOf(document, await api.review({ document }));
    if (warning && !(await askToSave(warning))) return go("seats");
  }
  return saveOutput(output);
}

/**
 * @param {string} warning
 * @returns {Promise<boolean>}
 */
function askToSave(warning) {
  return ask("The seating is not ready", (give) => [
    h("p", null, warning),
    h(
      "footer",
      null,
      button("Save it as it is", () => give(true)),
      button("Go to Seats", () => give(false), { class: "primary", autofocus: true }),
    ),
  ]);
}

function warningView() {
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

async function compare() {
  const files = await chosenFiles(false);
  if (files.length === 0) return;
  const { content: earlier } = await read(api.readExam, files);
  showChanges(await api.compare({ document: await settledExam(), earlier }));
}
