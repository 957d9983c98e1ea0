// Lists beside the chart. A long one starts short and grows on request.

import { button } from "../../shell/controls.js";
import { h } from "../../shell/dom.js";
import { cellOf, nameOf } from "../model/roster.js";
import { placeName, placeOf } from "../model/seating.js";
import { courseOf, isRowShown, sittingOf } from "../sittings.js";
import { store } from "../state.js";
import { whoView } from "../who.js";
import { chart, lookAt } from "./chart.js";
import { pickUp, spotOf, turnTo } from "./hand.js";

const FIRST_ITEMS = 6;

/** @type {Map<string, number>} */
const lengths = new Map();

/**
 * @template Item
 * @param {string} name
 * @param {Item[]} items
 * @param {(item: Item) => import("../../shell/dom.js").Child} view
 */
export function growingList(name, items, view, firstLength = FIRST_ITEMS) {
  const length = lengths.get(name) ?? firstLength;
  const rest = items.length - length;
  const more =
    rest > 0 &&
    button(`Show more (${rest})`, () => lengths.set(name, length * 4), { class: "quiet" });
  const shown = items.slice(0, length).map((item) => h("li", null, view(item)));
  return h("ul.list", null, shown, more && h("li", null, more));
}

/**
 * Shows a student's seat, in their sitting. One who has none is picked up, to be given one by hand.
 * @param {number} row
 */
export function goToStudent(row) {
  const sitting = sittingOf(row);
  if (sitting) turnTo(sitting.start);
  const spot = spotOf(row);
  if (spot) return lookAt([spot]);
  if (!isRowShown(row)) return;
  pickUp(row);
  chart.canvas.focus();
}

/**
 * @param {string} name
 * @param {number[]} rows
 */
export function studentList(name, rows) {
  const exam = store.value;
  return growingList(name, rows, (row) => {
    const [place, course] = [placeOf(exam, row), courseOf(row)];
    return h(
      "button.item",
      { type: "button", onclick: () => goToStudent(row) },
      whoView({ name: nameOf(exam.roster, row), id: cellOf(exam.roster, row, "id") }),
      h("small", null, place ? placeName(exam, place) : "Choose a seat"),
      course && h("small.line", null, [course.name, course.when].filter(Boolean).join(", ")),
    );
  });
}
