// The students' page: look yourself up, and see your room and seat.

"use strict";

/**
 * @typedef {object} Listing
 * @property {string} key The ID, its end, or the name.
 * @property {string} note What tells namesakes apart.
 * @property {string} room
 * @property {string} seat
 * @property {string | null} element The `id` of the seat on its map.
 */

/** @type {{ listings: Listing[], by: "id" | "name", digits: number | null }} */
const { listings, by, digits } = embedded("data");
const answer = byId("answer");

/** @param {Listing} listing */
function whose({ key, note }) {
  if (by === "name") return listed(key, note);
  return digits ? `ID ending in ${key}` : `ID ${key}`;
}

/** @param {Listing} listing */
function showAnswer(listing) {
  byId("answer-for").textContent = whose(listing);
  byId("answer-room").textContent = listing.room;
  byId("answer-seat").textContent = listing.seat;
  byId("answer-place").hidden = !listing.element;
  byId("no-seat").hidden = Boolean(listing.element);
  answer.hidden = false;
  showHallOf(listing.element);
  answer.focus({ preventScroll: true });
  answer.scrollIntoView({ block: "nearest" });
}

function foldList() {
  const [button, list] = [byId("show-list"), byId("list")];
  button.hidden = false;
  list.classList.add("folded");
  button.addEventListener("click", () => {
    const isFolded = list.classList.toggle("folded");
    button.setAttribute("aria-expanded", String(!isFolded));
    button.textContent = `${isFolded ? "Show" : "Hide"} the whole list`;
  });
}

const findListings = matcher(listings, ({ key }) => [key]);
const search = new Search({
  // Where the page holds only the end of each ID, students may still type the whole of theirs.
  find: (query) => findListings(digits ? query.trim().slice(-digits) : query),
  describe: (listing) => [
    whose(listing),
    listing.element ? `${listing.room}, seat ${listing.seat}` : listing.seat,
  ],
  onChoose: showAnswer,
  // An earlier answer must not pass for that of the new query.
  onMatches: () => {
    answer.hidden = true;
  },
});
answer.addEventListener("keydown", ({ key }) => key === "Escape" && search.focus());
foldList();
search.followLink();
