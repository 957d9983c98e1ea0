// The dialog that numbers a room's seats by a scheme.

import { button, field, notice, select } from "../../shell/controls.js";
import { closeDialog, showDialog } from "../../shell/dialog.js";
import { h } from "../../shell/dom.js";
import { act, apply, tellDone } from "../editing.js";
import { frontOf, geometryOf, grown } from "../model/geometry.js";
import { labelsBy } from "../model/labels.js";
import { store } from "../state.js";
import { shownRoom } from "./selection.js";

/** @import { Scheme } from "../model/labels.js" */

const MOST_SHOWN = 2000;

/** @type {{ [key in keyof Scheme]: [label: string, options: [Scheme[key], string][]] }} */
const FIELDS = {
  rows: [
    "Rows",
    [
      ["letters", "A1, B1, C1"],
      ["clear-letters", "Letters, without I and O"],
      ["numbers", "1-1, 2-1, 3-1"],
      ["hundreds", "101, 201, 301"],
      ["running", "One run of numbers"],
    ],
  ],
  seats: [
    "Seats",
    [
      ["from-left", "From the left"],
      ["from-right", "From the right"],
      ["odd-even", "Odd and even, from the middle"],
      ["by-column", "By column, counting gaps"],
    ],
  ],
  first: [
    "First row",
    [
      ["top", "At the top"],
      ["bottom", "At the bottom"],
    ],
  ],
};

export function askToRelabel() {
  const { room } = shownRoom();
  /** @type {Scheme} */
  const scheme = {
    rows: "letters",
    seats: "from-left",
    first: frontOf(room, store.value.settings),
  };
  const keys = /** @type {(keyof Scheme)[]} */ (Object.keys(FIELDS));
  showDialog(`Relabel ${room.name}`, () => {
    const labels = labelsBy(room, scheme);
    const areDistinct = new Set(labels).size === labels.length;
    const relabel = () => {
      closeDialog();
      act(async () => {
        const { index, room } = shownRoom();
        await apply("relabel the room", {
          relabelSeats: { index, labels: labelsBy(room, scheme) },
        });
        tellDone("Relabelled. Everybody stays on the same chair.");
      });
    };
    const fields = keys.map((key) => {
      /** @type {[string, [string, string][]]} */
      const [label, options] = FIELDS[key];
      return field(
        label,
        select(scheme[key], options, (value) => Object.assign(scheme, { [key]: value })),
      );
    });
    return [
      h("div.columns", null, fields),
      h("div.preview.large", null, preview(room, labels)),
      !areDistinct && notice("error", "This would give two seats the same label."),
      h(
        "footer",
        null,
        button("Cancel", closeDialog),
        button("Relabel", relabel, { class: "primary", disabled: !areDistinct }),
      ),
    ];
  });
}

/**
 * @param {import("../model/types.js").Room} room
 * @param {string[]} labels
 */
function preview(room, labels) {
  const { points, box } = geometryOf(room);
  const { left, top, right, bottom } = grown(box, 0.6);
  const viewBox = [left, top, right - left, bottom - top].map((units) => units * 30).join(" ");
  const texts = points
    .slice(0, MOST_SHOWN)
    .map(({ x, y }, at) => h("text", { x: x * 30, y: y * 30 }, labels[at]));
  return h(
    "svg",
    { viewBox, role: "img", "aria-label": `${labels.slice(0, 3).join(", ")} and so on` },
    texts,
  );
}
