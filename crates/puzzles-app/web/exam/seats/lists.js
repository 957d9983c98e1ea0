// Lists beside the chart. A long one starts short and grows on request.

import { button } from "../../shell/controls.js";
import { h } from "../../shell/dom.js";
import { cellOf, nameOf } from "../model/roster.js";
import { placeName } from "../model/seating.js";
import { store } from "../state.js";
import { whoView } from "../who.js";
import { chart, lookAt } from "./chart.js";
import { pickUp, spotOf } from "./hand.js";

const FIRST_ITEMS = 6;

/** @type {Map<string, number>} */
const lengths = new Map();

/**
 * @template Item
 * @param {string} name
 * @param {Item[]} items
 * @param {(item: Item) => import("../../shell/dom.js").Child} view
 */
export function growingList(name, items, view) {
  const length = lengths.get(name) ?? FIRST_ITEMS;
  const rest = items.length - length;
  const more =
    rest > 0 &&
    button(`Show more (${rest})`, () => lengths.set(name, length * 4), { class: "quiet" });
  const shown = items.slice(0, length).map((item) => h("li", null, view(item)));
  return h("ul.list", null, shown, more && h("li", null, more));
}

/**
 * Choosing a student shows their seat. One who has none is picked up, to be given one by hand.
 * @param {string} name
 * @param {number[]} rows
 */
export function studentList(name, rows) {
  const exam = store.value;
  return growingList(name, rows, (row) => {
    const spot = spotOf(row);
    const onclick = () => {
      if (spot) return lookAt([spot]);
      pickUp(row);
      chart.canvas.focus();
    };
    const where = h("small", null, spot ? placeName(exam, spot.place) : "Choose a seat");
    return h(
      "button.item",
      { type: "button", onclick },
      whoView({ name: nameOf(exam.roster, row), id: cellOf(exam.roster, row, "id") }),
      where,
    );
  });
}
