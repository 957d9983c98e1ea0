// The students' page as a list: search it by name, or by the end of an ID.

"use strict";

/**
 * @typedef {object} Listing
 * @property {string} key The end of the ID, or the name.
 * @property {string} note What tells namesakes apart.
 * @property {Spot[]} spots
 */

/** @type {{ listings: Listing[], digits: number | null, idLengths: number[] | null }} */
const { listings, digits, idLengths } = data;

/** @param {Listing} listing */
function whose({ key, note }) {
  return digits ? say("students-id-ending", { part: key }) : listed(key, note);
}

/**
 * Students may type their whole ID. The end of a part of it could be somebody else's.
 * @param {string} query
 */
function asListed(query) {
  const isWholeId = digits && idLengths?.includes(Array.from(fold(query)).length);
  return isWholeId ? Array.from(query.trim()).slice(-digits).join("") : query;
}

/**
 * The seat, or in a period the courses, by which namesakes know themselves.
 * @param {Spot[]} spots
 */
function inBrief(spots) {
  const exams = spots.map(lookUpSpot);
  if (hasTimetable) return listed(...exams.map(({ course }) => course));
  const [{ course, room, seat }] = exams;
  return listed(course, room === undefined ? say("no-seat") : say("room-and-seat", { room, seat }));
}

function foldList() {
  const [button, list] = [byId("show-list"), byId("list")];
  button.hidden = false;
  list.classList.add("folded");
  button.addEventListener("click", () => {
    const isFolded = list.classList.toggle("folded");
    button.setAttribute("aria-expanded", String(!isFolded));
    button.textContent = isFolded ? say("students-show-list") : say("students-hide-list");
  });
}

const findListings = matcher(listings, ({ key }) => [key]);
const search = new Search({
  find: (query) => findListings(asListed(query)),
  describe: (listing) => [whose(listing), inBrief(listing.spots)],
  onChoose: (listing) => showAnswer(whose(listing), listing.spots),
  onMatches: hideAnswer,
  takesFirstMatch: false,
});
foldList();
search.followLink();
