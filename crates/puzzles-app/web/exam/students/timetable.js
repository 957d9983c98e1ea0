// The timetable that makes the exam a period: opening, seeing and removing it.

import { button, notice } from "../../shell/controls.js";
import { ask, closeDialog, showDialog } from "../../shell/dialog.js";
import { h } from "../../shell/dom.js";
import { attempt } from "../../shell/messages.js";
import { counted } from "../../shell/wording.js";
import { review } from "../answers.js";
import { apply, settledExam, tellDone, withExam } from "../editing.js";
import { hasSeats } from "../model/seating.js";
import { choose } from "../opening.js";
import { fileNotesView } from "../remarks.js";
import { sittings } from "../sittings.js";
import { store } from "../state.js";

/** @import { Timetable } from "../model/types.js" */

const open = () => choose("timetable");

export function timetableView() {
  const { timetable } = store.value;
  return [h("h2", null, "Timetable"), ...(timetable ? presentView(timetable) : absentView())];
}

function absentView() {
  const isNeeded = review()?.needsTimetable;
  return [
    isNeeded
      ? notice(
          "warning",
          "Students with more than one exam need a timetable, which gives each course its date and time.",
        )
      : h(
          "small",
          null,
          "To seat a whole exam period, open a table of courses with their dates and times. The class list then has a row for each student and course.",
        ),
    button("Open a timetable…", open, { icon: "calendar", class: isNeeded && "primary" }),
  ];
}

/** @param {Timetable} timetable */
function presentView(timetable) {
  const inSittings = sittings().length > 0 ? ` in ${counted(sittings().length, "sitting")}` : "";
  return [
    h("p", null, `${counted(timetable.exams.length, "exam")}${inSittings}`),
    fileNotesView("timetable"),
    h(
      "div.row",
      null,
      button("Show", () => show(timetable), { "aria-label": "Show the timetable" }),
      button("Replace…", open, { "aria-label": "Replace the timetable…" }),
      button("Remove", () => attempt(remove), { "aria-label": "Remove the timetable" }),
    ),
  ];
}

/** @param {Timetable} timetable */
function show({ exams }) {
  const hasRooms = exams.some(({ rooms }) => rooms);
  const titles = ["Course", "Date", "Time", ...(hasRooms ? ["Rooms"] : [])];
  const head = titles.map((title) => h("th", { scope: "col" }, title));
  const rows = exams
    .toSorted((a, b) => a.starts.localeCompare(b.starts))
    .map(({ course, date, time, end, rooms }) => {
      const cells = [course, date, end ? `${time}–${end}` : time, rooms];
      return h(
        "tr",
        null,
        cells.slice(0, titles.length).map((text) => h("td", null, text)),
      );
    });
  showDialog("Timetable", () => [
    h("table.changes", null, h("thead", null, h("tr", null, head)), h("tbody", null, rows)),
    h("footer", null, button("Done", closeDialog, { class: "primary" })),
  ]);
}

async function remove() {
  if (hasSeats(await settledExam())) await askToRemove();
  await withExam(async () => {
    await apply("remove the timetable", { all: ["clearSeats", { setTimetable: null }] });
    tellDone("Removed the timetable.");
  });
}

/** @returns {Promise<void>} */
function askToRemove() {
  return ask("Remove the timetable?", (give) => [
    h("p", null, "Without it there are no sittings, so everybody gives up their seats."),
    h(
      "footer",
      null,
      button("Cancel", closeDialog, { autofocus: true }),
      button("Remove it", () => give(), { class: "danger" }),
    ),
  ]);
}
