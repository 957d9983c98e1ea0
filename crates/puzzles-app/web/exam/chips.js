// A row of words that can each be switched on or off for one thing or many, and a box for new ones.

import { h } from "../shell/dom.js";

/**
 * @typedef {object} Chips
 * @property {string} label
 * @property {string[][]} lists The words that each of the things has now.
 * @property {string[]} offered Words to show even if nothing has them.
 * @property {(text: string, isOn: boolean) => void} onChange Gets a word, or whatever was typed.
 * @property {string} [placeholder] Without one there is no box.
 */

/** @param {Chips} chips */
export function chips({ label, lists, offered, onChange, placeholder }) {
  const buttons = [...new Set([...offered, ...lists.flat()])].map((word) => {
    const count = lists.filter((list) => list.includes(word)).length;
    const isOn = count === lists.length;
    const props = {
      type: "button",
      "aria-pressed": isOn || (count > 0 && "mixed"),
      onclick: () => onChange(word, !isOn),
    };
    return h("button.chip", props, word, count > 0 && !isOn && ` (${count})`);
  });
  /** @param {import("../shell/controls.js").FieldEvent} event */
  const onchange = ({ target }) => {
    const text = target.value.trim();
    target.value = "";
    if (text) onChange(text, true);
  };
  const box = { type: "text", "aria-label": `Add to “${label}”`, placeholder };
  return h(
    "div.chips",
    { role: "group", "aria-label": label },
    h("div", null, buttons),
    placeholder && h("input", { ...box, onchange }),
  );
}
