// The answer: a room and a seat in large type, and that seat on its map.

"use strict";

/** @typedef {[map: number, seat: number]} Spot */

const answer = byId("answer");

/**
 * @param {string} heading
 * @param {Spot | null} spot `null` for a student who has no seat.
 */
function showAnswer(heading, spot) {
  const map = spot && all(".map")[spot[0]];
  const seat = spot && map && all(".seat", map)[spot[1]];
  byId("answer-for").textContent = heading;
  byId("answer-room").textContent = map?.querySelector("bdi")?.textContent ?? "";
  byId("answer-seat").textContent = seat?.textContent ?? "";
  byId("answer-place").hidden = !seat;
  byId("no-seat").hidden = Boolean(seat);
  answer.hidden = false;
  showOnMap(seat);
  answer.focus({ preventScroll: true });
  answer.scrollIntoView({ block: "nearest" });
}

/** An earlier answer must not pass for that of a new query. */
function hideAnswer() {
  answer.hidden = true;
  showOnMap(null);
}

answer.addEventListener("keydown", ({ key }) => key === "Escape" && focusQuery());
