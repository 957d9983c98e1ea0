// The two pages: the packet for the staff, and the page on which students find their seats.

import { button, field, notice, numberInput, select } from "../../shell/controls.js";
import { h } from "../../shell/dom.js";
import { attempt } from "../../shell/messages.js";
import { setSettings, settledExam } from "../editing.js";
import { cellOf } from "../model/roster.js";
import { hasSeats } from "../model/seating.js";
import { textOf } from "../remarks.js";
import { store } from "../state.js";
import { card } from "./card.js";
import { remindOfNotices } from "./notices.js";
import { mayHandOut } from "./readiness.js";
import { writeOutput } from "./saving.js";

/** @import { Diagnostic, Settings } from "../model/types.js" */

export function packetCard() {
  return card(
    "print",
    "For the staff",
    "For each room a door sign, a door list, the chart, a sign-in list and the papers to bring. Open the file to pick the sheets and print them, or to tick who is present.",
    [saveButton("Save the packet", "packet")],
  );
}

/** @param {Diagnostic | null | undefined} refusal Why the page cannot be written. */
export function studentsPageCard(refusal) {
  return card(
    "people",
    "For the students",
    "One page to post or send, where each finds their own room and seat. It shows no needs, versions or private rooms.",
    [saveButton("Save the students’ page", "studentsPage", Boolean(refusal))],
    studentsPageFields(),
    h("small", null, whatOthersSee()),
    refusal && notice("error", textOf(refusal)),
  );
}

/**
 * @param {string} label
 * @param {"packet" | "studentsPage"} output
 */
function saveButton(label, output, isRefused = false) {
  const save = async () => {
    if (!(await mayHandOut())) return;
    const document = await settledExam();
    await writeOutput({ document, output });
    await remindOfNotices(document);
  };
  const disabled = isRefused || !hasSeats(store.value);
  return button(label, () => attempt(save), { icon: "download", class: "primary", disabled });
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
