// The search box: a combobox as in the WAI-ARIA Authoring Practices. The focus stays in the box
// while the arrow keys move through the matches, and Enter takes the marked one.

"use strict";

/**
 * @template T
 * @typedef {object} SearchOptions
 * @property {(query: string) => { matches: T[], exact: T[] }} find
 * @property {(item: T) => [who: string, where: string]} describe
 * @property {(item: T) => void} onChoose
 * @property {(matches: T[]) => void} onMatches Called whenever the list changes.
 * @property {boolean} takesFirstMatch Whether Enter does so when none is marked. If not, it takes
 *   only the one that is typed whole, since a student would trust a stranger's seat.
 */

/** A longer list would take seconds to show, and nobody reads it. */
const MOST_LISTED = 500;

/** @template T */
class Search {
  /** @type {HTMLInputElement} */
  #box = byId("query");
  #list = byId("results");
  #count = byId("result-count");
  /** @type {T[]} */
  #matches = [];
  #marked = -1;
  #options;

  /** @param {SearchOptions<T>} options */
  constructor(options) {
    this.#options = options;
    this.#box.addEventListener("input", () => this.#update());
    this.#box.addEventListener("keydown", (event) => this.#press(event));
    addEventListener("hashchange", () => this.followLink());
    byId("search").hidden = false;
  }

  /**
   * Searches for what follows `#` in the address. Only a whole ID or name chooses a student, so
   * that a link cut short never shows somebody else's seat as the answer.
   */
  followLink() {
    const query = linkedText();
    if (!query || document.getElementById(query)) return;
    this.#box.value = query;
    const { exact } = this.#update();
    if (exact.length === 1) this.#choose(exact[0]);
  }

  /** Searches again for what is in the box, once there are other items to find. */
  refresh() {
    this.#update();
  }

  #update() {
    const { matches, exact } = this.#options.find(this.#box.value);
    const count = matches.length;
    this.#show(matches);
    if (this.#box.value.trim()) {
      this.#count.textContent = count === 0 ? say("search-nobody") : say("search-count", { count });
    }
    return { count, exact };
  }

  /** @param {T[]} matches */
  #show(matches) {
    this.#matches = matches.slice(0, MOST_LISTED);
    this.#list.replaceChildren(...this.#matches.map((item, index) => this.#option(item, index)));
    this.#list.hidden = matches.length === 0;
    this.#list.scrollTop = 0;
    this.#box.setAttribute("aria-expanded", String(matches.length > 0));
    this.#count.textContent = "";
    this.#mark(-1);
    this.#options.onMatches(matches);
  }

  /**
   * @param {T} item
   * @param {number} index
   */
  #option(item, index) {
    const [who, where] = this.#options.describe(item);
    const option = make("li", make("b", who), " ", make("span", where));
    option.id = `result-${index}`;
    option.setAttribute("role", "option");
    option.setAttribute("aria-label", `${who}: ${where}`);
    option.addEventListener("click", () => this.#choose(item));
    return option;
  }

  /** @param {number} index The match to mark, or -1 for none. */
  #mark(index) {
    this.#list.children.item(this.#marked)?.removeAttribute("aria-selected");
    this.#box.removeAttribute("aria-activedescendant");
    this.#marked = index;
    const option = this.#list.children.item(index);
    if (!option) return;
    option.setAttribute("aria-selected", "true");
    option.scrollIntoView({ block: "nearest" });
    this.#box.setAttribute("aria-activedescendant", option.id);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    // While a Korean or Japanese syllable is being put together, these keys belong to the keyboard.
    if (event.isComposing) return;
    if (event.key === "Escape" && this.#matches.length > 0) {
      event.preventDefault();
      this.#show([]);
    }
    if (!["ArrowDown", "ArrowUp", "Enter"].includes(event.key)) return;
    event.preventDefault();
    if (event.key === "Enter") {
      this.#enter();
      return;
    }
    if (this.#matches.length === 0) this.#update();
    const count = this.#matches.length;
    if (count === 0) return;
    if (event.key === "ArrowDown") this.#mark((this.#marked + 1) % count);
    else this.#mark((this.#marked > 0 ? this.#marked : count) - 1);
  }

  #enter() {
    if (this.#marked >= 0) {
      this.#choose(this.#matches[this.#marked]);
      return;
    }
    const { count, exact } = this.#update();
    if (count === 0) return;
    if (exact.length === 1 || this.#options.takesFirstMatch) this.#choose(this.#matches[0]);
    else this.#count.textContent = say("students-choose", { count });
  }

  /** @param {T} item */
  #choose(item) {
    this.#show([]);
    this.#options.onChoose(item);
  }
}
