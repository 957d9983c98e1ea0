// The staff's packet: search, the chosen student, the picker and attendance.

"use strict";

/** @type {{ sitters: Sitter[], exam: string }} */
const { sitters, exam } = embedded("data");

const search = new Search({
  find: matcher(sitters, ({ who, id, seat }) => [who, id, seat]),
  describe: (sitter) => [sitter.who, listed(placeOf(sitter), sitter.id)],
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
keepAttendance(exam);
search.followLink();
