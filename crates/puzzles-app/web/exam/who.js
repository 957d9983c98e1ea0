// Names a student in a list.

import { h } from "../shell/dom.js";

/**
 * The name, and the ID that tells namesakes apart.
 * @param {{ name: string | null, id: string | null }} student
 */
export function whoView({ name, id }) {
  if (!name || !id || name === id) return h("span", null, name || id);
  return h("span", null, `${name} `, h("small", null, id));
}
