// What a press or a key does on the field.

import { announce, complain } from "../shell/messages.js";
import { redraw } from "../shell/redraw.js";
import { FIRST_SLOW, isSameCell, LARGE_MINE, OPEN, painted, SMALL_MINE, WALL } from "./drawing.js";
import { addGoal, ends, moveEnd, nearest, removeGoal } from "./ends.js";
import { factsOf } from "./readout.js";
import { store } from "./state.js";

/** @import { Cell } from "./drawing.js" */
/** @import { Drag, Point } from "../shell/gestures.js" */
/** @typedef {"mine" | "large" | "wall" | "slow" | "goal" | "erase" | "pan"} Tool */

export const tools = {
  /** @type {Tool} */
  current: "mine",
  /** The side of the brush for walls, slow ground and erasing. */
  breadth: 1,
  cost: 3,
  /**
   * The cell that the keys act on.
   * @type {Cell | undefined}
   */
  cursor: undefined,
  /**
   * The cell that the pointer or the cursor was last on.
   * @type {Cell | undefined}
   */
  pointed: undefined,
};

/** An end is picked up within this many pixels, however small its cell. */
const GRIP = 14;

/** @type {Record<string, Cell>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/**
 * @param {number} row
 * @param {number} col
 * @returns {Cell}
 */
function onField(row, col) {
  const [height, width] = store.value.size;
  return [Math.max(1, Math.min(height, row)), Math.max(1, Math.min(width, col))];
}

/** @param {Point} point */
const cellAt = ({ x, y }) => onField(Math.floor(y) + 1, Math.floor(x) + 1);

/**
 * @param {Cell} from
 * @param {Cell} to
 * @param {unknown} [gesture]
 */
function paint(from, to, gesture) {
  const { current, cost } = tools;
  if (current === "pan") return;
  if (current === "goal") return addGoal(to);
  const known = store.value.costs;
  const costs = current === "slow" && !known.includes(cost) ? [...known, cost] : known;
  const slow = FIRST_SLOW + costs.indexOf(cost);
  const byte = { mine: SMALL_MINE, large: LARGE_MINE, wall: WALL, erase: OPEN, slow }[current];
  if (byte > 255) return complain("The field already has as many different costs as it can hold.");
  const breadth = current === "mine" || current === "large" ? 1 : tools.breadth;
  store.set(painted({ ...store.value, costs }, from, to, byte, breadth), "paint", gesture);
}

/** @param {Point} point */
function isOnField({ x, y }) {
  const [height, width] = store.value.size;
  return x >= 0 && y >= 0 && x < width && y < height;
}

/**
 * A finger leaves the canvas as soon as it is lifted, so its cell stays the pointed one.
 * @param {Point | undefined} point
 */
export function hover(point) {
  if (!point) return;
  const cell = isOnField(point) ? cellAt(point) : undefined;
  if (String(cell) === String(tools.pointed)) return;
  tools.pointed = cell;
  redraw();
}

/**
 * @param {Point} point
 * @param {number} scale Pixels for each cell.
 * @returns {Drag | undefined}
 */
export function press(point, scale) {
  tools.cursor = undefined;
  hover(point);
  const gesture = {};
  const { index: end, distance } = nearest(ends(), [point.y + 0.5, point.x + 0.5]);
  if (distance <= Math.max(0.6, GRIP / scale)) {
    /** @param {Point} to */
    const drag = (to) => {
      tools.pointed = cellAt(to);
      moveEnd(end, tools.pointed, gesture);
    };
    return { move: drag, tap: () => tools.current === "erase" && removeGoal(end) };
  }
  if (tools.current === "pan" || !isOnField(point)) return undefined;
  let last = cellAt(point);
  /** @param {Point} to */
  const move = (to) => {
    tools.pointed = cellAt(to);
    paint(last, tools.pointed, gesture);
    last = tools.pointed;
  };
  return tools.current === "goal" ? { tap: move } : { move, tap: move };
}

/**
 * Returns whether it has used the key.
 * @param {KeyboardEvent} event
 */
export function key(event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return false;
  const { start, goals } = store.value;
  const here = tools.cursor ?? start;
  const [arrow, name] = [ARROWS[event.key], event.key.toLowerCase()];
  const stride = event.shiftKey ? 10 : 1;
  if (name === " " || name === "enter") paint(here, here);
  else if (name === "s") moveEnd(0, here);
  else if (name === "g" && event.shiftKey) addGoal(here);
  else if (name === "g") moveEnd(1 + nearest(goals, here).index, here);
  else if (name === "delete" || name === "backspace") {
    removeGoal(1 + goals.findIndex((goal) => isSameCell(goal, here)));
  } else if (!arrow) return false;
  tools.cursor = arrow ? onField(here[0] + arrow[0] * stride, here[1] + arrow[1] * stride) : here;
  tools.pointed = tools.cursor;
  announce(factsOf(tools.cursor).join(", "));
  return true;
}
