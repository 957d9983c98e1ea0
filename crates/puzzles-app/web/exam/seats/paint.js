// Draws the seating chart. The closer the view, the more each seat says.

import { colour } from "../../shell/theme.js";
import { fit, isPinned, review, shownExam } from "../answers.js";
import * as paint from "../chart/paint.js";
import { contains, frontOf, grown } from "../model/geometry.js";
import { nameOf } from "../model/roster.js";
import { courseOf, isShown, shownSitting } from "../sittings.js";
import { rowsMatching } from "../students/selection.js";
import { hand, layout, occupants, selectedSpot, spotOf, spotsOf } from "./hand.js";

/** @import { Point, Viewport } from "../../shell/viewport.js" */
/** @import { Course, Document, Place, Seat } from "../model/types.js" */
/** @typedef {CanvasRenderingContext2D} Context */

/** The pixels for each unit from which a seat has room for a name. */
const NAME_SCALE = 54;
/** The same for the label of an empty seat, and for the version under a student's initials. */
const LABEL_SCALE = 27;
const KINDS = 10;

/** @param {number} [index] */
const kind = (index = 0) => `--kind-${Math.max(0, index) % KINDS}`;

/** @param {string | undefined} version */
export const fillOfVersion = (version) => kind(review()?.versions.indexOf(version ?? ""));

/** @param {Course} course */
export const fillOfCourse = (course) => kind(shownSitting()?.courses.indexOf(course));

/** Colour tells the courses apart if there are several, and otherwise the versions. */
export const isColouredByCourse = () => (shownSitting()?.courses.length ?? 0) > 1;

/**
 * @param {Place} place
 * @param {Course | undefined} course
 */
function fillOf(place, course) {
  if (!isColouredByCourse()) return fillOfVersion(place.version);
  const chosen = hand.course && shownSitting()?.courses.find(({ name }) => name === hand.course);
  const isFaded = !course || (chosen && chosen !== course);
  return isFaded ? "--surface" : fillOfCourse(course);
}

/**
 * @param {Context} context
 * @param {Viewport} viewport
 */
export function paintChart(context, viewport) {
  const exam = shownExam();
  const inView = grown(viewport.visible, 1);
  const onSeats = occupants(exam);
  for (const { room, box, spots } of layout().rooms) {
    const front = room.spaced ? undefined : frontOf(room, exam.settings);
    paint.paintFloor(context, viewport, box, front);
    const floor = paint.onScreen(viewport, grown(box, paint.FLOOR_MARGIN));
    const at = {
      x: (floor.left + floor.right) / 2,
      y: floor.top - Math.min(12, viewport.scale * 0.8),
    };
    const size = Math.max(9, Math.min(14, viewport.scale * 1.2));
    paint.paintText(context, room.name, at, { size, width: floor.right - floor.left, weight: 650 });
    if (room.spaced && viewport.scale >= paint.TEXT_SCALE) {
      const look = { size: 10, width: floor.right - floor.left, ink: "--muted" };
      const y = floor.top + viewport.scale * 0.5;
      paint.paintText(context, "Numbered places, not a plan", { x: at.x, y }, look);
    }
    for (const spot of spots.filter((spot) => contains(inView, spot))) {
      const there = { ...onSeats.get(spot.key), seat: spot.seat };
      paintSpot(context, viewport.toScreen(spot), viewport.scale, there, exam);
    }
  }
  paintFindings(context, viewport);
  for (const spot of (rowsMatching(hand.search) ?? []).flatMap((row) => spotOf(row) ?? [])) {
    paint.paintRing(context, viewport.toScreen(spot), viewport.scale, {
      line: "--accent",
      width: 3,
    });
  }
  const spot = hand.target ?? selectedSpot();
  if (spot)
    paint.paintRing(context, viewport.toScreen(spot), viewport.scale * 1.12, {
      line: "--text",
      width: 2.5,
    });
}

/**
 * @param {Context} context
 * @param {Point} at
 * @param {number} scale
 * @param {{ seat: Seat, place?: Place, row?: number }} there
 * @param {Document} exam
 */
