// The document: a byte for each cell, the ends, and how to route. It is never changed in place.

import { fromBase64 } from "../shell/files.js";
import { memo } from "../shell/query.js";

/** @typedef {[row: number, col: number]} Cell Counted from 1, as the engine writes it. */

/**
 * The engine's `RouteOptions`.
 * @typedef {{ moves: "8" | "8-cutting-corners" | "4", "any-angle"?: boolean, "turn-cost"?: number,
 *   clearance?: number, margin?: number | null, nearest?: boolean }} Options
 */

/**
 * @typedef {object} Drawing
 * @property {[height: number, width: number]} size
 * @property {Uint8Array} cells
 * @property {Uint8Array} [under] For each cell that holds a mine, the wall or the ground under it.
 *   Its other bytes mean nothing. Without it every mine lies on open ground.
 * @property {number[]} costs What each kind of slow ground costs.
 * @property {{ cell: Cell, radius: number, offset?: number[] }[]} hazards
 * @property {string} zone
 * @property {[resolution: number, origin: number[]] | null} frame
 * @property {boolean} [isEdgeOpen]
 * @property {Cell} start
 * @property {Cell[]} goals There is one at least.
 * @property {Options} options
 * @property {boolean} [showsDistances]
 * @property {{ fields: Packed[], shown: number }} [series] Every field of a file that has several.
 *   The entry of the one that is shown is brought up to date when another is shown.
 */

/**
 * One field as the engine takes it.
 * @typedef {Omit<Drawing, "cells" | "under" | "showsDistances" | "series">
 *   & { runs: string, underRuns?: string }} Packed
 */

export const OPEN = 0;
export const WALL = 1;
export const SMALL_MINE = 2;
export const LARGE_MINE = 3;
export const FIRST_SLOW = 4;
export const LONGEST_SIDE = 2048;

/** @param {number} byte */
export const isMine = (byte) => byte === SMALL_MINE || byte === LARGE_MINE;

/**
 * @param {number} height
 * @param {number} width
 * @returns {Drawing}
 */
export function openGround(height, width) {
  return {
    size: [height, width],
    cells: new Uint8Array(height * width),
    costs: [],
    hazards: [],
    zone: "square",
    frame: null,
    start: [1, 1],
    goals: [[height, width]],
    options: { moves: "8" },
  };
}

/**
 * @param {Drawing} drawing
 * @param {Cell} cell
 */
export const indexOf = ({ size }, [row, col]) => (row - 1) * size[1] + col - 1;

/**
 * @param {Cell} a
 * @param {Cell} b
 */
export const isSameCell = (a, b) => a[0] === b[0] && a[1] === b[1];

/**
 * The drawing with a line from `from` to `to` painted on it. Painting removes any hazard. A mine
 * lies on the wall or the ground that was there.
 * @param {Drawing} drawing
 * @param {Cell} from
 * @param {Cell} to
 * @param {number} byte
 * @param {number} breadth The side of the square brush.
 * @returns {Drawing}
 */
export function painted(drawing, from, to, byte, breadth) {
  const [height, width] = drawing.size;
  const cells = drawing.cells.slice();
  let { hazards } = drawing;
  const steps = Math.max(Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]), 1);
  for (let step = 0; step <= steps; step++) {
    const [top, left] = from.map(
      (start, axis) => Math.round(start + ((to[axis] - start) * step) / steps) - 1 - (breadth >> 1),
    );
    for (let row = Math.max(top, 0); row < Math.min(top + breadth, height); row++) {
      cells.fill(
        byte,
        row * width + Math.max(left, 0),
        row * width + Math.min(left + breadth, width),
      );
    }
    hazards = hazards.filter(
      ({ cell: [row, col] }) =>
        row <= top || row > top + breadth || col <= left || col > left + breadth,
    );
  }
  const under = isMine(byte) ? underNewMines(drawing, cells) : drawing.under;
  return { ...drawing, cells, under, hazards };
}

/**
 * What lies under the mines once the cells of a drawing have become `after`.
 * @param {Drawing} drawing
 * @param {Uint8Array} after
 */
function underNewMines({ cells, under }, after) {
  let changed;
  for (let at = 0; at < cells.length; at++) {
    if (cells[at] === after[at] || isMine(cells[at])) continue;
    if (cells[at] === (under?.[at] ?? OPEN)) continue;
    changed ??= under?.slice() ?? new Uint8Array(cells.length);
    changed[at] = cells[at];
  }
  return changed ?? under;
}

/**
 * The drawing without the mines and hazards on `mines`.
 * @param {Drawing} drawing
 * @param {Cell[]} mines
 * @returns {Drawing}
 */
export function cleared(drawing, mines) {
  const cells = drawing.cells.slice();
  for (const index of mines.map((mine) => indexOf(drawing, mine))) {
    if (isMine(cells[index])) cells[index] = drawing.under?.[index] ?? OPEN;
  }
  const hazards = drawing.hazards.filter(
    ({ cell }) => !mines.some((mine) => isSameCell(mine, cell)),
  );
  return { ...drawing, cells, hazards };
}

/**
 * Run-length encoding, as in the engine's `runs.rs`.
 * @param {Uint8Array} cells
 */
function encode(cells) {
  /** @type {number[]} */
  const bytes = [];
  for (let start = 0, end = 0; start < cells.length; start = end) {
    const byte = cells[start];
    while (end < cells.length && cells[end] === byte) end++;
    bytes.push(byte);
    let length = end - start;
    for (; length >= 0x80; length >>= 7) bytes.push((length & 0x7f) | 0x80);
    bytes.push(length);
  }
  let binary = "";
  for (let at = 0; at < bytes.length; at += 8192) {
    binary += String.fromCharCode(...bytes.slice(at, at + 8192));
  }
  return btoa(binary);
}

const [runsOfCells, runsOfUnder] = [memo(encode), memo(encode)];

/**
 * @param {Drawing} drawing
 * @returns {Packed}
 */
export function pack({ cells, under, series, showsDistances, ...rest }) {
  return { ...rest, runs: runsOfCells(cells), underRuns: under && runsOfUnder(under) };
}

/**
 * @param {Packed} packed
 * @returns {Drawing}
 */
export function unpack({ runs, underRuns, ...rest }) {
  const under = underRuns ? decode(underRuns, rest.size) : undefined;
  return { ...rest, cells: decode(runs, rest.size), under };
}

/**
 * @param {string} runs
 * @param {Drawing["size"]} size
 */
function decode(runs, [height, width]) {
  const bytes = fromBase64(runs);
  const cells = new Uint8Array(height * width);
  for (let at = 0, start = 0; at < bytes.length; ) {
    const byte = bytes[at++];
    let length = 0;
    for (let shift = 0, goesOn = true; goesOn; shift += 7) {
      goesOn = bytes[at] >= 0x80;
      length |= (bytes[at++] & 0x7f) << shift;
    }
    cells.fill(byte, start, start + length);
    start += length;
  }
  return cells;
}
