// Keeps ticks in the browser. Each has an item of its own, so that two tabs do not overwrite each
// other. What the browser refuses to keep stays in memory for as long as the page is open.
//
// Exams that have one title and no time differ only in their dealing: see `exam_label.rs`. A tick
// is stored under its dealing. A packet that does not know its dealing takes the one that was ticked
// last when it is first opened, and keeps to that, so that it never reaches a later exam's ticks.

"use strict";

class Ticks {
  /**
   * The changes that the browser refused. `null` takes an item away.
   * @type {Map<string, string | null>}
   */
  #unkept = new Map();
  #dealing;
  #lastDealingItem;

  /** @param {Omit<AttendanceData, "header">} exam */
  constructor({ code, dealing, fingerprint }) {
    this.#lastDealingItem = `puzzles dealing ${code}`;
    this.#dealing = dealing ?? this.#adoptDealing(`puzzles dealing ${code}/${fingerprint}`);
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
    return this.#read(this.#itemOf(row)) !== null;
  }

  /**
   * @param {AttendanceRow} row
   * @param {boolean} isHere
   */
  set(row, isHere) {
    this.#write(this.#lastDealingItem, this.#dealing);
    this.#write(this.#itemOf(row), isHere ? "here" : null);
  }

  /** @param {AttendanceRow} row */
  #itemOf({ key }) {
    return `puzzles tick ${key}/${this.#dealing}`;
  }

  /**
   * The dealing is empty if none was ticked before, as it always is for an exam with a time.
   * @param {string} item Where this packet remembers its choice.
   */
  #adoptDealing(item) {
    const dealing = this.#read(item) ?? this.#read(this.#lastDealingItem) ?? "";
    this.#write(item, dealing);
    return dealing;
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
