// What the cards of the Rules step are made of.

import { select } from "../../shell/controls.js";
import { h } from "../../shell/dom.js";
import { chips } from "../chips.js";
import { setSettings } from "../editing.js";
import { columnKey, headerOf } from "../model/roster.js";
import { store } from "../state.js";

/** @import { Child } from "../../shell/dom.js" */

/**
 * @param {string} title
 * @param {...Child} content
 */
export function card(title, ...content) {
  return h("section.card", null, h("h2", null, title), content);
}

/**
 * The columns that could sort or group the class.
 * @returns {[string, string][]}
 */
export function groupingColumns() {
  const { roster } = store.value;
  const inUse = Object.values(roster.columns);
  return [...roster.headers.keys()]
    .filter((column) => !inUse.includes(column))
    .map((column) => [columnKey(roster, column), headerOf(roster, column)]);
}

/**
 * @param {"mix" | "split-by"} key
 * @param {[string | undefined, string][]} first The options before the columns.
 */
export function columnSelect(key, first) {
  const chosen = store.value.settings[key];
  const options = [...first, ...groupingColumns()];
  if (chosen && !options.some(([value]) => value === chosen)) options.push([chosen, chosen]);
  return select(chosen, options, (column) => setSettings({ [key]: column }));
}

/**
 * @param {"apart" | "reserve"} key
 * @param {string} label
 * @param {string[]} offered
 * @param {string} otherwise What to say if there is nothing to choose from.
 */
export function listField(key, label, offered, otherwise) {
  const chosen = store.value.settings[key] ?? [];
  /** @type {(word: string, isOn: boolean) => void} */
  const onChange = (word, isOn) =>
    setSettings((settings) => {
      const others = (settings[key] ?? []).filter((own) => own !== word);
      return { [key]: isOn ? [...others, word] : others };
    });
  const isEmpty = offered.length + chosen.length === 0;
  return h(
    "div.field",
    null,
    h("h3", null, label),
    isEmpty ? h("small", null, otherwise) : chips({ label, lists: [chosen], offered, onChange }),
  );
}
