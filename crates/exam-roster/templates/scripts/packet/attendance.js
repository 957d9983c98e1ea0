// Keeps the ticks of the sign-in lists in the browser. Each tick has a key of its own, so that two
// tabs do not overwrite each other.

"use strict";

/**
 * The box on the sign-in list for the seat with this element.
 * @param {string | null} element
 * @returns {HTMLInputElement | null}
 */
function tickOf(element) {
  return document.querySelector(`td input[name="${element}"]`);
}

/**
 * Starts on the lists that the page holds now.
 * @param {string} exam Names this sitting and its seating, so that no other shares its ticks.
 */
function keepAttendance(exam) {
  /** @param {HTMLInputElement} box */
  const keyOf = (box) => `puzzles attendance ${exam} ${box.name}`;
  /** @type {(() => void)[]} */
  const loaders = [];

  for (const status of all(".present")) {
    /** @type {HTMLInputElement[]} */
    const boxes = all("td input", status.closest(".room") ?? status);

    /** @param {() => void} useStorage */
    const thenCount = (useStorage) => {
      let warning = "";
      try {
        useStorage();
      } catch {
        warning = ". This browser will not keep the ticks.";
      }
      const ticked = boxes.filter((box) => box.checked).length;
      status.textContent = `${ticked} of ${boxes.length} seats ticked${warning}`;
    };
    const load = () => {
      for (const box of boxes) box.checked = localStorage.getItem(keyOf(box)) !== null;
    };
    /** @param {HTMLInputElement} box */
    const save = (box) =>
      box.checked ? localStorage.setItem(keyOf(box), "here") : localStorage.removeItem(keyOf(box));

    for (const box of boxes) box.addEventListener("change", () => thenCount(() => save(box)));
    loaders.push(() => thenCount(load));
  }
  const loadAll = () => {
    for (const load of loaders) load();
  };
  // This takes the place of the handler for the sitting that was shown before.
  window.onstorage = loadAll;
  loadAll();
}
