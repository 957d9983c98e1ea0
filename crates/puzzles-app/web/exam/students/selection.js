// Which students are selected, and which are listed.

import { Query } from "../../shell/query.js";
import { search } from "../api.js";
import { lineupOf } from "../model/identity.js";
import { store } from "../state.js";

/** @import { Roster } from "../model/types.js" */

export const listing = { text: "", hasOnlyRemarks: false, page: 0 };

let selection = { rows: new Set(/** @type {number[]} */ ([])), lineup: {} };

/** @param {Iterable<number>} rows */
export function selectStudents(rows) {
  selection = { rows: new Set(rows), lineup: lineupOf(store.value) };
}

/**
 * Those of the `listed` rows that are selected, so that no change reaches anybody out of sight.
 * It is nobody once the rows mean other people.
 * @param {number[]} listed
 */
export function selectedAmong(listed) {
  if (selection.lineup !== lineupOf(store.value)) selectStudents([]);
  return new Set(listed.filter((row) => selection.rows.has(row)));
}

/** @type {Query<[Roster, string], number[]>} */
const searches = new Query((signal, roster, text) => search({ roster, text }, { signal }));

/**
 * The rows with a cell that matches, whatever its case, accents and punctuation.
 * @param {string} text
 */
export function rowsMatching(text) {
  const { roster } = store.value;
  if (!text.trim()) return undefined;
  return searches.read(roster, text)?.filter((row) => row < roster.rows.length);
}
