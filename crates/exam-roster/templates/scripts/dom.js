// Finds and makes elements. Users' text is only ever added as text, never parsed as markup.

"use strict";

/**
 * The element that the template gave this `id`.
 * @template {Element} [T=HTMLElement]
 * @param {string} id
 * @returns {T}
 */
function byId(id) {
  const found = document.querySelector(`#${id}`);
  if (!found) throw new Error(`the page has no #${id}`);
  return /** @type {T} */ (found);
}

/**
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {T[]}
 */
function all(selector, within = document) {
  return /** @type {T[]} */ (Array.from(within.querySelectorAll(selector)));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {(Node | string)[]} children
 */
function make(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

/**
 * Gives a class to the elements with these ids, and takes it from all others.
 * @param {string} name
 * @param {(string | null)[]} ids
 */
function markOnly(name, ids) {
  for (const marked of all(`.${name}`)) marked.classList.remove(name);
  for (const id of ids) document.getElementById(id ?? "")?.classList.add(name);
}

/**
 * The JSON that the page was written with.
 * @param {"data" | "folding" | "words"} id
 */
function embedded(id) {
  return JSON.parse(byId(id).textContent);
}

/**
 * The parts that have text, with commas between them.
 * @param {string[]} parts
 */
function listed(...parts) {
  return parts.filter(Boolean).join(", ");
}

/** What follows `#` in the address. */
function linkedText() {
  const text = location.hash.slice(1);
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

function focusQuery() {
  /** @type {HTMLInputElement} */
  const box = byId("query");
  box.focus();
  box.select();
}
