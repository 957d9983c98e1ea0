// What each drawing tool does to the part of the room that is tapped or swept. Whatever changes
// the room here must be called in its turn.

import { announce, complain } from "../../shell/messages.js";
import { counted } from "../../shell/wording.js";
import { apply, edited } from "../editing.js";
import * as drawing from "../model/drawing.js";
import { boxRound, contains, geometryOf, grown, nearest } from "../model/geometry.js";
import { store } from "../state.js";
import { selectedLabels, selectSeats, shownRoom } from "./selection.js";

/** @import { Point } from "../../shell/viewport.js" */
/** @import { Room } from "../model/types.js" */
/** @typedef {"select" | "add" | "erase" | "aisle" | "tag" | "pan"} Tool */

/** One sweep adds no more than this many seats each way. */
const LONGEST_SWEEP = 100;

export const tools = {
  /** @type {Tool} */
  current: "select",
  tag: "left",
  /**
   * Told how far the drawing has moved, when it has grown past its first row or column.
   * @type {(shift: Point) => void}
   */
  onShift: () => {},
};

/** @param {Tool} tool */
export function takeTool(tool) {
  tools.current = tool;
  selectSeats([]);
}

/**
 * @param {Room} changed
 * @param {string} label
 */
async function draw(changed, label) {
  const { room, shift } = drawing.normalized(changed);
  await apply(label, { setRoom: { index: shownRoom().index, room } });
  if (shift.x || shift.y) tools.onShift(shift);
}

/**
 * The seats that a sweep touches, or the one under a tap.
 * @param {Point} from
 * @param {Point} to
 */
export function sweptLabels(from, to) {
  const { room } = shownRoom();
  const { points } = geometryOf(room);
  const [box, tapped] = [grown(boxRound([from, to]), 0.4), nearest(points, to)];
  const swept = room.seats.filter((_, at) =>
    from === to ? at === tapped : contains(box, points[at]),
  );
  return new Set(swept.map((seat) => seat.label));
}

/**
 * Where a sweep would add seats.
 * @param {Point} from
 * @param {Point} to
 */
export function sweptPlaces(from, to) {
  const { room } = shownRoom();
  const start = drawing.snapped(room, from);
  /** @param {number} length */
  const steps = (length) => Math.max(-LONGEST_SWEEP, Math.min(LONGEST_SWEEP, Math.round(length)));
  const end = { x: start.x + steps(to.x - start.x), y: start.y + steps(to.y - start.y) };
  return drawing.freePlaces(room, boxRound([start, end]));
}

/**
 * The line between two columns or two rows that is nearest to a point.
 * @param {Point} point
 * @returns {{ axis: "x" | "y", at: number }}
 */
export function aisleAt(point) {
  const { points } = geometryOf(shownRoom().room);
  const seat = points[nearest(points, point, Infinity)] ?? point;
  const axis = Math.abs(point.x - seat.x) >= Math.abs(point.y - seat.y) ? "x" : "y";
  return { axis, at: seat[axis] + (point[axis] < seat[axis] ? -0.5 : 0.5) };
}

/**
 * @param {Point} from
 * @param {Point} to The same object as `from` for a tap.
 * @param {boolean} isAdding Whether Shift is held.
 */
export async function applyTool(from, to, isAdding) {
  const { room } = shownRoom();
  const swept = sweptLabels(from, to);
  if (tools.current === "select") {
    const before = isAdding ? selectedLabels() : new Set();
    const isUndoing = [...swept].every((label) => before.has(label));
    selectSeats([...before, ...swept].filter((label) => !(isUndoing && swept.has(label))));
    announce(`${counted(selectedLabels().size, "seat")} selected`);
  } else if (tools.current === "add") {
    const places = sweptPlaces(from, to);
    if (places.length > 0) await draw(drawing.withNewSeats(room, places), "add seats");
    announce(`${counted(places.length, "seat")} added`);
  } else if (tools.current === "erase") {
    await removeSeats(swept);
  } else if (tools.current === "aisle") {
    const { axis, at } = aisleAt(to);
    await draw(drawing.withAisle(room, axis, at), "add an aisle");
  } else if (tools.current === "tag") {
    // Only the engine knows how a typed tag is spelled, and so whether some seat lacks it.
    const { document } = await edited(store.value, tagging(swept, tools.tag, true));
    const isOn = tagCount(document.rooms[shownRoom().index]) > tagCount(room);
    await apply("tag seats", tagging(swept, tools.tag, isOn));
    announce(`${tools.tag} ${isOn ? "on" : "off"}`);
  }
}

/** @param {Room} room */
const tagCount = ({ seats }) => seats.flatMap((seat) => seat.tags ?? []).length;

/**
 * The edit that tags seats of the room that is shown.
 * @param {Set<string>} labels
 * @param {string} text
 * @param {boolean} isOn
 */
export function tagging(labels, text, isOn) {
  const { index, room } = shownRoom();
  const seats = [...room.seats.keys()].filter((at) => labels.has(room.seats[at].label));
  return { setTags: { index, seats, text, isOn } };
}

/** @param {Set<string>} labels */
export async function removeSeats(labels) {
  await draw(drawing.withoutSeats(shownRoom().room, labels), "remove seats");
  announce(`${counted(labels.size, "seat")} removed`);
}

/**
 * Resolves to whether they moved.
 * @param {Point} by
 */
export async function moveSelection(by) {
  const labels = selectedLabels();
  if (labels.size === 0 || (!by.x && !by.y)) return false;
  const moved = drawing.withSeatsMoved(shownRoom().room, labels, by);
  if (moved) await draw(moved, "move seats");
  else complain("Other seats are in the way.");
  return Boolean(moved);
}
