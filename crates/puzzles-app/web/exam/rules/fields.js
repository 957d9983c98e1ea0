// The fields of a rule that both the exam and a single room have.

import { field, numberInput } from "../../shell/controls.js";
import { h } from "../../shell/dom.js";

/** @import { Rules } from "../model/types.js" */

/** @type {[string, string][]} */
export const NAMED_RULES = [
  ["classic", "Beside and diagonal"],
  ["sides", "Only beside"],
  ["cross", "Beside, ahead, behind"],
  ["around", "All round"],
];

const LENGTH = { min: 0.001, max: 1e6, step: "any" };

/** @param {string | undefined} rule */
export function distanceOf(rule) {
  return rule?.startsWith("distance=") ? Number(rule.slice("distance=".length)) : undefined;
}

/**
 * @param {string | undefined} rule
 * @param {(change: Rules) => void} set
 */
export function distanceField(rule, set) {
  const input = numberInput(
    distanceOf(rule),
    (length) => length && set({ rule: `distance=${length}` }),
    LENGTH,
  );
  return field("Students sit at least this far apart", input);
}

/**
 * @param {Rules["pitch"]} pitch
 * @param {Rules["pitch"]} fallback What holds while the boxes are empty.
 * @param {(update: (rules: Rules) => Rules) => void} set
 */
export function pitchFields(pitch, fallback, set) {
  const usual = fallback ?? [1, 1];
  const fields = ["Row to row", "Seat to seat"].map((label, axis) => {
    /** @param {number | undefined} length */
    const onChange = (length) =>
      set((rules) => {
        const [row, col] = (rules.pitch ?? usual).with(axis, length ?? usual[axis]);
        const isUsual = length === undefined && row === usual[0] && col === usual[1];
        return { pitch: isUsual ? undefined : [row, col] };
      });
    return field(
      label,
      numberInput(pitch?.[axis], onChange, { ...LENGTH, placeholder: usual[axis] }),
    );
  });
  return h("div.columns", null, fields);
}
