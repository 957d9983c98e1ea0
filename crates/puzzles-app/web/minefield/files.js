// The picture, the waypoints and the field as files.

import { call } from "../shell/engine.js";
import { fromBase64, saveFile } from "../shell/files.js";
import { attempt, tell, withProgress } from "../shell/messages.js";
import { inTurn } from "../shell/turns.js";
import { sentence } from "../shell/wording.js";
import { pack } from "./drawing.js";
import { savedFields, store } from "./state.js";

/** @import { NamedFile } from "../shell/files.js" */
/** @typedef {"picture" | "waypoints" | "field"} Product */

/** @param {Product} what */
export const save = (what) => attempt(() => write(what));

/**
 * Saves a file, and throws if it cannot.
 * @param {Product} what
 */
export async function write(what) {
  const drawing = await inTurn(() => store.value);
  /** @type {{ file: NamedFile, caveat: string | null }} */
  const { file, caveat } = await withProgress("Saving", (options) =>
    call("minefield", "save", { drawing: pack(drawing), what }, options),
  );
  // Each file holds one field, so its name says which of several.
  const { series } = drawing;
  const name = series ? file.name.replace(".", `-${series.shown + 1}.`) : file.name;
  saveFile(name, fromBase64(file.bytes));
  if (what === "field" && !series) {
    savedFields.add(drawing);
    // The browser's copy says whether it is saved.
    store.restate(store.value);
  }
  tell(`Saved ${name}. ${caveat ? sentence(caveat) : ""}`.trim());
}
