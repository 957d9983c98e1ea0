// The answer: a room and a seat in large type, and that seat on its map. In a period it is the
// student's timetable, in which each exam opens its map.

"use strict";

/** @typedef {[exam: number, room: number, seat: number]} Spot The last two are -1 for no seat. */

/**
 * @typedef {object} Directory
 * @property {{ course: string, when: string }[]} exams
 * @property {{ name: string, seats: string[] }[]} rooms
 */

const data = embedded("data");
/** @type {Directory} */
const directory = data.directory;
const hasTimetable = directory.exams.some(({ when }) => when);
const [answer, views] = [byId("answer"), byId("views")];

/**
 * The room and the seat are `undefined` for a student who has no seat. `onMap` is missing in a room
 * of numbered places as well.
 * @param {Spot} spot
 */
function lookUpSpot([exam, room, seat]) {
  const map = document.getElementById(`map-${room}`);
  return {
    ...directory.exams[exam],
    room: directory.rooms[room]?.name,
    seat: directory.rooms[room]?.seats[seat],
    onMap: map?.getElementsByClassName("seat").item(seat) ?? null,
  };
}

/**
 * @param {string} heading
 * @param {Spot[]} spots
 */
function showAnswer(heading, spots) {
  byId("answer-for").textContent = heading;
  answer.hidden = false;
  if (hasTimetable) showTimetable(spots);
  else showSeat(spots[0]);
  answer.focus({ preventScroll: true });
  answer.scrollIntoView({ block: "nearest" });
}

/** @param {Spot} spot */
function showSeat(spot) {
  const { course, room, seat, onMap } = lookUpSpot(spot);
  byId("answer-course").textContent = course;
  byId("answer-course").hidden = !course;
  byId("answer-room").textContent = room ?? "";
  byId("answer-seat").textContent = seat ?? "";
  byId("answer-place").hidden = seat === undefined;
  byId("no-seat").hidden = seat !== undefined;
  showOnMap(onMap);
}

/** @param {Spot[]} spots */
function showTimetable(spots) {
  closeMap();
  byId("timetable").replaceChildren(...spots.map(timetableItem));
  byId("timetable").hidden = false;
  byId("answer-place").hidden = true;
}

/** @param {Spot} spot */
function timetableItem(spot) {
  const { course, when, room, seat, onMap } = lookUpSpot(spot);
  const place = make("p", byId("no-seat").textContent);
  if (seat !== undefined) {
    const values = { room: make("bdi", room), seat: make("mark", seat) };
    place.replaceChildren(...phrase("room-and-seat", values));
    place.className = "place";
  }
  const item = make("li", make("p", when), make("p", make("b", course)), place);
  if (!onMap) return item;

  const button = make("button", say("map-button"));
  button.setAttribute("aria-label", say("map-for-course", { course }));
  button.setAttribute("aria-expanded", "false");
  button.addEventListener("click", () => {
    const wasOpen = item.contains(views);
    closeMap();
    if (wasOpen) return;
    button.setAttribute("aria-expanded", "true");
    item.append(views);
    views.hidden = false;
    showOnMap(onMap);
    item.scrollIntoView({ block: "nearest" });
  });
  item.append(button);
  return item;
}

/** Takes the maps out of the timetable, whose items do not last. */
function closeMap() {
  for (const button of all("#timetable button")) button.setAttribute("aria-expanded", "false");
  answer.append(views);
  views.hidden = true;
  showOnMap(null);
}

/** An earlier answer must not pass for that of a new query. */
function hideAnswer() {
  answer.hidden = true;
  showOnMap(null);
}

answer.addEventListener("keydown", ({ key }) => key === "Escape" && focusQuery());
