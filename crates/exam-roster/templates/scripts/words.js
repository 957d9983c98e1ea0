// The messages that this page's scripts use, in its language. `words/mod.rs` says how to add one.

"use strict";

/**
 * @typedef {object} Forms
 * @property {string[][]} forms In each, text takes turns with the names of variables.
 * @property {number[]} [choices] The index of the form for each count below 200.
 */

/** @type {Record<string, Forms>} */
const messages = embedded("words");

/**
 * A message in pieces, so that its values can be elements.
 * @param {string} key
 * @param {Record<string, Node | string | number>} values `count` chooses the plural form.
 * @returns {(Node | string)[]}
 */
function phrase(key, values) {
  const { forms, choices } = messages[key];
  const count = Number(values.count);
  const form = forms[choices?.[count < 200 ? count : 100 + (count % 100)] ?? 0];
  const pieces = form.map((piece, index) => (index % 2 === 0 ? piece : values[piece]));
  return pieces.map((piece) => (piece instanceof Node ? piece : String(piece)));
}

/**
 * A message as text.
 * @param {string} key
 * @param {Record<string, string | number>} [values]
 */
function say(key, values = {}) {
  return phrase(key, values).join("");
}
