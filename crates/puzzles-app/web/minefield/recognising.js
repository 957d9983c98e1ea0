// Tells from how a file begins whether it is for this part, and not for the exam.

import { headOf } from "../shell/files.js";

/**
 * Whether it is a file that no other part could read.
 * @param {File} file
 */
export async function isSurelyMap(file) {
  if (/\.(p[bgp]m|npy|ya?ml)$/i.test(file.name)) return true;
  const head = await headOf(file);
  return /^\s*type\s+octile/i.test(head) || isSavedField(head);
}

/** @param {string} head */
function isSavedField(head) {
  // With its keys sorted, a large field names its format only after its costs.
  return (
    /^\s*\{/.test(head) && /"format"\s*:\s*"puzzles-field"|"(cost-legend|costs)"\s*:/.test(head)
  );
}

/** @param {File} file */
export async function looksLikeMap(file) {
  if (/\.(map|png|bmp|jpe?g)$/i.test(file.name)) return true;
  const head = await headOf(file);
  return isField(head) || isMaze(head) || isMatrix(head);
}

/** @param {string} text */
function isField(text) {
  const isOfField = (/** @type {string} */ line) => /^([\d\s]*|[.*#@SGE\s]*)$/.test(line);
  return /[*#@S]/.test(text) && text.split(/[\r\n]/).every(isOfField);
}

/**
 * Whether it has walls that are drawn with lines or blocks, and no labels of seats.
 * @param {string} text
 */
function isMaze(text) {
  return /\+-|[\u2500-\u259f]/.test(text) && /^[-+|_.SGE\s\u2500-\u259f]*$/.test(text);
}

/**
 * Whether it is a table of numbers that are neither the labels of seats nor students' IDs.
 * @param {string} text
 */
function isMatrix(text) {
  const rows = text
    .split(/[\r\n]/)
    .map((line) => line.match(/[^\s,;"[\]]+/g) ?? [])
    .filter((row) => row.length > 0);
  const cells = rows.flat();
  if (cells.length === 0 || !cells.every((cell) => /^[-+.\d][-+.\de]*$/i.test(cell))) return false;
  if (cells.every((cell) => /^[01]+$/.test(cell))) return true;
  const areDistinct = (/** @type {string[]} */ own) => new Set(own).size === own.length;
  const areLabels = areDistinct(cells) && !cells.some((cell) => /^-|\.\d{3}/.test(cell));
  const hasIds = rows[0].some(
    (_, col) =>
      rows.every((row) => /^\d[-\d]{2,}$/.test(row[col])) &&
      areDistinct(rows.map((row) => row[col])),
  );
  return !areLabels && !hasIds;
}
