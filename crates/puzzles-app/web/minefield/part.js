// The Minefield part: a field to paint on, and a route that follows every change.

import { button, choice } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { memo } from "../shell/query.js";
import { Viewport } from "../shell/viewport.js";
import { save } from "./files.js";
import { chooseMap, invert, openMap } from "./opening.js";
import { paintField } from "./paint.js";
import { panelView } from "./panel.js";
import { readoutView } from "./readout.js";
import { isSurelyMap, looksLikeMap } from "./recognising.js";
import { askForNewField, openExample } from "./replacing.js";
import { MARGIN } from "./rulers.js";
import { showMarks } from "./series.js";
import { store } from "./state.js";
import { hover, key, press, tools } from "./tools.js";

/** @type {[import("./tools.js").Tool, string][]} */
const TOOLS = [
  ["mine", "Mine"],
  ["large", "Large"],
  ["wall", "Wall"],
  ["slow", "Slow"],
  ["goal", "Goal"],
  ["erase", "Erase"],
  ["pan", "Pan"],
];

/** @type {Viewport} */
const viewport = new Viewport({
  label:
    "The field. Arrow keys move the cursor, Space paints, and S and G put the start and the " +
    "nearest goal there. Shift+G adds a goal, and Delete removes one.",
  margin: MARGIN,
  bounds: () => ({ left: 0, top: 0, right: store.value.size[1], bottom: store.value.size[0] }),
  draw: paintField,
  press: (point) => press(point, viewport.scale),
  hover,
  key: (event) => {
    if (!key(event)) return false;
    if (tools.cursor) viewport.reveal({ x: tools.cursor[1] - 0.5, y: tools.cursor[0] - 0.5 });
    return true;
  },
});

/** @type {(height: number, width: number) => void} */
const frameOnce = memo((_height, _width) => {
  tools.cursor = undefined;
  tools.pointed = undefined;
  viewport.fit();
});

function view() {
  frameOnce(...store.value.size);
  const toolbar = choice("Tool", tools.current, TOOLS, (tool) => {
    tools.current = tool;
  });
  const panel = panelView();
  const overlays = [h("div.island.tools", null, toolbar), readoutView(tools.pointed)];
  return h("div.workspace", null, viewport.view(...overlays), panel);
}

/** @type {import("../shell/app.js").Part} */
export const minefield = {
  id: "minefield",
  title: "Minefield",
  store,
  view,
  open: openMap,
  owns: isSurelyMap,
  claims: looksLikeMap,
  paste: (text) => openMap([new File([text], "pasted text")]),
  save: () => save("field"),
  menu: () => [
    button("New field…", askForNewField, { icon: "plus" }),
    button("Open a map…", chooseMap, { icon: "upload" }),
    button("Save the field", () => save("field"), { icon: "download" }),
    button("Marks as text…", showMarks, { icon: "file" }),
    button("Swap walls and open ground", invert, { icon: "shuffle" }),
    button("Open the example", openExample, { icon: "grid" }),
  ],
};
