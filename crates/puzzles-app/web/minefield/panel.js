// The panel beside the field: the answer, the brush, how to route, and the files.

import { button, checkbox, field, notice, numberInput, select } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { counted, sentence } from "../shell/wording.js";
import { distancesView } from "./distances.js";
import { cleared } from "./drawing.js";
import { chosenGoal } from "./ends.js";
import { endsView } from "./ends-panel.js";
import { save } from "./files.js";
import { chooseMap } from "./opening.js";
import { askForNewField } from "./replacing.js";
import { seriesView, showMarks } from "./series.js";
import { change, clearing, minesToClear, route, shownRoute, store } from "./state.js";
import { tools } from "./tools.js";

/** @import { Child } from "../shell/dom.js" */
/** @import { Cell, Drawing, Options } from "./drawing.js" */

/** @type {[Options["moves"] | "any", string][]} */
const MOVES = [
  ["8", "Straight and diagonal"],
  ["8-cutting-corners", "Diagonal, cutting corners"],
  ["4", "Straight only"],
  ["any", "At any angle"],
];

/** @type {[string, string][]} */
const ZONES = [
  ["square", "Square"],
  ["round", "Round"],
  ["diamond", "Diamond"],
];

/** @param {number} amount */
const shown = (amount) => amount.toLocaleString("en", { maximumFractionDigits: 2 });

export function panelView() {
  const answer = answerView();
  const label = { "aria-label": "Route", role: "status", "aria-busy": String(!route.isFresh) };
  return h(
    "div.panel",
    null,
    seriesView(),
    h("section.answer", label, answer),
    brushView(),
    endsView(),
    distancesView(),
    settingsView(),
    filesView(),
  );
}

function answerView() {
  const routed = shownRoute();
  if (route.error) return [notice("error", route.error)];
  if (!routed) return [notice("note", "Looking for a route…")];
  const { length, cost, metres, reason, mines = [], path = [] } = routed.answer;
  const figures = [
    `${shown(length ?? 0)} cells`,
    typeof metres === "number" && `${shown(metres)} m`,
    typeof cost === "number" && `cost ${shown(cost)}`,
    counted(Math.max(path.length - 2, 0), "turn"),
  ];
  const measures = figures.filter(Boolean).join(", ");
  const chosen = chosenGoal();
  const title = chosen ? `Route to goal ${chosen} at ${routed.goal}: ` : "Route: ";
  if (!reason) return [notice("good", h("strong", null, title), measures)];
  return [
    notice(
      "warning",
      reason === "cut_off" && mines.length > 0 ? cutOff(routed) : sentence(routed.summary),
    ),
    path.length > 0 && notice("note", `As near as it gets: ${measures}`),
    ...clearingView(),
  ];
}

/** @param {{ drawing: Drawing, goal: Cell }} routed */
function cutOff({ drawing, goal }) {
  return drawing.goals.length > 1
    ? `No goal can be reached. The framed cells cut the start off from the one at ${goal}.`
    : "There is no route. The framed cells cut the start off from the goal.";
}

function clearingView() {
  const answer = minesToClear();
  if (clearing.isFresh && clearing.error) return [notice("error", clearing.error)];
  if (!answer) return [h("p.muted", null, "Looking for the fewest mines to clear…")];
  const { clear, lower_bound: least } = answer;
  if (!clear) return [h("p", null, "Clearing mines would not open a route.")];
  const proof = clear.length === least ? "No fewer will do." : `At least ${least} must go.`;
  const mines = counted(clear.length, "mine");
  return [
    h("p", null, `Clearing ${mines}, marked ×, opens the dashed route. ${proof}`),
    button(`Clear ${mines}`, () => store.set(cleared(store.value, clear), `clear ${mines}`)),
  ];
}

function brushView() {
  if (!["wall", "slow", "erase"].includes(tools.current)) return null;
  /**
   * @param {"breadth" | "cost"} name
   * @param {{ min: number, max: number, step?: string }} range
   */
  const input = (name, range) =>
    numberInput(
      tools[name],
      (value) => Object.assign(tools, { [name]: value ?? tools[name] }),
      range,
    );
  return h(
    "section",
    { "aria-label": "Brush" },
    h(
      "div.columns",
      null,
      field("Brush width", input("breadth", { min: 1, max: 200 })),
      tools.current === "slow" &&
        field("Times as slow", input("cost", { min: 1, max: 1000, step: "any" })),
    ),
  );
}

function settingsView() {
  const { options, zone, frame, size } = store.value;
  const unit = frame ? "m" : "cells";
  /** @param {Partial<Options>} changes */
  const set = (changes) => change({ options: { ...options, ...changes } }, "change the settings");
  /** @type {(name: "clearance" | "margin" | "turn-cost", max: number) => Child} */
  const amount = (name, max) =>
    numberInput(options[name] || undefined, (value) => set({ [name]: value || undefined }), {
      min: 0,
      max,
      step: "any",
      placeholder: "0",
    });
  const longest = Math.max(...size) * Math.max(1, frame?.[0] ?? 1);
  const isLine = options["any-angle"];
  return h(
    "section",
    null,
    h("h2", null, "How to cross"),
    field(
      "Moves",
      select(isLine ? "any" : options.moves, MOVES, (moves) =>
        set({ moves: moves === "any" ? "8" : moves, "any-angle": moves === "any" }),
      ),
      isLine ? "This route ignores slow ground, the margin and the turn cost." : undefined,
    ),
    field(
      "Fewer turns: cost of each 45°",
      amount("turn-cost", 1e6),
      "A small cost, such as 0.01, gives the shortest route with the least turning.",
    ),
    field(
      "Shape of a mine’s zone",
      select(zone, ZONES, (own) => change({ zone: own }, "change the zones")),
    ),
    h(
      "div.columns",
      null,
      field(
        `Clearance (${unit})`,
        amount("clearance", longest),
        "Never comes this near to danger.",
      ),
      field(
        `Margin (${unit})`,
        amount("margin", longest),
        "Keeps this far away where there is room.",
      ),
    ),
    checkbox("If cut off, go as near as possible", options.nearest ?? false, (nearest) =>
      set({ nearest }),
    ),
  );
}

function filesView() {
  const hasRoute = Boolean(shownRoute()?.answer.path);
  return h(
    "section",
    null,
    h("h2", null, `Field of ${store.value.size.join(" × ")}`),
    h(
      "div.row",
      null,
      button("Open a map…", chooseMap, { icon: "upload" }),
      button("New…", askForNewField, { icon: "plus" }),
    ),
    h(
      "small.muted",
      null,
      "Or drop in a saved field, a minefield, a maze, a picture, a ROS map with its picture, a Moving AI map, a matrix, a NumPy array, costs or hazards.",
    ),
    h("h2", null, "Save"),
    h(
      "div.row",
      null,
      button("Field", () => save("field")),
      button("Waypoints", () => save("waypoints"), { disabled: !hasRoute }),
      button("Picture", () => save("picture")),
      button("Marks as text…", showMarks),
    ),
  );
}
