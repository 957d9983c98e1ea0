// What the engine says about the exam as it stands. Views read these at every redraw.

import { memo, Query } from "../shell/query.js";
import * as api from "./api.js";
import { edited } from "./editing.js";
import { unseatedRows } from "./model/seating.js";
import { store } from "./state.js";

/** @import { Capacity, Document, Fit, Place, Refusal, Review, Room } from "./model/types.js" */

/** @type {Query<[Document], Review & { exam: Document }>} */
export const reviews = new Query(async (signal, exam) => ({
  ...(await api.review({ document: exam }, { signal })),
  exam,
}));

/**
 * A student who is held over a seat.
 * @type {{ move?: { row: number } & Place }}
 */
export const trial = {};

/** @type {Query<[Document, { row: number } & Place], { from: Document, row: number, exam: Document }>} */
const trials = new Query(async (_signal, from, move) => {
  const { document } = await edited(from, { moveStudent: move });
  return { from, row: move.row, exam: document };
});

/** The exam on the screen, which is as it would be if a student who is held were put down. */
export function shownExam() {
  const tried = trial.move && trials.read(store.value, trial.move);
  const isCurrent = tried?.from === store.value && tried.row === trial.move?.row;
  return isCurrent ? tried.exam : store.value;
}

export function review() {
  return reviews.read(shownExam());
}

/** @param {number} row */
export function isPinned(row) {
  return review()?.pinned[row] ?? false;
}

/**
 * Rooms are never changed in place, so only the room that is being drawn is asked about again.
 * @type {(rules: string) => WeakMap<Room, Capacity>}
 */
const capacitiesUnder = memo((_rules) => new WeakMap());

/** @type {Query<[Room[], string], Map<string, Capacity>>} */
const capacityQuery = new Query(async (signal, all, rules) => {
  const known = capacitiesUnder(rules);
  const rooms = all.filter((room) => !known.has(room));
  const found = await api.capacities({ rooms, rules: JSON.parse(rules) }, { signal });
  for (const [index, room] of rooms.entries()) known.set(room, found[index]);
  return new Map(all.map((room) => [room.name, /** @type {Capacity} */ (known.get(room))]));
});

/** How many students each room holds under its rule, by the room's name. */
export function capacities() {
  const rules = review()?.rules;
  return rules && capacityQuery.read(store.value.rooms, JSON.stringify(rules));
}

/** @type {Query<[Document], Fit>} */
const fitQuery = new Query((signal, document) => api.fit({ document }, { signal }));

/**
 * A solve searches for longer than the check that runs at every edit, so it may know more.
 * @type {WeakMap<Document, Refusal[]>}
 */
export const knownRefusals = new WeakMap();

/**
 * Whether those with no seat can be given one, needs and pins included. If all have one but the
 * seating breaks a rule, it is whether any other seating would do. There is a refusal for each
 * sitting that does not fit.
 * @returns {{ fits: boolean, refusals: Refusal[], needsRepair: boolean }}
 */
export function fit() {
  const { fits = false, refusals: all = [] } = fitWithoutMoving();
  const refusals = all.filter((refusal) => !isRepairable(refusal));
  const needsRepair = all.length > 0 && refusals.length === 0;
  return { fits: fits || needsRepair, refusals, needsRepair };
}

/**
 * Whether the class does fit, once some of those who have a seat may move.
 * @param {Refusal} refusal
 */
export const isRepairable = ({ remedies }) => remedies.includes("repair");

/** @returns {Partial<Fit>} */
function fitWithoutMoving() {
  const exam = store.value;
  if (knownRefusals.has(exam)) return { refusals: knownRefusals.get(exam) };
  const areAllSeated = unseatedRows(exam).length === 0;
  const isSound = !review()?.violations.some((violation) => violation.isHard);
  if (exam.rooms.length === 0 || (areAllSeated && isSound)) return {};
  const answer = fitQuery.read(exam);
  return (fitQuery.isFresh && answer) || {};
}
