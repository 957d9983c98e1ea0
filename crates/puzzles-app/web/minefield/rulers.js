// The numbers of the rows and the columns, as messages name them. They stay in view as the field moves.

import { colour } from "../shell/theme.js";

/** @import { Drawing } from "./drawing.js" */
/** @import { Viewport } from "../shell/viewport.js" */

/** The pixels that a fitted field leaves free, for the rulers and for the tools above them. */
export const MARGIN = { x: 36, y: 78 };
const DIGIT_WIDTH = 7;
const LINE_HEIGHT = 14;
const GAP = 5;

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Viewport} viewport
 * @param {Drawing["size"]} size
 */
export function paintRulers(context, viewport, [height, width]) {
  const { scale, visible } = viewport;
  const corner = viewport.toScreen({ x: 0, y: 0 });
  const left = Math.max(corner.x, MARGIN.x) - GAP;
  const top = Math.max(corner.y, MARGIN.y) - GAP - LINE_HEIGHT / 2;
  Object.assign(context, { font: "11px system-ui, sans-serif", lineWidth: 4 });
  Object.assign(context, { strokeStyle: colour("--page"), fillStyle: colour("--muted") });
  /** @type {(number: number, x: number, y: number) => void} */
  const write = (number, x, y) => {
    context.strokeText(String(number), x, y);
    context.fillText(String(number), x, y);
  };

  context.textAlign = "center";
  const colRoom = (String(width).length + 1) * DIGIT_WIDTH;
  for (const col of labelled(visible.left, Math.min(width, visible.right), colRoom / scale)) {
    const x = corner.x + (col - 0.5) * scale;
    if (x > left) write(col, x, top);
  }
  context.textAlign = "right";
  const rowRoom = LINE_HEIGHT / scale;
  for (const row of labelled(visible.top, Math.min(height, visible.bottom), rowRoom)) {
    const y = corner.y + (row - 0.5) * scale;
    if (y > top + LINE_HEIGHT / 2) write(row, left, y);
  }
}

/**
 * The round numbers from `first` to `last` that lie at least `room` apart. Where they would be many,
 * they get twice that.
 * @param {number} first
 * @param {number} last
 * @param {number} room
 */
function labelled(first, last, room) {
  const least = room <= 1 ? 1 : 2 * room;
  const power = 10 ** Math.floor(Math.log10(least));
  const step = power * ([1, 2, 5].find((lead) => lead * power >= least) ?? 10);
  const numbers = [];
  for (
    let own = Math.max(1, Math.floor(first / step)) * step;
    own <= Math.ceil(last);
    own += step
  ) {
    numbers.push(own);
  }
  return numbers;
}
