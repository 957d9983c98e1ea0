// The field that the part opens with.

import { FIRST_SLOW, LARGE_MINE, openGround, painted, SMALL_MINE, WALL } from "./drawing.js";

/** @import { Cell, Drawing } from "./drawing.js" */

/** @type {[byte: number, breadth: number, from: Cell, to?: Cell][]} */
const STROKES = [
  [FIRST_SLOW, 5, [17, 19], [20, 24]],
  [WALL, 1, [1, 12], [14, 12]],
  [WALL, 1, [11, 28], [24, 28]],
  [LARGE_MINE, 1, [7, 20]],
  [LARGE_MINE, 1, [20, 8]],
  [SMALL_MINE, 1, [9, 5]],
  [SMALL_MINE, 1, [13, 17]],
  [SMALL_MINE, 1, [4, 29]],
  [SMALL_MINE, 1, [14, 33]],
];

/** @returns {Drawing} */
export function example() {
  /** @type {Drawing} */
  const ground = { ...openGround(24, 36), costs: [3], start: [3, 3], goals: [[22, 34]] };
  return STROKES.reduce(
    (drawing, [byte, breadth, from, to = from]) => painted(drawing, from, to, byte, breadth),
    ground,
  );
}
