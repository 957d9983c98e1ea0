// The Seats step: the chart, with search above it and what is known about the seating beside it.

import { button } from "../../shell/controls.js";
import { h } from "../../shell/dom.js";
import { memo } from "../../shell/query.js";
import { counted } from "../../shell/wording.js";
import { nameOf } from "../model/roster.js";
import { placeOf } from "../model/seating.js";
import { searchBox } from "../search-box.js";
import { go, store } from "../state.js";
import { rowsMatching } from "../students/selection.js";
import { chart, lookAt } from "./chart.js";
import { hand, layout, letGo, spotOf } from "./hand.js";
import { goToStudent, studentList } from "./lists.js";
import { overviewView } from "./overview.js";
import { pickerView } from "./picker.js";
import { problemsView } from "./problems.js";
import { selectedView } from "./selected.js";

/** @type {(extent: string) => void} */
const frameOnce = memo((_extent) => chart.fit());

export function seatsView() {
  const { rooms, roster, timetable } = store.value;
  if (rooms.length === 0) return missingView("There are no rooms yet", "Add rooms", "rooms");
  if (roster.rows.length === 0)
    return missingView("There are no students yet", "Add students", "students");
  frameOnce(JSON.stringify(layout().box));
  const tool =
    hand.held === undefined
      ? searchView()
      : h(
          "div.row.spread.holding",
          null,
          `Choose a seat for ${nameOf(roster, hand.held)}`,
          button("Cancel", letGo),
        );
  const workspace = h(
    "div.workspace",
    null,
    chart.view(h("div.island.tools", null, tool)),
    h(
      "div.panel",
      { tabindex: 0, role: "group", "aria-label": "About the seats" },
      resultsView(),
      selectedView(),
      ...problemsView(),
      overviewView(),
    ),
  );
  return [timetable && pickerView(), workspace];
}

/**
 * @param {string} title
 * @param {string} label
 * @param {import("../state.js").Step} step
 */
function missingView(title, label, step) {
  const onward = h(
    "div.row",
    null,
    button(label, () => go(step), { class: "primary" }),
  );
  return h("div.sheet.narrow", null, h("div.welcome", null, h("h2", null, title), onward));
}

/** The seats whose label is what was typed. */
function seatsMatching() {
  const label = hand.search.trim().toLowerCase();
  return label ? layout().spots.filter(({ seat }) => seat.label.toLowerCase() === label) : [];
}

function searchView() {
  /** @param {KeyboardEvent} event */
  const onkeydown = ({ key }) => {
    if (key !== "Enter") return;
    // Each press goes on to the next match.
    const rows = rowsMatching(hand.search) ?? [];
    const students = rows.flatMap((row) => spotOf(row) ?? []);
    const spots = [...new Set([...seatsMatching(), ...students])];
    const next = spots[(spots.findIndex((spot) => spot.key === hand.selected) + 1) % spots.length];
    const elsewhere = rows.find((row) => placeOf(store.value, row));
    if (next) lookAt([next]);
    else if (elsewhere !== undefined) goToStudent(elsewhere);
  };
  return searchBox(
    "Find a student or a seat",
    hand.search,
    (search) => Object.assign(hand, { search }),
    { onkeydown },
  );
}

function resultsView() {
  const rows = rowsMatching(hand.search);
  if (!rows) return null;
  const seats = seatsMatching().map((spot) =>
    h(
      "li",
      null,
      h(
        "button.item",
        { type: "button", onclick: () => lookAt([spot]) },
        `Seat ${spot.seat.label}`,
        h("small", null, spot.place.room),
      ),
    ),
  );
  return h(
    "section",
    null,
    h("h2", { "aria-live": "polite" }, counted(rows.length + seats.length, "match", "matches")),
    seats.length > 0 && h("ul.list", null, seats),
    studentList("matches", rows),
  );
}
