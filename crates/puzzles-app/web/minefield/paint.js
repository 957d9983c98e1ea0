// Draws the field: the picture of the ground, and marks on top of it.

import { colour } from "../shell/theme.js";
import { heatMap } from "./distances.js";
import { FIRST_SLOW, isMine, SMALL_MINE, WALL } from "./drawing.js";
import { chosenGoal } from "./ends.js";
import { groundPicture, isSafe } from "./ground.js";
import { paintRulers } from "./rulers.js";
import { minesToClear, shownRoute, store } from "./state.js";
import { tools } from "./tools.js";

/** @import { Cell, Drawing } from "./drawing.js" */
/** @import { Viewport } from "../shell/viewport.js" */

/** Cells at least this many pixels wide get grid lines and symbols. */
const LEGIBLE = 11;

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Viewport} viewport
 */
export function paintField(context, viewport) {
  const { size, hazards, start, goals } = store.value;
  const routed = shownRoute();
  const { scale } = viewport;
  const corner = viewport.toScreen({ x: 0, y: 0 });
  /** @type {[number, number, number, number]} */
  const whole = [corner.x, corner.y, size[1] * scale, size[0] * scale];
  context.imageSmoothingEnabled = scale < 1;
  context.drawImage(groundPicture(store.value, routed?.safe, heatMap()), ...whole);
  context.strokeStyle = colour("--line-strong");
  context.strokeRect(...whole);
  Object.assign(context, { textAlign: "center", textBaseline: "middle", lineJoin: "round" });
  const pen = new Pen(context, viewport);
  if (scale >= LEGIBLE) paintCells(pen, routed?.safe);
  for (const hazard of hazards) pen.hazard(hazard);
  paintRulers(context, viewport, size);
  context.textAlign = "center";

  const answer = minesToClear();
  pen.frames(routed?.answer.mines ?? [], "--accent");
  pen.line(answer?.path ?? [], "--good", [6, 6]);
  for (const mine of answer?.clear ?? []) pen.badge(mine, "×", "--good", 7);
  pen.line(routed?.answer.path ?? [], "--accent", []);
  pen.badge(start, "S", "--accent", 10);
  const chosen = chosenGoal();
  for (const [index, goal] of goals.entries()) {
    const label = goals.length > 1 ? String(index + 1) : "G";
    const isPassedOver = chosen !== undefined && chosen !== index + 1;
    pen.badge(goal, label, isPassedOver ? "--muted" : "--accent", 10);
    if (chosen === index + 1) pen.ring(goal, "--accent", 10);
  }
  if (tools.cursor && document.activeElement === viewport.canvas)
    pen.frames([tools.cursor], "--accent");
}

/**
 * The grid, and a symbol on each cell in view, so that nothing is told by colour alone.
 * @param {Pen} pen
 * @param {Uint8Array} [safe]
 */
function paintCells({ context, viewport }, safe) {
  const { size, cells } = store.value;
  const { scale, visible } = viewport;
  context.font = `600 ${scale * 0.62}px system-ui, sans-serif`;
  context.strokeStyle = colour("--line");
  context.lineWidth = 0.5;
  for (
    let row = Math.max(0, Math.floor(visible.top));
    row < Math.min(size[0], visible.bottom);
    row++
  ) {
    for (
      let col = Math.max(0, Math.floor(visible.left));
      col < Math.min(size[1], visible.right);
      col++
    ) {
      const { x, y } = viewport.toScreen({ x: col, y: row });
      const byte = cells[row * size[1] + col];
      const isUnsafe = !isSafe(safe, size[1], row, col);
      const onGround = isUnsafe ? "·" : byte >= FIRST_SLOW ? "~" : "";
      const symbol = isMine(byte) ? "✱#"[byte - SMALL_MINE] : byte === WALL ? "" : onGround;
      context.strokeRect(x, y, scale, scale);
      context.fillStyle = colour(isMine(byte) ? "--surface" : "--muted");
      if (symbol) context.fillText(symbol, x + scale / 2, y + scale / 2);
    }
  }
}

/** Draws marks on cells. They stay large enough to see, however small the cells are. */
class Pen {
  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Viewport} viewport
   */
  constructor(context, viewport) {
    this.context = context;
    this.viewport = viewport;
  }

  /** @param {Cell} cell */
  centre([row, col]) {
    return this.viewport.toScreen({ x: col - 0.5, y: row - 0.5 });
  }

  /**
   * @param {Cell[]} cells
   * @param {string} token
   */
  frames(cells, token) {
    const side = Math.max(this.viewport.scale, 4);
    Object.assign(this.context, { strokeStyle: colour(token), lineWidth: Math.min(2.5, side / 3) });
    for (const { x, y } of cells.map((cell) => this.centre(cell))) {
      this.context.strokeRect(x - side / 2, y - side / 2, side, side);
    }
  }

  /**
   * @param {Cell[]} path
   * @param {string} token
   * @param {number[]} dashes
   */
  line(path, token, dashes) {
    const { context } = this;
    context.setLineDash(dashes);
    context.beginPath();
    for (const { x, y } of path.map((cell) => this.centre(cell))) context.lineTo(x, y);
    this.stroke(token, 3);
    context.setLineDash([]);
  }

  /**
   * Strokes the path with an edge, which sets it off from any colour of a heat map.
   * @param {string} token
   * @param {number} lineWidth
   */
  stroke(token, lineWidth) {
    const { context } = this;
    Object.assign(context, { strokeStyle: colour("--surface"), lineWidth: lineWidth + 2 });
    context.stroke();
    Object.assign(context, { strokeStyle: colour(token), lineWidth });
    context.stroke();
  }

  /**
   * Begins a path round `cell`.
   * @param {Cell} cell It may have decimals.
   * @param {number} radius In pixels.
   */
  circle(cell, radius) {
    const { x, y } = this.centre(cell);
    this.context.beginPath();
    this.context.arc(x, y, radius, 0, 2 * Math.PI);
  }

  /** @param {number} least */
  badgeRadius(least) {
    return Math.max(least, this.viewport.scale * 0.48);
  }

  /**
   * @param {Cell} cell
   * @param {string} label
   * @param {string} token
   * @param {number} leastRadius
   */
  badge(cell, label, token, leastRadius) {
    const { context } = this;
    const { x, y } = this.centre(cell);
    const radius = this.badgeRadius(leastRadius);
    this.circle(cell, radius);
    Object.assign(context, { strokeStyle: colour("--surface"), lineWidth: 2 });
    context.stroke();
    context.fillStyle = colour(token);
    context.fill();
    context.font = `700 ${radius * 1.3}px system-ui, sans-serif`;
    context.fillStyle = colour("--surface");
    context.fillText(label, x, y + radius * 0.08, radius * 1.7);
  }

  /**
   * A ring round the badge on `cell`.
   * @param {Cell} cell
   * @param {string} token
   * @param {number} leastRadius
   */
  ring(cell, token, leastRadius) {
    this.circle(cell, this.badgeRadius(leastRadius) + 4);
    this.stroke(token, 2);
  }

  /**
   * A badge on the cell that messages name, and the disc where it truly lies.
   * @param {Drawing["hazards"][number]} hazard
   */
  hazard({ cell, radius, offset: [down, right] = [0, 0] }) {
    this.circle([cell[0] + down, cell[1] + right], radius * this.viewport.scale);
    Object.assign(this.context, { strokeStyle: colour("--error"), lineWidth: 1 });
    this.context.stroke();
    this.badge(cell, "!", "--error", 4);
  }
}
