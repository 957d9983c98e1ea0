// The card that each thing to hand out has.

import { h } from "../../shell/dom.js";
import { icon } from "../../shell/icons.js";

/** @import { Child } from "../../shell/dom.js" */
/** @import { IconName } from "../../shell/icons.js" */

/**
 * @param {IconName} name
 * @param {string} title
 */
export function cardHeading(name, title) {
  return h("h2.row.card-heading", null, h("span.emblem", null, icon(name)), title);
}

/**
 * @param {IconName} name
 * @param {string} title
 * @param {string} text
 * @param {Child[]} buttons
 * @param {...Child} more
 */
export function card(name, title, text, buttons, ...more) {
  return h(
    "section.card.output",
    null,
    cardHeading(name, title),
    h("p.muted", null, text),
    more,
    h("div.row", null, buttons),
  );
}
