// The staff's packet: the sittings, search, the chosen student, the picker and attendance.

"use strict";

/** @type {{ sitters: Sitter[], exam: string, deflated: string[], attendance: AttendanceData }} */
const data = embedded("data");
/** @type {Sitter[]} */
let sitters = [];
let findSitters = matcher(sitters, () => []);

const attendance = new Attendance(data.attendance);
const roll = new Roll(attendance);

const search = new Search({
  find: (query) => findSitters(query),
  describe: (sitter) => [sitter.who, listed(placeOf(sitter), sitter.id, sitter.course)],
  onChoose: (sitter) => showChosen(sitter, sitters),
  onMatches: (matches) => {
    hideChosen();
    markOnly(
      "match",
      matches.map(({ element }) => element),
    );
  },
  takesFirstMatch: true,
});

/**
 * Sets the tools to the sheets that the page holds now.
 * @param {Pick<Part, "sitters">} part
 */
function startOn(part) {
  sitters = part.sitters;
  findSitters = matcher(sitters, ({ who, id, seat }) => [who, id, seat]);
  byId("search").hidden = sitters.length === 0;
  search.refresh();
  offerRooms();
  attendance.startOn(sitters);
  roll.offerRooms();
}

function searchAgain() {
  hideChosen();
  focusQuery();
}

byId("close-chosen").addEventListener("click", searchAgain);
byId("chosen").addEventListener("keydown", ({ key }) => key === "Escape" && searchAgain());
document.addEventListener("click", ({ target }) => {
  const seat = target instanceof Element ? target.closest(".chart g[id]") : null;
  const sitter = seat && sitters.find(({ element }) => element === seat.id);
  if (sitter) showChosen(sitter, sitters);
});

startPicker();
startOn(data);
search.followLink();
if (data.deflated.length > 0) offerSittings(data, startOn);
