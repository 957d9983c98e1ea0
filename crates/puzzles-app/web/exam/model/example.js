// An exam to look round in. The people are made up.

import { fan, straightRows } from "./shapes.js";

/** @import { Edit, Room } from "./types.js" */

export const EXAMPLE_TITLE = "Example: Biology 101 final";

const CLASS_SIZE = 56;

const GIVEN_NAMES =
  "Amara Ben Chloé Dev Elif Farid Grace Hana Ivan Jun Kofi Lucía Mateo Nora Omar Priya Quinn Rosa Sami";
const FAMILY_NAMES =
  "Adeyemi Berg Chen Dubois Evans García Haddad Ito Jensen Kim Lopes Müller Novak O’Neil Patel Rossi " +
  "Silva Tran Usman Vega Weiss Yılmaz Zhang";

/**
 * @param {Room} room
 * @param {Record<string, string>} tags The labels that get each tag.
 */
function tagged(room, tags) {
  const seats = room.seats.map((seat) => {
    const own = Object.keys(tags).filter((tag) => tags[tag].split(" ").includes(seat.label));
    return own.length > 0 ? { ...seat, tags: own } : seat;
  });
  return { ...room, seats };
}

/** @type {Room[]} */
export const EXAMPLE_ROOMS = [
  tagged(fan("Lecture hall", { rows: 8, seats: 8 }), {
    left: "B1 C1 D1 E1 F1 G1 H1",
    wheelchair: "A1 A8",
    broken: "D6 G12",
  }),
  tagged(straightRows("Seminar room", { rows: 6, seats: 6, aisles: 1 }), { left: "A1 C1 E1" }),
];

/**
 * What makes the example of an empty exam.
 * @returns {Edit}
 */
export function example() {
  const [given, family] = [GIVEN_NAMES.split(" "), FAMILY_NAMES.split(" ")];
  const rows = Array.from({ length: CLASS_SIZE }, (_, row) => [
    String(240117 + row * 37),
    `${given[(row * 7) % given.length]} ${family[(row * 5) % family.length]}`,
    `Team ${(row % 28) + 1}`,
    row === 11 ? "wheelchair" : row % 14 === 2 ? "left" : "",
    row % 17 === 4 ? "front" : "",
  ]);
  const roster = {
    headers: ["Student ID", "Name", "Lab team", "needs", "prefers"],
    rows,
    columns: { id: 0, name: 1, needs: 3, prefers: 4 },
  };
  const settings = {
    title: EXAMPLE_TITLE,
    when: "14 December, 9:00 to 12:00",
    seed: 1,
    versions: ["A", "B"],
    spare: "3",
    reserve: ["wheelchair"],
    apart: ["Lab team"],
  };
  return {
    all: [{ setRooms: EXAMPLE_ROOMS }, { takeRoster: [roster] }, { setSettings: settings }],
  };
}
