// Where the seats of a room are drawn. One unit is the distance between two neighbouring seats.

/** @import { Box, Point } from "../../shell/viewport.js" */
/** @import { Room, Seat } from "./types.js" */

/**
 * @typedef {object} Geometry
 * @property {boolean} isFree Whether the seats lie at coordinates, and not on a grid.
 * @property {number} unit One unit, in the room's own coordinates.
 * @property {Point[]} points The centre of each seat.
 * @property {Box} box Round the centres.
 */

const MOST_SAMPLES = 200;

/** @type {WeakMap<Seat[], Geometry>} */
const known = new WeakMap();

/** @param {Room} room */
export function geometryOf({ seats }) {
  return known.get(seats) ?? measure(seats);
}

/**
 * The room with other seats. It keeps its unit, so that the drawing does not jump while it is edited.
 * @param {Room} room
 * @param {Seat[]} seats
 * @returns {Room}
 */
export function withSeats(room, seats) {
  const changed = { ...room, seats };
  keepUnit(room, changed);
  return changed;
}

/**
 * @param {Room} before
 * @param {Room} after
 */
export function keepUnit(before, after) {
  if (after.seats !== before.seats) measure(after.seats, geometryOf(before).unit);
}

/**
 * @param {Seat[]} seats
 * @param {number} [earlierUnit]
 * @returns {Geometry}
 */
function measure(seats, earlierUnit) {
  const isFree = seats.length > 0 && seats.every((seat) => seat.position);
  const raw = seats.map(({ cell = [1, 1], position }) =>
    isFree && position ? { x: position[0], y: position[1] } : { x: cell[1], y: cell[0] },
  );
  const unit = isFree ? (earlierUnit ?? usualGap(raw)) : 1;
  const points = raw.map(({ x, y }) => ({ x: x / unit, y: y / unit }));
  const geometry = { isFree, unit, points, box: boxRound(points) };
  known.set(seats, geometry);
  return geometry;
}

/**
 * A low quantile of the distance to the nearest seat, so that one odd pair does not shrink them all.
 * @param {Point[]} points
 */
function usualGap(points) {
  const step = Math.ceil(points.length / MOST_SAMPLES);
  const gaps = points
    .filter((_, index) => index % step === 0)
    .map((a) => points.reduce((least, b) => Math.min(least, gap(a, b) || Infinity), Infinity))
    .filter(Number.isFinite)
    .sort((a, b) => a - b);
  return gaps[Math.floor(gaps.length / 10)] ?? 1;
}

/**
 * @param {Point} a
 * @param {Point} b
 */
export function gap(a, b) {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

/**
 * @param {Point[]} points
 * @returns {Box}
 */
export function boxRound(points) {
  const { x, y } = points[0] ?? { x: 1, y: 1 };
  const box = { left: x, top: y, right: x, bottom: y };
  for (const { x, y } of points) {
    [box.left, box.right] = [Math.min(box.left, x), Math.max(box.right, x)];
    [box.top, box.bottom] = [Math.min(box.top, y), Math.max(box.bottom, y)];
  }
  return box;
}

/**
 * @param {Box} box
 * @param {number} by
 * @returns {Box}
 */
export function grown({ left, top, right, bottom }, by) {
  return { left: left - by, top: top - by, right: right + by, bottom: bottom + by };
}

/**
 * @param {Box} box
 * @param {Point} point
 */
export function contains({ left, top, right, bottom }, { x, y }) {
  return left <= x && x <= right && top <= y && y <= bottom;
}

/**
 * The index of the nearest point within `reach`, or -1.
 * @param {Point[]} points
 * @param {Point} to
 * @param {number} [reach]
 */
export function nearest(points, to, reach = 0.65) {
  return cheapest(points, (point) => (gap(point, to) <= reach ? gap(point, to) : Infinity));
}

/** @type {Record<string, Point | undefined>} */
export const ARROWS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/**
 * The index of the point that an arrow key leads to, or -1. Going straight counts for more than
 * being near, so that the cursor crosses an aisle and stays in its row.
 * @param {Point[]} points
 * @param {Point} from
 * @param {Point} direction
 */
export function nextToward(points, from, direction) {
  return cheapest(points, ({ x, y }) => {
    const ahead = (x - from.x) * direction.x + (y - from.y) * direction.y;
    const aside = Math.abs((x - from.x) * direction.y - (y - from.y) * direction.x);
    return ahead > 0.3 && aside <= 2 * ahead ? ahead + 3 * aside : Infinity;
  });
}

/**
 * @param {Point[]} points
 * @param {(point: Point) => number} costOf
 */
function cheapest(points, costOf) {
  let [best, least] = [-1, Infinity];
  points.forEach((point, index) => {
    const cost = costOf(point);
    if (cost < least) [best, least] = [index, cost];
  });
  return best;
}

/**
 * A coordinate without the noise of its arithmetic.
 * @param {number} value
 */
export function tidy(value) {
  return Math.round(value * 1e6) / 1e6;
}

/**
 * @param {import("./types.js").Room} room
 * @param {import("./types.js").Settings} settings
 */
export const frontOf = (room, settings) =>
  room.front ?? settings.front ?? room["drawn-front"] ?? "top";
