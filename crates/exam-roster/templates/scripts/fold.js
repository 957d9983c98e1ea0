// Folds text as `names::fold` does in Rust, which also supplies the tables.

"use strict";

/** @type {{ marks: string, respellings: [string, string][] }} */
const folding = embedded("folding");
const respellings = new Map(folding.respellings);
const dropped = new RegExp(`[${folding.marks}]|[^\\p{L}\\p{N}\\p{M}]`, "gu");

/**
 * The letters and digits of `text`, small and without accents.
 * @param {string} text
 */
function fold(text) {
  const letters = text.normalize("NFKD").toLowerCase().replace(dropped, "");
  return Array.from(letters, (letter) => respellings.get(letter) ?? letter).join("");
}
