// What the user is pointing at or holding on the chart.

import { announce } from "../../shell/messages.js";
import { redraw } from "../../shell/redraw.js";
import { inTurn } from "../../shell/turns.js";
import { shownExam, trial } from "../answers.js";
import { changeStudents } from "../editing.js";
import { lineupOf } from "../model/identity.js";
import { nameOf } from "../model/roster.js";
import { keyOf, occupantsOf, placeName, placeOf } from "../model/seating.js";
import { courseOf, isRowShown, shownSitting, showSitting } from "../sittings.js";
import { store } from "../state.js";
import { layoutOf } from "./layout.js";

/** @import { Finding } from "../model/types.js" */
/** @import { Spot } from "./layout.js" */

const TALL = matchMedia("(width < 760px)");

export const hand = {
  search: "",
  /** The selected seat, by its key. */
  selected: /** @type {string | undefined} */ (undefined),
  /** The course whose seats stand out. */
  course: /** @type {string | undefined} */ (undefined),
  /** The student who is being moved. */
  held: /** @type {number | undefined} */ (undefined),
  /** The seat that they are held over. */
  target: /** @type {Spot | undefined} */ (undefined),
};

/** The class in which the held student's row counts. */
let lineup = {};

addEventListener("hashchange", letGo);

export function layout() {
  return layoutOf(store.value.rooms, TALL.matches ? 1.2 : 1.8);
}

export function selectedSpot() {
  return layout().byKey.get(hand.selected ?? "");
}

/**
 * Shows another sitting. Whoever was selected or held belongs to the one before.
 * @param {string | undefined} start
 */
export function turnTo(start) {
  if (start === shownSitting()?.start) return;
  showSitting(start);
  hand.selected = hand.course = undefined;
  letGo();
}

/** Who is on each seat in the sitting that is shown. */
export function occupants(exam = shownExam()) {
  return occupantsOf(exam, exam.timetable && shownSitting());
}

/**
 * A student's seat, if it is in the sitting that is shown.
 * @param {number} row
 */
export function spotOf(row) {
  const place = isRowShown(row) ? placeOf(store.value, row) : undefined;
  return place && layout().byKey.get(keyOf(place));
}

/** @param {Spot | undefined} spot */
export function rowOn(spot) {
  return spot && occupants().get(spot.key)?.row;
}

/** @param {Finding} finding */
export function spotsOf({ seats }) {
  return seats.flatMap(({ room, seat }) => layout().rooms[room]?.spots[seat] ?? []);
}

/** @param {number} row */
export function pickUp(row) {
  hand.held = row;
  lineup = lineupOf(store.value);
  announce(`Moving ${nameOf(store.value.roster, row)}. Choose a seat.`);
}

/**
 * Has the chart show the seating as it would be, with its violations.
 * @param {Spot | undefined} spot
 */
export function holdOver(spot) {
  if (hand.held === undefined || spot === hand.target) return;
  if (lineup !== lineupOf(store.value)) return letGo();
  hand.target = spot;
  trial.move = spot && { row: hand.held, ...spot.place };
  redraw();
}

/** @param {Spot | undefined} spot */
export function putDown(spot) {
  holdOver(spot);
  const { move } = trial;
  if (spot && move && lineup === lineupOf(store.value)) {
    changeStudents("move a student", { moveStudent: move });
    hand.selected = spot.key;
    announce(
      `${nameOf(store.value.roster, move.row)} is on ${placeName(store.value, spot.place)}.`,
    );
  }
  hand.held = hand.target = undefined;
  // The chart goes on showing the trial until the move is made, so that the student does not jump.
  inTurn(() => {
    if (trial.move === move) trial.move = undefined;
  });
}

export function letGo() {
  hand.held = hand.target = trial.move = undefined;
  redraw();
}

/**
 * What a screen reader says about a seat.
 * @param {Spot} spot
 */
export function describe(spot) {
  const exam = store.value;
  const there = occupants(exam).get(spot.key);
  const who =
    there?.row === undefined ? (there ? "spare" : "empty") : nameOf(exam.roster, there.row);
  const version = there?.place.version && `version ${there.place.version}`;
  const course = there?.row !== undefined && courseOf(there.row)?.name;
  return [placeName(exam, spot.place), who, course, version, ...(spot.seat.tags ?? [])]
    .filter(Boolean)
    .join(", ");
}
