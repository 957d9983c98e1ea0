// Picks the rooms and the kinds of sheet to print. The screen shows what is picked.

"use strict";

/** @type {HTMLInputElement[]} */
const roomBoxes = all("#picked-rooms input");
/** @type {HTMLInputElement[]} */
const kindBoxes = all("#picked-kinds input");
/** @type {HTMLButtonElement} */
const printButton = byId("print");

function applyPicks() {
  for (const { value, checked } of roomBoxes) byId(value).classList.toggle("left-out", !checked);
  for (const { value, checked } of kindBoxes) {
    for (const sheet of all(`[data-kind="${value}"]`)) sheet.classList.toggle("left-out", !checked);
  }
  const count = all(".room:not(.left-out) .sheet:not(.left-out)").length;
  printButton.textContent = `Print ${count} ${count === 1 ? "sheet" : "sheets"}`;
  printButton.disabled = count === 0;
}

/**
 * Prints one room, and then puts back what was picked before.
 * @param {HTMLInputElement} room
 */
function printOnly(room) {
  const picked = roomBoxes.filter((box) => box.checked);
  const position = scrollY;
  const restore = () => {
    pick(roomBoxes, (box) => picked.includes(box));
    scrollTo({ top: position });
  };
  addEventListener("afterprint", restore, { once: true });
  pick(roomBoxes, (box) => box === room);
  print();
}

/**
 * @param {HTMLInputElement[]} boxes
 * @param {(box: HTMLInputElement) => boolean} isPicked
 */
function pick(boxes, isPicked) {
  for (const box of boxes) box.checked = isPicked(box);
  applyPicks();
}

function startPicker() {
  /** @type {HTMLDetailsElement} */
  const picker = byId("picker");
  picker.addEventListener("change", applyPicks);
  for (const group of all("fieldset", picker)) {
    for (const button of /** @type {HTMLButtonElement[]} */ (all("button", group))) {
      button.addEventListener("click", () =>
        pick(all("input", group), () => button.value === "all"),
      );
    }
  }
  for (const room of roomBoxes) {
    const button = byId(room.value).querySelector(".print-room");
    button?.addEventListener("click", () => printOnly(room));
    button?.removeAttribute("hidden");
  }
  printButton.addEventListener("click", () => print());
  picker.hidden = printButton.hidden = false;
  // Where the tools stand above the sheets, an open picker would push those off the screen.
  picker.open = getComputedStyle(document.body).display === "grid";
  applyPicks();
}
