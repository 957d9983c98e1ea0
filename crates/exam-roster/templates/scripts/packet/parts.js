// Shows one sitting of a period at a time. `packet/mod.rs` says how the others are kept.

"use strict";

/**
 * @typedef {object} Part
 * @property {string} links Markup, in which the templates have escaped users' text.
 * @property {string} sections The same.
 * @property {Sitter[]} sitters
 */

/**
 * @param {string} base64
 * @returns {Promise<Part>}
 */
function inflate(base64) {
  const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
  const text = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Response(text).json();
}

/**
 * Starts the list of sittings. The page holds the part for the whole period until one is picked.
 * @param {{ sitters: Sitter[], exam: string, deflated: string[] }} period
 * @param {(part: Part) => void} onShown
 */
function offerSittings({ sitters, exam, deflated }, onShown) {
  /** @type {HTMLSelectElement} */
  const list = byId("sitting");
  const [links, sections, status] = [byId("links"), byId("sections"), byId("sitting-status")];
  const whole = { links: links.innerHTML, sections: sections.innerHTML, sitters };
  const key = `puzzles sitting ${exam}`;
  let shown = 0;

  const showPicked = async () => {
    const index = list.selectedIndex;
    try {
      const part = index === 0 ? whole : await inflate(deflated[index - 1]);
      // Another sitting may have been picked in the meantime.
      if (index !== list.selectedIndex) return;
      links.innerHTML = part.links;
      sections.innerHTML = part.sections;
      status.textContent = "";
      shown = index;
      onShown(part);
      scrollTo({ top: 0 });
    } catch {
      list.selectedIndex = shown;
      status.textContent = say("sitting-failed");
    }
    withSession((storage) => storage.setItem(key, String(shown)));
  };

  list.addEventListener("change", showPicked);
  list.disabled = false;
  status.textContent = "";
  // A proctor who reloads the page stays in their sitting.
  withSession((storage) => {
    list.selectedIndex = Number(storage.getItem(key));
  });
  if (list.selectedIndex > 0) showPicked();
}

/** @param {(storage: Storage) => void} use */
function withSession(use) {
  try {
    use(sessionStorage);
  } catch {
    // Where a browser forbids storage, the page opens at the whole period each time.
  }
}
