// A new field, and the picture, the waypoints and the field as files.

import { button, field, numberInput } from "../shell/controls.js";
import { closeDialog, showDialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { call } from "../shell/engine.js";
import { fromBase64, saveFile } from "../shell/files.js";
import { attempt, tell, withProgress } from "../shell/messages.js";
import { inTurn } from "../shell/turns.js";
import { sentence } from "../shell/wording.js";
import { LONGEST_SIDE, openGround, pack } from "./drawing.js";
import { store } from "./state.js";

/** @import { NamedFile } from "../shell/files.js" */

/** @param {"picture" | "waypoints" | "field"} what */
export function save(what) {
  return attempt(async () => {
    const drawing = await inTurn(() => store.value);
    /** @type {{ file: NamedFile, caveat: string | null }} */
    const { file, caveat } = await withProgress("Saving", (options) =>
      call("minefield", "save", { drawing: pack(drawing), what }, options),
    );
    // Each file holds one field, so its name says which of several.
    const { series } = drawing;
    const name = series ? file.name.replace(".", `-${series.shown + 1}.`) : file.name;
    saveFile(name, fromBase64(file.bytes));
    tell(`Saved ${name}. ${caveat ? sentence(caveat) : ""}`.trim());
  });
}

export function askForNewField() {
  const size = [...store.value.size].map((side) => Math.min(side, LONGEST_SIDE));
  const sides = ["Rows", "Columns"];
  /** @param {number} axis */
  const input = (axis) =>
    numberInput(size[axis], (side) => size.splice(axis, 1, side ?? size[axis]), {
      min: 1,
      max: LONGEST_SIDE,
      required: true,
    });
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    store.set(openGround(size[0], size[1]), "start a new field");
    closeDialog();
  };
  showDialog("New field", () => [
    h(
      "form.stack",
      { onsubmit },
      h(
        "div.columns",
        null,
        sides.map((label, axis) => field(label, input(axis))),
      ),
      h("footer", null, button("Cancel", closeDialog), h("button.button.primary", null, "Create")),
    ),
  ]);
}
