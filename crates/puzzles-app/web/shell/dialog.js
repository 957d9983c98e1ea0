// One modal dialog at a time. The browser traps the focus in it and gives it back afterwards.

import { iconButton } from "./controls.js";
import { h } from "./dom.js";
import { redraw } from "./redraw.js";

/** @typedef {import("./dom.js").Child} Child */

/** @type {{ title: string, body: () => Child[], onClose?: () => void } | undefined} */
let shown;

/**
 * @param {string} title
 * @param {() => Child[]} body Called at every redraw. End it with a `footer` of buttons.
 * @param {() => void} [onClose]
 */
export function showDialog(title, body, onClose) {
  // Closing a menu or an earlier dialog puts the focus on its opener, for this one to return it to.
  /** @type {HTMLElement | null} */ (document.querySelector(":popover-open"))?.hidePopover();
  closeDialog();
  shown = { title, body, onClose };
}

/**
 * Shows a dialog and resolves to its answer. Closing it cancels the work that asked, which for
 * `attempt` is no failure.
 * @template Answer
 * @param {string} title
 * @param {(answer: (value: Answer) => void) => Child[]} body
 * @returns {Promise<Answer>}
 */
export function ask(title, body) {
  return new Promise((resolve, reject) => {
    /** @param {Answer} value */
    const answer = (value) => {
      resolve(value);
      closeDialog();
    };
    const cancel = () => reject(new DOMException("The dialog was closed.", "AbortError"));
    showDialog(title, () => body(answer), cancel);
  });
}

export function closeDialog() {
  document.querySelector("dialog")?.close();
  shown?.onClose?.();
  shown = undefined;
  redraw();
}

/** Asks the page: Escape closes a dialog at once, and the next key can come before `close` does. */
export function isDialogOpen() {
  return document.querySelector("dialog[open]") !== null;
}

export function dialogView() {
  const own = shown;
  if (!own) return null;
  return h(
    "dialog",
    {
      key: own,
      "aria-labelledby": "dialog-title",
      ref: (/** @type {HTMLDialogElement} */ dialog) => dialog.isConnected && dialog.showModal(),
      onclose: () => shown === own && closeDialog(),
    },
    h(
      "div.row.spread",
      null,
      h("h2", { id: "dialog-title" }, own.title),
      iconButton("close", "Close", closeDialog),
    ),
    own.body(),
  );
}
