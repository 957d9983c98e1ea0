// The Minefield part: a field to paint on, and a route that follows every change.

import { button, choice } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { memo } from "../shell/query.js";
import { Viewport } from "../shell/viewport.js";
import { example } from "./example.js";
import { askForNewField, chooseMap, invert, openMap, save } from "./files.js";
import { paintField } from "./paint.js";
import { panelView } from "./panel.js";
import { store } from "./state.js";
import { key, press, tools } from "./tools.js";

/** @type {[import("./tools.js").Tool, string][]} */
const TOOLS = [
  ["mine", "Mine"],
  ["large", "Large"],
  ["wall", "Wall"],
  ["slow", "Slow"],
  ["erase", "Erase"],
  ["pan", "Pan"],
];

/** @type {Viewport} */
const viewport = new Viewport({
  label:
    "The field. Arrow keys move the cursor, Space paints, and S and G put the start and the goal there.",
  bounds: () => ({ left: 0, top: 0, right: store.value.size[1], bottom: store.value.size[0] }),
  draw: paintField,
  press: (point) => press(point, viewport.scale),
  key: (event) => {
    if (!key(event)) return false;
    if (tools.cursor) viewport.reveal({ x: tools.cursor[1] - 0.5, y: tools.cursor[0] - 0.5 });
    return true;
  },
});

/** @type {(height: number, width: number) => void} */
const frameOnce = memo((_height, _width) => {
  tools.cursor = undefined;
  viewport.fit();
});

function view() {
  frameOnce(...store.value.size);
  const toolbar = choice("Tool", tools.current, TOOLS, (tool) => {
    tools.current = tool;
  });
  const panel = panelView();
  const tip = h("small.hint", null, "Tap or sweep to paint. Drag S and G to move them.");
  return h("div.workspace", null, viewport.view(h("div.island.tools", null, toolbar), tip), panel);
}

/** @param {File} file */
async function claims(file) {
  if (/\.(map|p[bgp]m|png|bmp|jpe?g|ya?ml)$/i.test(file.name)) return true;
  const start = await file.slice(0, 4096).text();
  return /^[\d\s]*[.*#@SG\s]+$/.test(start) && /[*#@S]/.test(start);
}

/** @type {import("../shell/app.js").Part} */
export const minefield = {
  id: "minefield",
  title: "Minefield",
  store,
  view,
  open: openMap,
  claims,
  paste: (text) => openMap([new File([text], "pasted text")]),
  save: () => save("field"),
  menu: () => [
    button("New field…", askForNewField, { icon: "plus" }),
    button("Open a map…", chooseMap, { icon: "upload" }),
    button("Swap walls and open ground", invert, { icon: "shuffle" }),
    button("Open the example", () => store.set(example(), "open the example"), { icon: "grid" }),
  ],
};
