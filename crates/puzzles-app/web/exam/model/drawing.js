// Changes to the seats of one room. Points are in the units of geometry.js, and seats are named by
// their labels. Cells may end up before row or column 1; `normalized` then moves them all.

import { boxRound, gap, geometryOf, nearest, tidy, withSeats } from "./geometry.js";
import { freeLabel, letters } from "./labels.js";

/** @import { Box, Point } from "../../shell/viewport.js" */
/** @import { Room, Seat } from "./types.js" */

/** Two seats closer than this would be drawn on top of each other. */
const LEAST_GAP = 0.8;

/**
 * The nearest place where a seat may be put.
 * @param {Room} room
 * @param {Point} point
 */
export function snapped(room, { x, y }) {
  const steps = geometryOf(room).isFree ? 4 : 1;
  return { x: Math.round(x * steps) / steps, y: Math.round(y * steps) / steps };
}

/**
 * The places in `box` where there is room for a new seat.
 * @param {Room} room
 * @param {Box} box
 */
export function freePlaces(room, { left, top, right, bottom }) {
  const { points } = geometryOf(room);
  const places = [];
  for (let y = top; y <= bottom; y++) {
    const inRow = points.filter((point) => Math.abs(point.y - y) < LEAST_GAP);
    for (let x = left; x <= right; x++) {
      if (nearest(inRow, { x, y }, LEAST_GAP) < 0) places.push({ x, y });
    }
  }
  return places;
}

/**
 * A new seat counts on from the nearest one in its row, or else starts a new row.
 * @param {Room} room
 * @param {Point[]} places
 */
export function withNewSeats(room, places) {
  const taken = new Set(room.seats.map((seat) => seat.label));
  const { points } = geometryOf(room);
  const place = placer(room, new Set());
  const rows = new Map(room.seats.map(({ cell, label }) => [cell?.[0], label]));
  const added = places.map((point) => {
    const where = place(point);
    const row = where.cell?.[0];
    const like =
      row === undefined
        ? room.seats[nearest(points, point, Infinity)].label
        : (rows.get(row) ?? `${newRowName(row, taken)}1`);
    const label = freeLabel(like, taken);
    taken.add(label);
    rows.set(row, label);
    return { label, ...where };
  });
  return withSeats(room, [...room.seats, ...added]);
}

/**
 * @param {number} row
 * @param {Set<string>} taken
 */
function newRowName(row, taken) {
  const names = new Set([...taken].map((label) => label.replace(/\d+$/, "")));
  let index = Math.min(Math.max(row - 1, 0), names.size);
  while (names.has(letters(index))) index++;
  return letters(index);
}

/**
 * @param {Room} room
 * @param {Set<string>} labels
 */
export function withoutSeats(room, labels) {
  const rest = room.seats.filter((seat) => !labels.has(seat.label));
  return rest.length === room.seats.length ? room : withSeats(room, rest);
}

/**
 * The room with some seats moved, or `undefined` if they would land on others.
 * @param {Room} room
 * @param {Set<string>} labels
 * @param {Point} by
 */
export function withSeatsMoved(room, labels, by) {
  const { points } = geometryOf(room);
  const staying = points.filter((_, index) => !labels.has(room.seats[index].label));
  const place = placer(room, labels);
  const seats = [];
  for (const [index, seat] of room.seats.entries()) {
    const to = { x: points[index].x + by.x, y: points[index].y + by.y };
    if (labels.has(seat.label) && nearest(staying, to, LEAST_GAP) >= 0) return undefined;
    seats.push(labels.has(seat.label) ? { ...seat, ...place(to, index) } : seat);
  }
  return withSeats(room, seats);
}

/**
 * Gives a function that says how a seat at a point is written. Where seats have both coordinates
 * and cells, the cell follows from the nearest seat that stays, so rules that count cells still hold.
 * @param {Room} room
 * @param {Set<string>} moving
 * @returns {(point: Point, movedSeat?: number) => Pick<Seat, "cell" | "position">}
 */
function placer(room, moving) {
  const { isFree, unit, points } = geometryOf(room);
  const staying = [...points.keys()].filter((index) => !moving.has(room.seats[index].label));
  const stayingPoints = staying.map((index) => points[index]);
  const taken = new Set(staying.map((index) => String(room.seats[index].cell)));
  return (point, movedSeat) => {
    if (!isFree) return { cell: [point.y, point.x] };
    /** @type {[number, number]} */
    const position = [tidy(point.x * unit), tidy(point.y * unit)];
    const isNudged = movedSeat !== undefined && gap(points[movedSeat], point) < 0.5;
    const beside = isNudged ? undefined : staying[nearest(stayingPoints, point, Infinity)];
    const anchor = beside ?? movedSeat ?? 0;
    const from = room.seats[anchor].cell;
    if (!from) return { position };
    const [down, right] = [point.y - points[anchor].y, point.x - points[anchor].x];
    /** @type {[number, number]} */
    const cell = [from[0] + Math.round(down), from[1] + Math.round(right)];
    while (taken.has(String(cell))) cell[1] += right < 0 ? -1 : 1;
    taken.add(String(cell));
    return { cell, position };
  };
}

/**
 * Opens a gap one seat wide, by moving everything past a line.
 * @param {Room} room
 * @param {"x" | "y"} axis
 * @param {number} at
 */
export function withAisle(room, axis, at) {
  const { points, unit } = geometryOf(room);
  const isPast = points.map((point) => point[axis] > at);
  if (!isPast.includes(true) || !isPast.includes(false)) return room;
  const [dx, dy] = axis === "x" ? [1, 0] : [0, 1];
  // A straight line cuts a curved row in two, but the row is still one row.
  const cellShift = geometryOf(room).isFree ? [0, dx] : [dy, dx];
  /** @type {(seat: Seat) => Seat} */
  const shifted = ({ cell, position, ...seat }) => ({
    ...seat,
    cell: cell && [cell[0] + cellShift[0], cell[1] + cellShift[1]],
    position: position && [tidy(position[0] + dx * unit), tidy(position[1] + dy * unit)],
  });
  const seats = room.seats.map((seat, index) => (isPast[index] ? shifted(seat) : seat));
  return withSeats(room, seats);
}

/**
 * The room with no cell before row or column 1, and how far its drawing has moved for that.
 * @param {Room} room
 */
export function normalized(room) {
  const cells = room.seats.flatMap(({ cell }) => (cell ? [{ x: cell[1], y: cell[0] }] : []));
  const { left, top } = boxRound(cells);
  const [x, y] = [Math.max(0, 1 - left), Math.max(0, 1 - top)];
  /** @type {(seat: Seat) => Seat} */
  const shifted = (seat) =>
    seat.cell ? { ...seat, cell: [seat.cell[0] + y, seat.cell[1] + x] } : seat;
  return {
    room: x || y ? withSeats(room, room.seats.map(shifted)) : room,
    shift: geometryOf(room).isFree ? { x: 0, y: 0 } : { x, y },
  };
}
