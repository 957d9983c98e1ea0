// The bar at the top: the parts, undo and redo, and the menu.

import { button, choice, iconButton } from "./controls.js";
import { closeDialog, showDialog } from "./dialog.js";
import { h } from "./dom.js";
import { call } from "./engine.js";
import { icon } from "./icons.js";
import { attempt } from "./messages.js";
import { Query } from "./query.js";
import { forgetEverything } from "./storage.js";
import { setTheme, theme } from "./theme.js";
import { inTurn } from "./turns.js";

/** @typedef {import("./app.js").Part} Part */

const LOGO = "M1 1h4v4H1zm10 0h4v4h-4zM6 6h4v4H6zm-5 5h4v4H1zm10 0h4v4h-4z";

/** @type {Query<[], string>} */
const version = new Query((signal) => call("shell", "version", {}, { signal }));

/**
 * @param {Part[]} parts
 * @param {Part} current
 */
export function headerView(parts, current) {
  const { store } = current;
  const logo = h("svg", { viewBox: "0 0 16 16", "aria-hidden": true }, h("path", { d: LOGO }));
  const tabs = parts.map((part) =>
    h("a", { href: `#${part.id}`, "aria-current": part === current && "page" }, part.title),
  );
  return h(
    "header.top",
    null,
    h("h1", null, logo, h("span", null, "puzzles")),
    h("nav", { "aria-label": "Parts" }, tabs),
    iconButton("undo", `Undo ${store.undoLabel ?? ""}`.trim(), () => inTurn(() => store.undo()), {
      disabled: !store.undoLabel,
    }),
    iconButton("redo", `Redo ${store.redoLabel ?? ""}`.trim(), () => inTurn(() => store.redo()), {
      disabled: !store.redoLabel,
    }),
    iconButton("menu", "Menu", () => {}, { popovertarget: "menu" }),
    menuView(current),
  );
}

/** @param {Part} part */
function menuView(part) {
  // An `onclick` would redraw between a click on a theme and its change, and so take the click back.
  const ref = (/** @type {HTMLElement} */ menu) =>
    menu.addEventListener("click", ({ target }) => {
      if (target instanceof Element && target.closest("button")) menu.hidePopover();
    });
  /** @type {[string, string][]} */
  const themes = [
    ["", "System"],
    ["light", "Light"],
    ["dark", "Dark"],
  ];
  return h(
    "div.menu",
    { id: "menu", popover: "auto", ref },
    part.menu?.(),
    button("Clear this browser’s copy…", askToForget, { icon: "trash" }),
    choice("Theme", theme, themes, setTheme),
    h("small", null, icon("lock"), "Nothing leaves this computer."),
    h("small", null, `puzzles ${version.read() ?? ""}`),
  );
}

function askToForget() {
  const forget = () => {
    closeDialog();
    forgetEverything();
    location.reload();
  };
  showDialog("Clear this browser’s copy?", () => [
    h(
      "p",
      null,
      "This removes everything that the app keeps in this browser, including rooms and class " +
        "lists, and cannot be undone. Files that you have saved are not touched.",
    ),
    h(
      "footer",
      null,
      button("Cancel", closeDialog),
      button("Clear everything", () => attempt(forget), { class: "danger" }),
    ),
  ]);
}