function paintSpot(context, at, scale, { seat, place, row }, exam) {
  const course = row === undefined ? undefined : courseOf(row);
  const isSpare = place && row === undefined;
  const look = isSpare
    ? { line: "--text", isDashed: true }
    : place
      ? { fill: fillOf(place, course), line: "--muted" }
      : { fill: "--sunken" };
  paint.paintSeat(context, at, scale, seat, look);
  if (scale < paint.TEXT_SCALE) return;
  const width = scale * 0.76;
  /** @type {(text: string, dy: number, size: number, ink?: string) => void} */
  const write = (text, dy, size, ink) =>
    paint.paintText(context, text, { x: at.x, y: at.y + dy * scale }, { size, width, ink });
  const words = row === undefined ? [] : nameOf(exam.roster, row).split(/,?\s+/);
  const size = Math.max(8, Math.min(15, scale * (scale < NAME_SCALE ? 0.34 : 0.17)));
  const caption = isColouredByCourse() ? course?.name : place?.version;
  if (place && scale >= NAME_SCALE) {
    const heights = course ? [-0.27, -0.09, 0.09, 0.28] : [-0.24, 0, 0.21];
    write([seat.label, place.version].filter(Boolean).join(" · "), heights[0], size * 0.9);
    write(words[0] ?? "Spare", heights[1], size);
    write(words.slice(1).join(" "), heights[2], size);
    if (course) write(course.name, heights[3], size * 0.9);
  } else if (row !== undefined && caption && scale >= LABEL_SCALE) {
    write(initials(words), -0.12, size);
    write(caption, 0.22, Math.max(8, size * 0.75));
  } else if (row !== undefined) {
    write(initials(words), 0, size);
  } else if (scale >= LABEL_SCALE && !seat.tags?.includes("broken")) {
    write(seat.label, 0, Math.min(size, scale * 0.27), "--muted");
  }
  paint.paintTags(context, at, scale, seat);
  if (row !== undefined && isPinned(row)) paintPin(context, at, scale);
}

/**
 * The initials of a name, or the end of an ID.
 * @param {string[]} words
 */
function initials(words) {
  const letters = words.map((word) => [...word]);
  if (words.length === 1)
    return (/\d$/.test(words[0]) ? letters[0].slice(-3) : letters[0].slice(0, 3)).join("");
  return `${letters[0][0] ?? ""}${letters.at(-1)?.[0] ?? ""}`;
}

/**
 * @param {Context} context
 * @param {Point} at
 * @param {number} scale
 */
function paintPin(context, at, scale) {
  const size = Math.min(18, scale * 0.5);
  context.save();
  context.translate(at.x - scale * 0.38 - size / 2, at.y - scale * 0.38 - size / 2);
  context.scale(size / 24, size / 24);
  context.fillStyle = colour("--text");
  context.fill(new Path2D("M8 2h8l-1 7 4 6h-6v8h-2v-8H5l4-6z"));
  context.restore();
}

/**
 * Rings the seats to blame and joins each pair: solid for what breaks a rule, dashed for the rest.
 * @param {Context} context
 * @param {Viewport} viewport
 */
function paintFindings(context, viewport) {
  const { scale } = viewport;
  const findings = [
    ...fit().refusals.map((refusal) => ({ ...refusal, isHard: true })),
    ...(review()?.violations ?? []),
  ].filter(isShown);
  for (const finding of findings.toReversed()) {
    const look = finding.isHard
      ? { line: "--error", width: 2.5 }
      : { line: "--warning", width: 1.5, isDashed: true };
    const points = spotsOf(finding).map((spot) => viewport.toScreen(spot));
    if (points.length === 2)
      paint.paintLine(context, ...shortened(points[0], points[1], scale * 0.36), look);
    for (const at of points) {
      paint.paintRing(context, at, scale, look);
      if (finding.isHard) paint.paintBadge(context, at, scale, { x: 1, y: 1 }, "!", "--error");
    }
  }
}

/**
 * A line that stops short of both ends, so that it does not cross the names.
 * @param {Point} from
 * @param {Point} to
 * @param {number} by
 * @returns {[Point, Point]}
 */
function shortened(from, to, by) {
  const share = by / (Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y)) || 1);
  const [dx, dy] = [(to.x - from.x) * share, (to.y - from.y) * share];
  return [
    { x: from.x + dx, y: from.y + dy },
    { x: to.x - dx, y: to.y - dy },
  ];
}
