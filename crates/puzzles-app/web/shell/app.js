// The frame round the parts: which one is shown, and what reaches it from keys, drops and pastes.

import { button, notice } from "./controls.js";
import { closeDialog, dialogView, isDialogOpen } from "./dialog.js";
import { h, render } from "./dom.js";
import { connect } from "./engine.js";
import { watchDrops } from "./files.js";
import { headerView } from "./header.js";
import { icon } from "./icons.js";
import { announce, attempt, messagesView } from "./messages.js";
import { drawWith, redraw } from "./redraw.js";
import { applyTheme } from "./theme.js";
import { inTurn, isWaiting } from "./turns.js";

/** @typedef {import("./dom.js").Child} Child */

/**
 * @typedef {object} Part
 * @property {string} id Its address is `#id`. It may add to that, as in `#exam/rooms`.
 * @property {string} title
 * @property {Omit<import("./store.js").Store<unknown>, "set" | "restate">} store What undo and redo act on.
 * @property {() => Child | Child[]} view Fills `main`, a column as high as the window.
 * @property {(files: File[]) => unknown} open Takes files that were dropped on it. It may throw.
 * @property {(file: File) => Promise<boolean>} [owns] Whether only this part can read the file,
 *   which then opens in it wherever it is dropped or pasted.
 * @property {(file: File) => Promise<boolean>} [claims] Whether a file that is named on
 *   the command line is for this part. The first part takes those that nobody claims.
 * @property {(text: string) => unknown} [paste] Takes text pasted outside any box. It may throw.
 * @property {() => Child[]} [menu] Its own buttons in the menu.
 * @property {() => unknown} [save] What Ctrl+S does.
 * @property {string} [withoutEngine] Says what it can still save once the engine has stopped.
 */

/** @type {Part[]} */
let parts = [];

function current() {
  const [id] = location.hash.slice(1).split("/");
  return parts.find((part) => part.id === id) ?? parts[0];
}

/**
 * @param {Part[]} all
 * @param {import("./engine.js").Transport} transport
 */
export function start(all, transport) {
  parts = all;
  connect(transport);
  applyTheme();
  const isDropping = watchDrops((files) => {
    closeDialog();
    attempt(() => openHere(files));
  });
  addEventListener("hashchange", redraw);
  addEventListener("keydown", onKey);
  addEventListener("paste", onPaste);
  const root = /** @type {Element} */ (document.getElementById("app"));
  drawWith(() => {
    const part = current();
    document.title = `${part.title} · puzzles`;
    render(root, [
      headerView(parts, part),
      storageView(part),
      h("main", { key: part, class: part.id, "aria-busy": isWaiting() }, safeView(part)),
      messagesView(),
      dialogView(),
      isDropping() && h("div.dropping", null, icon("upload"), "Drop to open"),
    ]);
  });
}

/**
 * Opens files in the part that they are for.
 * @param {File[]} files
 */
export async function openFiles(files) {
  if (files.length === 0) return;
  const part = (await partThat("owns", files)) ?? (await partThat("claims", files)) ?? parts[0];
  location.hash = part.id;
  await part.open(files);
}

/**
 * Opens files in the part that is shown, unless another part owns one of them.
 * @param {File[]} files
 * @param {(shown: Part) => unknown} [open] How the part that is shown takes them.
 */
async function openHere(files, open = (part) => part.open(files)) {
  const shown = current();
  const owner = (await partThat("owns", files)) ?? shown;
  await (owner === shown ? open(shown) : openFiles(files));
}

/**
 * @param {"owns" | "claims"} test
 * @param {File[]} files
 */
async function partThat(test, files) {
  for (const part of parts) {
    const verdicts = await Promise.all(files.map((file) => part[test]?.(file)));
    if (verdicts.includes(true)) return part;
  }
  return undefined;
}

/** What becomes of the work in the part that is shown, now that the engine has stopped. */
export function fateOfWork() {
  const { withoutEngine, store } = current();
  if (withoutEngine) return withoutEngine;
  return store.trouble
    ? "This browser has not kept your latest changes, and only the engine can save them."
    : "This browser keeps your work until then.";
}

/**
 * The header has to outlive a part that fails, since it holds the ways to undo, save and start over.
 * @param {Part} part
 */
function safeView(part) {
  try {
    return part.view();
  } catch (error) {
    reportError(error);
    const text =
      "This cannot be shown. Undo the last change, or use the menu to save or start over.";
    return h("div.sheet", { role: "alert" }, notice("error", text));
  }
}

/** @param {Part} part */
function storageView({ store, save }) {
  if (!store.trouble) return null;
  const content =
    store.trouble === "changed"
      ? [
          h("p", null, "This was changed in another tab. Work here is not kept until you choose."),
          button("Take the other tab’s version", () => inTurn(() => store.takeStored())),
          button("Keep this version", () => store.overwriteStored()),
        ]
      : [
          h("p", null, "This browser refuses to keep your work. Save it before you close the tab."),
          save && button("Save to a file", () => attempt(save)),
        ];
  const alert = h("div.row", { role: "alert" }, content);
  return h("section.banner", { "aria-label": "Storage" }, notice("warning", alert));
}

/**
 * A box in a dialog can keep the focus for a frame after the dialog has closed.
 * @param {Event} event
 */
function isTyping({ target }) {
  return target instanceof Element && target.matches(":read-write:not(dialog:not([open]) *)");
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (!(event.ctrlKey || event.metaKey) || event.altKey || isDialogOpen()) return;
  const { store, save } = current();
  const key = event.key.toLowerCase();
  if (key === "s" && save) {
    // Leaving the box makes what was typed in it count.
    if (isTyping(event) && event.target instanceof HTMLElement) event.target.blur();
    attempt(save);
  } else if (isTyping(event)) {
    return;
  } else if (key === "y" || (key === "z" && event.shiftKey)) {
    inTurn(() => {
      announce(`Redo ${store.redoLabel ?? "nothing"}`);
      store.redo();
    });
  } else if (key === "z") {
    inTurn(() => {
      announce(`Undo ${store.undoLabel ?? "nothing"}`);
      store.undo();
    });
  } else {
    return;
  }
  event.preventDefault();
}

/** @param {ClipboardEvent} event */
function onPaste(event) {
  if (isTyping(event) || isDialogOpen() || !event.clipboardData) return;
  // A spreadsheet copies its cells both as text and as a picture.
  const text = event.clipboardData.getData("text/plain");
  const files = [...event.clipboardData.files];
  const pasted = [new File([text], "pasted text")];
  if (text.trim()) attempt(() => openHere(pasted, (part) => part.paste?.(text)));
  else if (files.length > 0) attempt(() => openHere(files));
}
