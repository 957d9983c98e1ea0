// What can be set for the selected students, be they one or many.

import { button, field, select, textInput } from "../../shell/controls.js";
import { h } from "../../shell/dom.js";
import { Query } from "../../shell/query.js";
import { review } from "../answers.js";
import * as api from "../api.js";
import { chips } from "../chips.js";
import { changeStudents } from "../editing.js";
import { cellOf, countedRows, courseColumnOf, headerOf, nameOf } from "../model/roster.js";
import { store } from "../state.js";
import { selectStudents } from "./selection.js";

/** @import { Document, Requests } from "../model/types.js" */
/** @typedef {keyof Requests} RequestRole */

const MOST_OFFERED = 16;

/** @type {Query<[Document], Requests>} */
const requests = new Query((signal, document) => api.requests({ document }, { signal }));

/**
 * The single needs, wishes or groups of each student.
 * @param {RequestRole} role
 */
function itemsByRow(role) {
  return requests.read(store.value)?.[role] ?? [];
}

/** @param {number[]} rows */
export function detailsView(rows) {
  const { roster, timetable } = store.value;
  const amount = countedRows(store.value, rows.length);
  const who = rows.length === 1 ? nameOf(roster, rows[0]) : amount;
  const removed = `Removed ${timetable ? amount : who}.`;
  const remove = () => changeStudents("remove students", { removeStudents: rows }, removed);
  const { id, name, "given-name": given, version } = roster.columns;
  const course = courseColumnOf(store.value);
  const typed = [id, name, given, course, version].flatMap((column) => column ?? []);
  const others = [...roster.headers.keys()].filter(
    (column) => column !== course && !Object.values(roster.columns).includes(column),
  );
  const key = rows.length === 1 ? rows[0] : "many";
  return [
    h(
      "section",
      { key },
      h(
        "div.row.spread",
        null,
        h("h2", null, who),
        button("Done", () => selectStudents([])),
      ),
      rows.length === 1 &&
        h(
          "div.columns",
          null,
          typed.map((column) => cellField(rows[0], column)),
        ),
    ),
    h(
      "section",
      null,
      h("h3", null, "Needs a seat that is"),
      requestChips(rows, "needs", "Needs"),
      h("small", null, "Needs always hold. To offer more, tag seats in Rooms."),
      timetable && h("small", null, "Needs and wishes count in all of a student’s exams."),
    ),
    h(
      "section",
      null,
      folded(rows, "prefers", "Would like"),
      folded(rows, "avoids", "Would rather avoid"),
      folded(rows, "apart", "Kept apart from the rest of a group"),
      pinView(rows),
      rows.length === 1 &&
        others.length > 0 &&
        h(
          "details",
          null,
          h("summary", null, "Other columns"),
          h(
            "div.columns",
            null,
            others.map((column) => cellField(rows[0], column)),
          ),
        ),
      button(timetable ? "Remove from the course" : "Remove from the class", remove, {
        icon: "trash",
        class: "danger",
      }),
    ),
  ];
}

/**
 * @param {number} row
 * @param {number} column
 */
function cellField(row, column) {
  const { roster } = store.value;
  /** @param {string} text */
  const set = (text) => changeStudents("edit a student", { setCell: { row, column, text } });
  return field(headerOf(roster, column), textInput(roster.rows[row][column], set));
}

/**
 * @param {number[]} rows
 * @param {RequestRole} role
 * @param {string} label
 */
function folded(rows, role, label) {
  const byRow = itemsByRow(role);
  const items = new Set(rows.flatMap((row) => byRow[row] ?? []));
  const present = items.size > 0 && h("small", null, ` ${[...items].join(", ")}`);
  return h("details", null, h("summary", null, label, present), requestChips(rows, role, label));
}

/**
 * @param {number[]} rows
 * @param {RequestRole} role
 * @param {string} label
 */
function requestChips(rows, role, label) {
  const byRow = itemsByRow(role);
  const isGroup = role === "apart";
  return chips({
    label,
    lists: rows.map((row) => byRow[row] ?? []),
    offered: isGroup ? [...new Set(byRow.flat())].slice(0, MOST_OFFERED) : (review()?.tags ?? []),
    onChange: (text, isOn) =>
      changeStudents("edit students", { setRequests: { rows, role, text, isOn } }),
    placeholder: isGroup ? "A new group’s name" : "left|aisle for either, !front for not",
  });
}

/** @param {number[]} rows */
function pinView(rows) {
  const { roster, rooms } = store.value;
  const pinnedRooms = [...new Set(rows.map((row) => cellOf(roster, row, "room")))];
  const room = pinnedRooms.length === 1 ? pinnedRooms[0] : undefined;
  const seat = rows.length === 1 ? cellOf(roster, rows[0], "seat") : "";
  const names = new Set(["", room, ...rooms.map(({ name }) => name)]);
  /** @type {[string | undefined, string][]} */
  const options = [...names].map((name) => [name, name === "" ? "Any room" : (name ?? "Several")]);
  /** @param {string | undefined} room */
  const pinToRoom = (room) =>
    room !== undefined && changeStudents("pin students", { pin: { rows, room, seat: "" } });
  /** @param {string} seat */
  const pinToSeat = (seat) =>
    changeStudents("pin students", ({ roster }) => ({
      pin: { rows, room: cellOf(roster, rows[0], "room"), seat },
    }));
  return h(
    "details",
    null,
    h(
      "summary",
      null,
      "Must sit in",
      h("small", null, ` ${[room, seat].filter(Boolean).join(", ")}`),
    ),
    h(
      "div.columns",
      null,
      field("Room", select(room, options, pinToRoom)),
      rows.length === 1 && field("Seat", textInput(seat, pinToSeat, { placeholder: "Any seat" })),
    ),
  );
}
