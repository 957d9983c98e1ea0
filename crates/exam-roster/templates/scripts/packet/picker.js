// Picks the rooms and the kinds of sheet to print. The screen shows what is picked.

"use strict";

/** @type {HTMLInputElement[]} */
let roomBoxes = [];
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
  printButton.textContent = say("print-sheets", { count });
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

/** Offers the rooms that the page holds now. The kinds of sheet stay as they were picked. */
function offerRooms() {
  const labels = all(".room").map((room) => {
    const box = Object.assign(make("input"), { type: "checkbox", value: room.id, checked: true });
    const button = room.querySelector(".print-room");
    button?.addEventListener("click", () => printOnly(box));
    button?.removeAttribute("hidden");
    return make("label", box, " ", make("bdi", room.querySelector("h2")?.textContent ?? ""));
  });
  byId("room-boxes").replaceChildren(...labels);
  roomBoxes = all("#room-boxes input");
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
  printButton.addEventListener("click", () => print());
  picker.hidden = printButton.hidden = false;
  // Where the tools stand above the sheets, an open picker would push those off the screen.
  picker.open = getComputedStyle(document.body).display === "grid";
}
