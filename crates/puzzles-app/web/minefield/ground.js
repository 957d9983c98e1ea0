// The ground as one picture with a pixel for each cell. A stroke repaints only the rows it changed.

import { memo } from "../shell/query.js";
import { colour } from "../shell/theme.js";
import { FIRST_SLOW, OPEN } from "./drawing.js";

/** @import { HeatMap } from "./distances.js" */
/** @import { Drawing } from "./drawing.js" */
/** @typedef {{ ifSafe: Uint32Array, ifUnsafe: Uint32Array }} Palette A pixel for each cell byte. */

const TOKENS = ["--surface", "--muted", "--error", "--zone", "--slow"];

const canvas = document.createElement("canvas");

/**
 * What the canvas shows.
 * @type {{ size: Drawing["size"], cells: Uint8Array, safe?: Uint8Array, heat?: HeatMap,
 *   palette: Palette } | undefined}
 */
let shown;

/**
 * @param {Drawing} drawing
 * @param {Uint8Array} [safe] The engine's bit for each safe cell.
 * @param {HeatMap} [heat]
 */
export function groundPicture({ size, cells, costs }, safe, heat) {
  const [height, width] = size;
  const palette = paletteOf(costs, ...TOKENS.map(colour));
  if (shown?.size !== size) Object.assign(canvas, { width, height });
  const isAlike = shown?.size === size && shown.palette === palette && shown.heat === heat;
  const before = isAlike ? shown : undefined;
  const bands = [
    changedRows(before?.cells, cells, height),
    changedRows(before?.safe, safe, height),
  ];
  const top = Math.min(...bands.map(([first]) => first));
  const end = Math.max(...bands.map(([, last]) => last + 1));
  shown = { size, cells, safe, heat, palette };
  if (top >= end) return canvas;

  const picture = new ImageData(width, end - top);
  const pixels = new Uint32Array(picture.data.buffer);
  const { ifSafe, ifUnsafe } = palette;
  const ofBand = Uint32Array.of(0, ...(heat?.legend ?? []).map((band) => opaque(band.colour)));
  for (let row = top, at = 0; row < end; row++) {
    for (let col = 0; col < width; col++, at++) {
      const byte = cells[row * width + col];
      // A stroke shows at once, over a heat map that is still the old one.
      const band = heat && isGround(byte) ? heat.bands[row * width + col] : 0;
      if (!isSafe(safe, width, row, col)) pixels[at] = ifUnsafe[byte];
      else pixels[at] = band ? ofBand[band] : ifSafe[byte];
    }
  }
  canvas.getContext("2d")?.putImageData(picture, 0, top);
  return canvas;
}

/** @param {number} byte */
const isGround = (byte) => byte === OPEN || byte >= FIRST_SLOW;

/**
 * Every cell counts as safe until the engine has answered.
 * @param {Uint8Array | undefined} safe
 * @param {number} width
 * @param {number} row
 * @param {number} col
 */
export function isSafe(safe, width, row, col) {
  const rowBytes = ((width + 63) >> 6) * 8;
  return !safe || ((safe[row * rowBytes + (col >> 3)] >> (col & 7)) & 1) === 1;
}

/**
 * The first and the last row that differ. If none does, the first comes after the last.
 * @param {Uint8Array | undefined} before
 * @param {Uint8Array | undefined} after
 * @param {number} height
 */
function changedRows(before, after, height) {
  if (before === after) return [height, -1];
  if (!before || !after) return [0, height - 1];
  let [first, last] = [0, after.length - 1];
  while (first <= last && before[first] === after[first]) first++;
  if (first > last) return [height, -1];
  while (before[last] === after[last]) last--;
  return [first, last].map((at) => Math.floor(at / (after.length / height)));
}

/** @type {(costs: number[], ...colours: string[]) => Palette} */
const paletteOf = memo((costs, ...[open, wall, mine, zone, slow]) => {
  const slowest = Math.max(4, ...costs);
  const ifSafe = new Uint32Array(256);
  ifSafe.set([open, wall, mine, mine].map((own) => pixel(own)));
  ifSafe.set(
    costs.map((cost) => pixel(open, slow, 0.3 + (0.7 * cost) / slowest)),
    FIRST_SLOW,
  );
  const danger = pixel(zone);
  const ifUnsafe = ifSafe.map((own, byte) => (isGround(byte) ? danger : own));
  return { ifSafe, ifUnsafe };
});

/**
 * A colour that is `share` of the way from one to another, as a pixel of a picture.
 * @param {string} from
 * @param {string} [to]
 * @param {number} [share]
 */
function pixel(from, to = from, share = 0) {
  const [a, b] = [from, to].map((text) => (text.match(/[\d.]+/g) ?? []).map(Number));
  return opaque([0, 1, 2].map((at) => a[at] + (b[at] - a[at]) * share));
}

/** @param {number[]} channels Red, green and blue. */
function opaque(channels) {
  return new Uint32Array(Uint8Array.of(...channels, 255).buffer)[0];
}
