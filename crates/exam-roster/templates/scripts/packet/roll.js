// The roll: one room's students as a list to tick on a screen, from which a proctor saves the
// room's attendance file. It lies over the sheets, whose size is made for paper.

"use strict";

class Roll {
  /** @type {HTMLDialogElement} */
  #dialog = byId("roll");
  /** @type {HTMLSelectElement} */
  #roomList = byId("roll-room");
  /** @type {HTMLInputElement} */
  #query = byId("roll-query");
  /** @type {HTMLInputElement} */
  #onlyUnticked = byId("roll-only-unticked");
  /** @type {Room | undefined} */
  #room;
  /** @type {Map<Seated, HTMLElement>} */
  #items = new Map();
  #find = matcher(/** @type {Seated[]} */ ([]), () => []);
  /**
   * The count beside each room's sheets.
   * @type {Map<Room, HTMLElement>}
   */
  #counts = new Map();
  /**
   * The text of each file as it was last saved, by its name and room.
   * @type {Map<string, string>}
   */
  #saved = new Map();
  #attendance;

  /** @param {Attendance} attendance */
  constructor(attendance) {
    this.#attendance = attendance;
    attendance.addEventListener("change", () => this.#showCounts());
    byId("open-roll").addEventListener("click", () => this.#open(this.#room));
    byId("close-roll").addEventListener("click", () => this.#dialog.close());
    this.#roomList.addEventListener("change", () => {
      this.#show(attendance.rooms[this.#roomList.selectedIndex - 1]);
    });
    this.#query.addEventListener("input", () => this.#filter());
    this.#onlyUnticked.addEventListener("change", () => this.#filter());
    byId("roll-tick-all").addEventListener("click", () => this.#markAll(true));
    byId("roll-clear").addEventListener("click", () => this.#markAll(false));
    byId("roll-save").addEventListener("click", () => this.#save());
  }

  /** Offers the rooms of the sitting that is shown now. */
  offerRooms() {
    const { rooms } = this.#attendance;
    this.#roomList.length = 1;
    this.#counts.clear();
    for (const room of rooms) {
      this.#roomList.append(make("option", room.name));
      const count = Object.assign(make("span"), { className: "present" });
      const button = make("button", say("roll-open"));
      button.addEventListener("click", () => this.#open(room));
      room.section.querySelector("h2")?.after(count, button);
      this.#counts.set(room, count);
    }
    byId("open-roll").hidden = rooms.length === 0;
    byId("roll-needs-sitting").hidden = rooms.length > 0 || !document.querySelector("#sitting");
    byId("roll-exam").textContent = document.querySelector(".sheet > header p")?.textContent ?? "";
    this.#show(undefined);
  }

  /** @param {Room | undefined} room */
  #open(room) {
    const { rooms } = this.#attendance;
    this.#dialog.showModal();
    this.#show(rooms.length === 1 ? rooms[0] : room);
  }

  /** @param {Room | undefined} room */
  #show(room) {
    const students = room?.students ?? [];
    this.#room = room;
    this.#roomList.selectedIndex = room ? this.#attendance.rooms.indexOf(room) + 1 : 0;
    this.#items = new Map(students.map((student) => [student, this.#item(student)]));
    this.#find = matcher(students, ({ who, id, seat }) => [who, id, seat]);
    byId("roll-students").replaceChildren();
    for (const item of this.#items.values()) byId("roll-students").append(item);
    byId("roll-body").hidden = byId("roll-foot").hidden = !room;
    this.#query.value = "";
    this.#onlyUnticked.checked = false;
    this.#filter();
    this.#showCounts();
  }

  /** @param {Seated} student */
  #item(student) {
    const box = Object.assign(make("input"), { type: "checkbox" });
    this.#attendance.attach(box, student.row);
    const details = make("small", make("bdi", listed(student.id, paperOf(student))));
    const who = make("span", make("bdi", student.who), " ", details);
    return make("li", make("label", make("b", student.seat), " ", who, box));
  }

  /** A tick does not filter again, since the next student would slide under the finger. */
  #filter() {
    if (!this.#room) return;
    const query = this.#query.value.trim();
    const found = new Set(query ? this.#find(query).matches : this.#room.students);
    const unticked = new Set(this.#attendance.unticked(this.#room));
    for (const [student, item] of this.#items) {
      item.hidden = !found.has(student) || (this.#onlyUnticked.checked && !unticked.has(student));
    }
    // Above the matches of a search, "everybody" would seem to mean only those.
    byId("roll-tick-all").hidden = byId("roll-clear").hidden = query !== "";
    byId("roll-nobody").hidden = [...this.#items.values()].some((item) => !item.hidden);
    byId("roll-body").scrollTop = 0;
  }

  #showCounts() {
    for (const [room, count] of this.#counts) {
      const { present, total } = this.#attendance.count(room);
      count.textContent = say("roll-count", { count: present, total });
    }
    byId("ticks-unkept").hidden = this.#attendance.isKept || this.#counts.size === 0;
    byId("roll-unkept").hidden = this.#attendance.isKept;
    if (!this.#room) return;

    const { present, absent } = this.#attendance.count(this.#room);
    byId("roll-count").textContent = this.#counts.get(this.#room)?.textContent ?? "";
    byId("roll-unticked").textContent = say("roll-only-unticked", { count: absent });
    byId("roll-tick-all").toggleAttribute("disabled", absent === 0);
    byId("roll-clear").toggleAttribute("disabled", present === 0);
    const saved = this.#saved.get(this.#room.file + this.#room.name);
    const isCurrent = saved === this.#attendance.fileText(this.#room);
    byId("roll-saved").hidden = !isCurrent;
    byId("roll-changed").hidden = isCurrent || saved === undefined;
  }

  /** @param {boolean} areHere */
  async #markAll(areHere) {
    const room = this.#room;
    if (!room) return;
    const { present, absent } = this.#attendance.count(room);
    const question = areHere
      ? say("roll-ask-tick-all", { count: absent })
      : say("roll-ask-clear", { count: present });
    const action = areHere ? say("roll-tick-all") : say("roll-clear");
    // Either way, it is lost who had been ticked.
    if (present > 0 && !(await isConfirmed(question, action))) return;
    this.#attendance.mark(room.students, areHere);
    this.#filter();
  }

  async #save() {
    const room = this.#room;
    if (!room) return;
    const { present } = this.#attendance.count(room);
    const question = say("roll-ask-all-absent");
    if (present === 0 && !(await isConfirmed(question, say("roll-all-absent")))) return;
    const text = this.#attendance.fileText(room);
    // The address is never revoked, since a phone may ask before it fetches the file.
    const href = URL.createObjectURL(new Blob([text], { type: "text/csv" }));
    Object.assign(make("a"), { href, download: room.file }).click();
    this.#saved.set(room.file + room.name, text);
    this.#showCounts();
  }
}

/**
 * Asks within the page, since a phone's preview of a file may suppress `confirm`.
 * @param {string} question
 * @param {string} action The words of the button that agrees.
 * @returns {Promise<boolean>}
 */
function isConfirmed(question, action) {
  /** @type {HTMLDialogElement} */
  const dialog = byId("confirm");
  byId("confirm-question").textContent = question;
  byId("confirm-yes").textContent = action;
  // The second half of a double tap may land here, and is no answer.
  byId("confirm-yes").onclick = ({ detail }) => detail < 2 && dialog.close("yes");
  byId("confirm-no").onclick = () => dialog.close();
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(dialog.returnValue === "yes");
  });
}
