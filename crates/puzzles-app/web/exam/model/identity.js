// The engine answers with a whole new exam, while memos, questions and the selection go by identity.

/** @import { Document } from "./types.js" */

/** @type {WeakMap<string[][], object>} */
const lineups = new WeakMap();

/**
 * @param {unknown} value
 * @returns {value is Record<string, unknown>}
 */
const isObject = (value) => typeof value === "object" && value !== null;

/**
 * Whether two values are the same as JSON, whatever the order of their keys.
 * @param {unknown} a
 * @param {unknown} b
 * @returns {boolean}
 */
export function areEqual(a, b) {
  if (a === b || !isObject(a) || !isObject(b)) return a === b;
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((item, index) => areEqual(item, b[index]));
  }
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => areEqual(a[key], b[key]));
}

/**
 * `fresh`, made of the parts of `old` wherever those are unchanged.
 * @param {Document} old
 * @param {Document} fresh
 * @returns {Document}
 */
export function reusing(old, fresh) {
  const rooms = reusingItems(old.rooms, fresh.rooms, (room) => room.name);
  const rows = reusingItems(old.roster.rows, fresh.roster.rows, (cells) => cells.join("\t"));
  const roster = reusingFields(old.roster, { ...fresh.roster, rows });
  const seats = fresh.seats.map((own, row) =>
    areEqual(own, old.seats[row]) ? old.seats[row] : own,
  );
  return reusingFields(old, { ...fresh, rooms, roster, seats });
}

/**
 * @template {object} Value
 * @param {Value} old
 * @param {Value} fresh
 * @returns {Value}
 */
function reusingFields(old, fresh) {
  if (areEqual(old, fresh)) return old;
  const same = Object.entries(old).filter(([key, own]) => areEqual(own, Reflect.get(fresh, key)));
  return Array.isArray(fresh) ? fresh : { ...fresh, ...Object.fromEntries(same) };
}

/**
 * Finds items by their key, since they may have moved.
 * @template {object} Item
 * @param {Item[]} old
 * @param {Item[]} fresh
 * @param {(item: Item) => string} keyOf
 */
function reusingItems(old, fresh, keyOf) {
  if (areEqual(old, fresh)) return old;
  const known = new Map(old.map((item) => [keyOf(item), item]));
  return fresh.map((item) => reusingFields(known.get(keyOf(item)) ?? item, item));
}

/**
 * An object that is the same for two exams in which each row means the same person.
 * @param {Document} exam
 */
export function lineupOf({ roster }) {
  return lineups.get(roster.rows) ?? roster.rows;
}

/**
 * Notes that an edit has left everybody in their row, unless the class has another size.
 * @param {Document} before
 * @param {Document} after
 */
export function keepLineup(before, after) {
  const { rows } = after.roster;
  if (rows.length === before.roster.rows.length) lineups.set(rows, lineupOf(before));
}
