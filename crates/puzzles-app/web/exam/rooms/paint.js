// Draws the room in the editor, and what the tool in hand is about to do.

import * as paint from "../chart/paint.js";
import { boxRound, contains, frontOf, geometryOf, grown } from "../model/geometry.js";
import { store } from "../state.js";
import { selectedLabels, shownRoom } from "./selection.js";
import { aisleAt, sweptLabels, sweptPlaces, tools } from "./tools.js";

/** @import { Point, Viewport } from "../../shell/viewport.js" */

/**
 * @typedef {object} Hand
 * @property {Point} [hover] Where the pointer is.
 * @property {Point} [cursor] Where the keyboard is.
 * @property {[Point, Point]} [sweep] The corners of a drag.
 * @property {Point} [offset] How far the selection is being dragged.
 */

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Viewport} viewport
 * @param {Hand} hand
 */
export function paintEditor(context, viewport, hand) {
  if (store.value.rooms.length === 0) return;
  const { room } = shownRoom();
  const { points, box } = geometryOf(room);
  const [{ scale }, inView, selected] = [viewport, grown(viewport.visible, 1), selectedLabels()];
  paint.paintFloor(context, viewport, box, frontOf(room, store.value.settings));
  for (const [index, seat] of room.seats.entries()) {
    if (!contains(inView, points[index])) continue;
    const at = viewport.toScreen(points[index]);
    const isSelected = selected.has(seat.label);
    const fill = isSelected ? "--kind-0" : "--sunken";
    paint.paintSeat(context, at, scale, seat, { fill, line: "--line-strong" });
    if (isSelected) paint.paintRing(context, at, scale, { line: "--accent", width: 2 });
    if (scale >= paint.TEXT_SCALE && !seat.tags?.includes("broken")) {
      const look = { size: Math.max(8, Math.min(14, scale * 0.28)), width: scale * 0.76 };
      paint.paintText(context, seat.label, at, look);
    }
    paint.paintTags(context, at, scale, seat);
  }
  paintIntent(context, viewport, hand);
  if (hand.cursor && document.activeElement === viewport.canvas) {
    paint.paintRing(context, viewport.toScreen(hand.cursor), scale * 1.15, {
      line: "--text",
      width: 2,
    });
  }
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Viewport} viewport
 * @param {Hand} hand
 */
function paintIntent(context, viewport, { hover, sweep, offset }) {
  const { room } = shownRoom();
  const { points, box } = geometryOf(room);
  /** @param {Point[]} places */
  const outline = (places, line = "--accent") => {
    for (const place of places) {
      paint.paintRing(context, viewport.toScreen(place), viewport.scale, {
        line,
        width: 2,
        isDashed: true,
      });
    }
  };
  /** @param {Set<string>} labels */
  const pointsOf = (labels) => points.filter((_, index) => labels.has(room.seats[index].label));
  if (offset)
    return outline(
      pointsOf(selectedLabels()).map(({ x, y }) => ({ x: x + offset.x, y: y + offset.y })),
    );
  if (!hover || tools.current === "pan") return;
  const [from, to] = sweep ?? [hover, hover];
  if (tools.current === "add") return outline(sweptPlaces(from, to));
  if (tools.current === "aisle") {
    const { axis, at } = aisleAt(to);
    const { left, top, right, bottom } = grown(box, 1);
    const ends = [
      { x: left, y: top },
      { x: right, y: bottom },
    ];
    const [start, end] = ends.map((point) => viewport.toScreen({ ...point, [axis]: at }));
    return paint.paintLine(context, start, end, { line: "--accent", width: 3 });
  }
  outline(pointsOf(sweptLabels(from, to)), tools.current === "erase" ? "--error" : "--accent");
  if (sweep)
    paint.paintBox(context, paint.onScreen(viewport, boxRound(sweep)), {
      radius: 2,
      line: "--accent",
    });
}
