// The canvas on which a room is drawn, by pointer or by keyboard.

import { announce } from "../../shell/messages.js";
import { Viewport } from "../../shell/viewport.js";
import { FLOOR_MARGIN } from "../chart/paint.js";
import { act } from "../editing.js";
import { snapped } from "../model/drawing.js";
import { ARROWS, geometryOf, grown, nearest, nextToward } from "../model/geometry.js";
import { paintEditor } from "./paint.js";
import { selectedLabels, selectSeats, shownRoom } from "./selection.js";
import { applyTool, moveSelection, removeSeats, sweptLabels, takeTool, tools } from "./tools.js";

/** @import { Drag, Point } from "../../shell/viewport.js" */

/** @type {import("./paint.js").Hand} */
const hand = {};

export const editor = new Viewport({
  label:
    "The room. Arrow keys go from seat to seat, Enter uses the tool, Shift with an arrow selects, " +
    "Alt with an arrow moves the selection, and Delete removes it.",
  bounds: () => grown(geometryOf(shownRoom().room).box, FLOOR_MARGIN),
  draw: (context, viewport) => paintEditor(context, viewport, hand),
  press,
  hover(point) {
    hand.hover = point;
    editor.repaint();
  },
  key,
});

/** How far the drawing has moved in all. */
let drift = { x: 0, y: 0 };

tools.onShift = ({ x, y }) => {
  drift = step(drift, { x, y });
  editor.pan(-x * editor.scale, -y * editor.scale);
  hand.cursor &&= { x: hand.cursor.x + x, y: hand.cursor.y + y };
};

/**
 * Gives a function that says where a point of the drawing is by then. An earlier stroke may move the
 * whole drawing while this one is under way or waits for its turn.
 * @param {Point} point
 */
function anchored(point) {
  const fixed = { x: point.x - drift.x, y: point.y - drift.y };
  return () => step(fixed, drift);
}

/**
 * @param {Point} point
 * @param {PointerEvent} event
 * @returns {Drag | undefined}
 */
function press(point, { shiftKey }) {
  if (tools.current === "pan") return undefined;
  hand.cursor = undefined;
  const from = anchored(point);
  const isMoving = () => {
    const at = from();
    const [label] = sweptLabels(at, at);
    return tools.current === "select" && !shiftKey && selectedLabels().has(label);
  };
  /** @param {Point} to */
  const offset = (to) => snapped(shownRoom().room, { x: to.x - from().x, y: to.y - from().y });
  const cancel = () =>
    Object.assign(hand, { sweep: undefined, offset: undefined, hover: undefined });
  return {
    tap: () =>
      act(() => {
        const at = from();
        return applyTool(at, at, shiftKey);
      }),
    move(to) {
      cancel();
      Object.assign(hand, isMoving() ? { offset: offset(to) } : { sweep: [from(), to], hover: to });
    },
    end(point) {
      cancel();
      const to = anchored(point);
      act(() => (isMoving() ? moveSelection(offset(to())) : applyTool(from(), to(), shiftKey)));
    },
    cancel,
  };
}

/** @param {KeyboardEvent} event */
function key(event) {
  const action = actionOf(event);
  if (action) act(action);
  return Boolean(action);
}

/**
 * @param {KeyboardEvent} event
 * @returns {(() => unknown) | undefined}
 */
function actionOf({ key, altKey, shiftKey, ctrlKey, metaKey }) {
  const direction = ARROWS[key];
  if (direction) return () => (altKey ? nudge(direction) : moveCursor(direction, shiftKey));
  if (key === "Enter" || key === " ") return () => useToolAtCursor(shiftKey);
  if (key === "Delete" || key === "Backspace") return () => removeSeats(selectedLabels());
  if (key === "a" && (ctrlKey || metaKey)) {
    return () => selectSeats(shownRoom().room.seats.map((seat) => seat.label));
  }
  return key === "Escape" ? () => takeTool("select") : undefined;
}

/** @param {Point} direction */
async function nudge(direction) {
  if (await moveSelection(direction)) hand.cursor &&= step(hand.cursor, direction);
}

/** @param {boolean} isShifted */
async function useToolAtCursor(isShifted) {
  if (!hand.cursor) return;
  // An aisle goes to the right of the cursor, or with Shift behind it.
  const side = isShifted ? { x: 0, y: 0.3 } : { x: 0.3, y: 0 };
  const at = tools.current === "aisle" ? step(hand.cursor, side) : hand.cursor;
  await applyTool(at, at, true);
}

/** @type {(from: Point, by: Point) => Point} */
const step = (from, by) => ({ x: from.x + by.x, y: from.y + by.y });

/**
 * @param {Point} direction
 * @param {boolean} isSelecting
 */
function moveCursor(direction, isSelecting) {
  const { room } = shownRoom();
  const { points } = geometryOf(room);
  const from = hand.cursor;
  let to = points[0] ?? { x: 1, y: 1 };
  if (from && tools.current === "add") to = step(from, direction);
  else if (from) to = points[nextToward(points, from, direction)] ?? from;
  hand.cursor = to;
  editor.reveal(to);
  if (isSelecting) selectSeats([...selectedLabels(), ...sweptLabels(from ?? to, to)]);
  const seat = room.seats[nearest(points, to)];
  const state = seat && selectedLabels().has(seat.label) ? ["selected"] : [];
  announce(seat ? [seat.label, ...(seat.tags ?? []), ...state].join(", ") : "No seat");
}
