// Who sits where, looked up for drawing.

import { memo } from "../../shell/query.js";

/** @import { Document, Place, Room, Sitting } from "./types.js" */

/** @param {Place} place */
export function keyOf({ room, seat }) {
  return `${room}\n${seat}`;
}

/**
 * @param {Document} exam
 * @param {Place} place
 */
export function placeName({ rooms }, { room, seat }) {
  return rooms.length === 1 && rooms[0].name === room ? seat : `${seat} in ${room}`;
}

/** @type {(rooms: Room[]) => Set<string>} */
const keysOf = memo(
  (rooms) =>
    new Set(
      rooms.flatMap(({ name, seats }) => seats.map((s) => keyOf({ room: name, seat: s.label }))),
    ),
);

/**
 * A student's place, unless they have none or its seat is gone.
 * @param {Document} exam
 * @param {number} row
 */
export function placeOf({ rooms, seats }, row) {
  const place = seats[row];
  return place && keysOf(rooms).has(keyOf(place)) ? place : undefined;
}

/** @type {(exam: Document) => number[]} */
export const unseatedRows = memo((exam) =>
  [...exam.roster.rows.keys()].filter((row) => !placeOf(exam, row)),
);

/** @param {Document} exam */
export function hasSeats(exam) {
  return exam.seats.some(Boolean);
}

/**
 * Who is on each seat in use, by `keyOf`. A spare seat has no row. A period has to say which sitting
 * is meant.
 * @type {(exam: Document, sitting?: Sitting) => Map<string, { place: Place, row?: number }>}
 */
export const occupantsOf = memo((exam, sitting) => {
  const { seats, timetable } = exam;
  const rows = timetable ? (sitting?.rows ?? []) : [...seats.keys()];
  const students = rows.flatMap((row) => (seats[row] ? [{ place: seats[row], row }] : []));
  const all = [...sparesOf(exam, sitting).map((place) => ({ place })), ...students];
  return new Map(all.map((occupant) => [keyOf(occupant.place), occupant]));
});

/**
 * @param {Document} exam
 * @param {Sitting | undefined} sitting
 */
export function sparesOf({ spares }, sitting) {
  return spares.filter((spare) => spare.sitting === sitting?.start);
}
