// Keeps ticks in the browser. Each has an item of its own, so that two tabs do not overwrite each
// other. What the browser refuses to keep stays in memory for as long as the page is open.
//
// Exams that have one title and no time differ only in their dealing: see `exam_label.rs`. A tick
// is stored under its dealing, and one that has none counts for any. A packet that does not know
// its dealing goes on with the one that was ticked last.

"use strict";

class Ticks {
  /**
   * The changes that the browser refused. `null` takes an item away.
   * @type {Map<string, string | null>}
   */
  #unkept = new Map();
  #dealing;
  #lastDealingItem;

  /** @param {Pick<AttendanceData, "code" | "dealing">} exam */
  constructor({ code, dealing }) {
    this.#dealing = dealing;
    this.#lastDealingItem = `puzzles dealing ${code}`;
    // This finds out before the first tick whether the browser will keep it.
    this.#write("puzzles trial", "");
    if (this.areKept) this.#write("puzzles trial", null);
  }

  /** Whether the ticks will still be there after the page is closed. */
  get areKept() {
    return this.#unkept.size === 0;
  }

  /** @param {AttendanceRow} row */
  has(row) {
    return this.#itemsOf(row).some((item) => this.#read(item) !== null);
  }

  /**
   * @param {AttendanceRow} row
   * @param {boolean} isHere
   */
  set(row, isHere) {
    const [own, undealt] = this.#itemsOf(row);
    if (this.#dealing) this.#write(this.#lastDealingItem, this.#dealing);
    this.#write(own, isHere ? "here" : null);
    if (!isHere) this.#write(undealt, null);
  }

  /**
   * The names of the items for this dealing, and for none.
   * @param {AttendanceRow} row
   */
  #itemsOf({ key }) {
    const dealing = this.#dealing ?? this.#read(this.#lastDealingItem) ?? "";
    return [`puzzles tick ${key}/${dealing}`, `puzzles tick ${key}/`];
  }

  /** @param {string} item */
  #read(item) {
    if (this.#unkept.has(item)) return this.#unkept.get(item) ?? null;
    try {
      return localStorage.getItem(item);
    } catch {
      return null;
    }
  }

  /**
   * @param {string} item
   * @param {string | null} value
   */
  #write(item, value) {
    try {
      if (value === null) localStorage.removeItem(item);
      else localStorage.setItem(item, value);
      this.#unkept.delete(item);
    } catch {
      this.#unkept.set(item, value);
    }
  }
}
