// The start and the goals as numbers, to read and to type.

import { button, iconButton, numberInput } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { attempt } from "../shell/messages.js";
import { inTurn } from "../shell/turns.js";
import { counted } from "../shell/wording.js";
import { addGoalAnywhere, chosenGoal, ends, moveEnd, nameOf, removeGoal } from "./ends.js";
import { cellHolding, positionOf } from "./places.js";
import { store } from "./state.js";

/** @import { Cell } from "./drawing.js" */

/** A file may mark thousands of goals, and the panel is drawn again at every stroke. */
const MOST_LISTED = 100;
const FARTHEST_METRES = 1e17;

export function endsView() {
  const [all, chosen] = [ends(), chosenGoal()];
  const listed = all.slice(0, 1 + MOST_LISTED);
  const rest = all.length - listed.length;
  return h(
    "section",
    { "aria-label": "Ends" },
    h(
      "div.row.spread",
      null,
      h("h2", null, all.length > 2 ? "Start and goals" : "Start and goal"),
      button("Add a goal", addGoalAnywhere, { icon: "plus", id: "add-goal" }),
    ),
    listed.map((cell, end) => endView(cell, end, end === chosen)),
    store.value.frame && h("small", null, "x and y are in metres, at the centre of the cell."),
    rest > 0 && h("small", null, `The field shows ${counted(rest, "more goal")}.`),
  );
}

/**
 * @param {Cell} cell
 * @param {number} end
 * @param {boolean} isChosen
 */
function endView(cell, end, isChosen) {
  const { size, frame, goals } = store.value;
  const name = nameOf(end);
  const remove = () => {
    removeGoal(end);
    document.getElementById("add-goal")?.focus();
  };
  const position = positionOf(cell);
  const inCells = ["Row", "Col"].map((label, axis) =>
    box(label, cell[axis], (value) => typeCell(end, axis, value), { min: 1, max: size[axis] }),
  );
  const inMetres = (frame ? ["x", "y"] : []).map((label, axis) =>
    box(label, position?.[axis], (value) => typeMetres(end, axis, value), {
      min: -FARTHEST_METRES,
      max: FARTHEST_METRES,
      step: "any",
      disabled: !position,
    }),
  );
  return h(
    "div.end",
    { role: "group", "aria-label": name },
    h("span.name", null, name, isChosen && h("small", null, "chosen")),
    inCells,
    end > 0 && goals.length > 1 && iconButton("close", `Remove ${name.toLowerCase()}`, remove),
    inMetres,
  );
}

/**
 * @param {string} label
 * @param {number | undefined} value
 * @param {(value: number) => unknown} onChange
 * @param {Parameters<typeof numberInput>[2]} props
 */
function box(label, value, onChange, props) {
  const input = numberInput(value, (typed) => typed !== undefined && onChange(typed), props);
  return h("label", { class: label.toLowerCase() }, h("span", null, label), input);
}

/**
 * @param {number} end
 * @param {number} axis
 * @param {number} value
 */
function typeCell(end, axis, value) {
  return inTurn(() => {
    const [row, col] = ends()[end];
    moveEnd(end, axis === 0 ? [value, col] : [row, value]);
  });
}

/**
 * The other coordinate is read in turn, since it may have been typed a moment ago.
 * @param {number} end
 * @param {number} axis
 * @param {number} value
 */
function typeMetres(end, axis, value) {
  const move = async () => {
    const point = positionOf(ends()[end])?.with(axis, value);
    if (point) moveEnd(end, await cellHolding(point));
  };
  return attempt(() => inTurn(move));
}
