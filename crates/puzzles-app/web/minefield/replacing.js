// Puts another field in the place of the one that is open, and asks first if work would be lost.

import { button, field, numberInput } from "../shell/controls.js";
import { closeDialog, showDialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { attempt } from "../shell/messages.js";
import { askWhetherToSave } from "../shell/unsaved.js";
import { LONGEST_SIDE, openGround } from "./drawing.js";
import { example } from "./example.js";
import { write } from "./files.js";
import { savedFields, store } from "./state.js";

/**
 * @param {import("./drawing.js").Drawing} drawing One that can be had again, as from its file.
 * @param {string} name What to call it.
 */
export async function replaceField(drawing, name) {
  await offerToSave(`opening ${name}`);
  savedFields.add(drawing);
  store.set(drawing, `open ${name}`);
}

/**
 * Resolves once the field may go.
 * @param {string} action
 * @returns {Promise<void>}
 */
async function offerToSave(action) {
  const before = store.value;
  const caveat =
    before.series &&
    "Saving keeps only the field that is shown. To keep changes to others, cancel and save each.";
  if (savedFields.has(before) || !(await askWhetherToSave("field", action, caveat))) return;
  await write("field");
  if (store.value !== before) await offerToSave(action);
}

export const openExample = () => attempt(() => replaceField(example(), "the example"));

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
    closeDialog();
    attempt(() => replaceField(openGround(size[0], size[1]), "a new field"));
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
