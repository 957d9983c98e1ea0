// Who is here in each room of the sitting that is shown. It keeps every box that stands for a
// student in step, wherever on the page that is, and gives the text of a room's file.

"use strict";

/**
 * @typedef {object} AttendanceData
 * @property {string} header The first line of every file.
 * @property {string} code
 * @property {string | null} dealing
 * @property {string} fingerprint
 */

/**
 * @typedef {object} AttendanceRow
 * @property {number} student The name of the student's box on the sign-in list.
 * @property {string} key The same for this student and exam in every packet.
 * @property {string} before The cells before `present`, as CSV.
 * @property {string} after The cells after it.
 */

/** @typedef {Sitter & { row: AttendanceRow }} Seated */

/**
 * @typedef {object} Room
 * @property {HTMLElement} section
 * @property {string} name
 * @property {string} file What its file is called.
 * @property {Seated[]} students In walking order.
 */

/** @param {Sitter} sitter */
function signInBox({ row }) {
  return row && document.querySelector(`td input[name="${row.student}"]`);
}

/** Sends `change` whenever a tick may have changed, in this tab or in another. */
class Attendance extends EventTarget {
  /**
   * Those that have students.
   * @type {Room[]}
   */
  rooms = [];
  /** @type {Map<HTMLInputElement, AttendanceRow>} */
  #boxes = new Map();
  #isRefreshDue = false;
  #header;
  #ticks;

  /** @param {AttendanceData} data */
  constructor(data) {
    super();
    this.#header = data.header;
    this.#ticks = new Ticks(data);
    // Ticking everybody in another tab sends an event for each student, and one refresh will do.
    // A page that comes back from the browser's history has missed all such events.
    for (const event of ["storage", "pageshow"]) addEventListener(event, () => this.#refreshSoon());
  }

  get isKept() {
    return this.#ticks.areKept;
  }

  /**
   * Starts on the sheets that the page holds now.
   * @param {Sitter[]} sitters
   */
  startOn(sitters) {
    const seated = /** @type {Seated[]} */ (sitters.filter(({ row }) => row));
    const byBoxName = new Map(seated.map((own) => [String(own.row.student), own]));
    this.rooms = all(".room[data-file]").map((section) => {
      const students = [];
      for (const box of /** @type {HTMLInputElement[]} */ (all("td input", section))) {
        const student = byBoxName.get(box.name);
        if (!student) continue;
        this.attach(box, student.row);
        students.push(student);
      }
      const name = section.querySelector("h2")?.textContent ?? "";
      return { section, name, file: section.dataset.file ?? "", students };
    });
  }

  /**
   * Makes `box` stand for a student, in place of whomever it stood for before.
   * @param {HTMLInputElement} box
   * @param {AttendanceRow} row
   */
  attach(box, row) {
    this.#boxes.set(box, row);
    box.checked = this.#ticks.has(row);
    box.onchange = () => this.mark([{ row }], box.checked);
  }

  /**
   * @param {Pick<Seated, "row">[]} students
   * @param {boolean} areHere
   */
  mark(students, areHere) {
    for (const { row } of students) this.#ticks.set(row, areHere);
    this.#refresh();
  }

  /** @param {Room} room */
  unticked({ students }) {
    return students.filter(({ row }) => !this.#ticks.has(row));
  }

  /** @param {Room} room */
  count(room) {
    const [total, absent] = [room.students.length, this.unticked(room).length];
    return { total, absent, present: total - absent };
  }

  /** @param {Room} room */
  fileText({ students }) {
    const lines = students.map(
      ({ row }) => `${row.before},${this.#ticks.has(row) ? "yes" : "no"},${row.after}\n`,
    );
    return this.#header + lines.join("");
  }

  #refreshSoon() {
    if (!this.#isRefreshDue) setTimeout(() => this.#refresh());
    this.#isRefreshDue = true;
  }

  #refresh() {
    this.#isRefreshDue = false;
    for (const [box, row] of this.#boxes) {
      if (box.isConnected) box.checked = this.#ticks.has(row);
      else this.#boxes.delete(box);
    }
    this.dispatchEvent(new Event("change"));
  }
}
