// Draws floors and seats, for both the room editor and the seating chart. Everything is in pixels.
// Each state has a shape or a letter of its own as well as a colour.

import { colour } from "../../shell/theme.js";
import { grown } from "../model/geometry.js";

/** @import { Box, Point, Viewport } from "../../shell/viewport.js" */
/** @import { Seat } from "../model/types.js" */
/** @typedef {CanvasRenderingContext2D} Context */

/** Half the side of a seat, in units. */
const HALF = 0.41;

/** The pixels for each unit from which a seat has room for text. */
export const TEXT_SCALE = 17;

/** The units of floor round the outer seats' centres. */
export const FLOOR_MARGIN = 1.5;

/**
 * @param {Context} context
 * @param {string} text
 * @param {Point} at Its centre.
 * @param {{ size: number, width: number, ink?: string, weight?: number }} look Text that is much too
 *   wide is cut, and the rest is squeezed.
 */
export function paintText(context, text, { x, y }, { size, width, ink = "--text", weight = 500 }) {
  const most = Math.max(3, Math.floor(width / (size * 0.45)));
  const shown = text.length > most ? `${[...text].slice(0, most - 1).join("")}…` : text;
  context.font = `${weight} ${Math.round(size)}px system-ui, sans-serif`;
  context.fillStyle = colour(ink);
  context.textAlign = "center";
  context.textBaseline = "middle";
  context.fillText(shown, x, y + size * 0.05, width);
}

/**
 * A rounded box.
 * @param {Context} context
 * @param {Box} box
 * @param {{ radius: number, fill?: string, line?: string, width?: number, isDashed?: boolean }} look
 */
export function paintBox(context, { left, top, right, bottom }, look) {
  context.beginPath();
  context.roundRect(left, top, right - left, bottom - top, look.radius);
  if (look.fill) {
    context.fillStyle = colour(look.fill);
    context.fill();
  }
  if (look.line) stroke(context, look.line, look.width ?? 1, look.isDashed);
}

/**
 * @param {Context} context
 * @param {Point} from
 * @param {Point} to
 * @param {{ line: string, width: number, isDashed?: boolean }} look
 */
export function paintLine(context, from, to, { line, width, isDashed }) {
  context.beginPath();
  context.moveTo(from.x, from.y);
  context.lineTo(to.x, to.y);
  stroke(context, line, width, isDashed);
}

/**
 * @param {Context} context
 * @param {string} token
 * @param {number} width
 * @param {boolean} [isDashed]
 */
function stroke(context, token, width, isDashed) {
  context.strokeStyle = colour(token);
  context.lineWidth = width;
  context.setLineDash(isDashed ? [4, 3] : []);
  context.stroke();
}

/**
 * @param {Viewport} viewport
 * @param {Box} box
 * @returns {Box}
 */
export function onScreen(viewport, { left, top, right, bottom }) {
  const from = viewport.toScreen({ x: left, y: top });
  const to = viewport.toScreen({ x: right, y: bottom });
  return { left: from.x, top: from.y, right: to.x, bottom: to.y };
}

/**
 * The floor of a room, with a board on the side that is its front.
 * @param {Context} context
 * @param {Viewport} viewport
 * @param {Box} seats Round the centres of its seats, in units.
 * @param {"top" | "bottom" | undefined} front Numbered places have none.
 */
export function paintFloor(context, viewport, seats, front) {
  const { scale } = viewport;
  const floor = onScreen(viewport, grown(seats, FLOOR_MARGIN));
  paintBox(context, floor, { radius: Math.min(14, scale / 2), fill: "--surface", line: "--line" });
  if (!front) return;
  const x = (floor.left + floor.right) / 2;
  const y = front === "top" ? floor.top + scale * 0.5 : floor.bottom - scale * 0.5;
  const [across, down] = [(floor.right - floor.left) / 6, Math.min(10, scale * 0.3)];
  const board = { left: x - across, right: x + across, top: y - down, bottom: y + down };
  paintBox(context, board, { radius: down, fill: "--sunken" });
  if (scale < TEXT_SCALE) return;
  paintText(context, "Front", { x, y }, { size: 10, width: 2 * across, ink: "--muted" });
}

/**
 * @param {Point} centre
 * @param {number} half
 * @returns {Box}
 */
export function squareAt({ x, y }, half) {
  return { left: x - half, top: y - half, right: x + half, bottom: y + half };
}

/**
 * A seat with no text, crossed out if it is broken.
 * @param {Context} context
 * @param {Point} at
 * @param {number} scale
 * @param {Seat} seat
 * @param {{ fill?: string, line?: string, isDashed?: boolean }} look
 */
export function paintSeat(context, at, scale, seat, look) {
  const isBroken = seat.tags?.includes("broken");
  const square = squareAt(at, HALF * scale);
  paintBox(context, square, { radius: scale * 0.18, width: scale < 10 ? 0.5 : 1, ...look });
  if (!isBroken) return;
  const { left, top, right, bottom } = grown(square, -scale * 0.2);
  const cross = { line: "--muted", width: 1.5 };
  paintLine(context, { x: left, y: top }, { x: right, y: bottom }, cross);
  paintLine(context, { x: right, y: top }, { x: left, y: bottom }, cross);
}

/**
 * The first letters of a seat's tags, on its top right corner.
 * @param {Context} context
 * @param {Point} at
 * @param {number} scale
 * @param {Seat} seat
 */
export function paintTags(context, at, scale, { tags = [] }) {
  const shown = tags.filter((tag) => tag !== "broken").slice(0, 3);
  for (const [index, tag] of shown.entries()) {
    paintBadge(context, at, scale, { x: 1 - index, y: -1 }, markOf(tag), "--muted");
  }
}

/** @param {string} tag */
export function markOf(tag) {
  return ([...tag][0] ?? "").toUpperCase();
}

/**
 * A small disc with one character, on the edge of a seat.
 * @param {Context} context
 * @param {Point} at
 * @param {number} scale
 * @param {Point} corner From -1 to 1 each way.
 * @param {string} mark
 * @param {string} fill
 */
export function paintBadge(context, at, scale, corner, mark, fill) {
  const radius = Math.min(8, scale * 0.19);
  const centre = { x: at.x + corner.x * scale * 0.35, y: at.y + corner.y * scale * 0.37 };
  paintBox(context, squareAt(centre, radius), { radius, fill });
  if (radius < 4.5) return;
  paintText(context, mark, centre, {
    size: radius * 1.4,
    width: radius * 2,
    ink: "--surface",
    weight: 700,
  });
}

/**
 * A ring round a seat. It stays large enough to be found when the seats are tiny.
 * @param {Context} context
 * @param {Point} at
 * @param {number} scale
 * @param {{ line: string, width: number, isDashed?: boolean }} look
 */
export function paintRing(context, at, scale, look) {
  const half = Math.max(5, HALF * scale + look.width / 2);
  paintBox(context, squareAt(at, half), { radius: Math.max(3, scale * 0.22), ...look });
}
