// Shows a chosen student on their chart, and lists who sits around them.

"use strict";

/**
 * A student or a spare seat.
 * @typedef {object} Sitter
 * @property {string} who
 * @property {string} id
 * @property {string} needs
 * @property {string} course
 * @property {string} room
 * @property {string} seat
 * @property {string} version
 * @property {string | null} element The `id` of the seat on its chart.
 * @property {AttendanceRow | null} row `null` for a spare seat, and for a student with no seat.
 * @property {[direction: string, sitter: number][] | null} around `null` if there is no chart.
 */

const panel = byId("chosen");
/** @type {HTMLInputElement} */
const here = byId("chosen-here");

/** @param {Sitter} sitter */
function placeOf({ room, seat, element }) {
  return element ? say("room-and-seat", { room, seat }) : seat;
}

/** @param {Sitter} sitter */
function paperOf({ course, version }) {
  return listed(course, version && say("chosen-version", { version }));
}

/**
 * @param {Sitter} sitter
 * @param {Sitter[]} sitters
 */
function showChosen(sitter, sitters) {
  const { who, id, needs, element } = sitter;
  const around = sitter.around ?? [];
  byId("chosen-name").textContent = who;
  byId("chosen-place").textContent = placeOf(sitter);
  byId("chosen-details").textContent = listed(
    id,
    paperOf(sitter),
    needs && say("chosen-needs", { needs }),
  );

  byId("chosen-presence").hidden = !sitter.row;
  if (sitter.row) attendance.attach(here, sitter.row);

  const neighbours = around.map(([direction, index]) => {
    const other = sitters[index];
    const place = make("span", listed(direction, other.seat, paperOf(other)));
    const button = make("button", other.who, " ", place);
    button.addEventListener("click", () => showChosen(other, sitters));
    return make("li", button);
  });
  byId("around").replaceChildren(
    ...(around.length > 0 ? neighbours : [make("li", say("chosen-nobody-around"))]),
  );
  byId("around").hidden = byId("around-heading").hidden = !sitter.around;

  markOnly("chosen", [element]);
  markOnly(
    "neighbour",
    around.map(([, index]) => sitters[index].element),
  );
  panel.hidden = false;
  panel.scrollTop = 0;
  panel.focus({ preventScroll: true });
  (document.querySelector(".chosen") ?? signInBox(sitter))?.scrollIntoView({
    block: "center",
    inline: "center",
  });
}

function hideChosen() {
  panel.hidden = true;
  markOnly("chosen", []);
  markOnly("neighbour", []);
}
