// Has the engine seat the class, and asks before anybody who has a seat is moved.

import { attempt, complain } from "../shell/messages.js";
import { counted } from "../shell/wording.js";
import { isRepairable, knownRefusals } from "./answers.js";
import * as api from "./api.js";
import { askToAccept } from "./changes.js";
import {
  apply,
  commit,
  edited,
  ensureUnchanged,
  settledExam,
  towardsChange,
  withExam,
} from "./editing.js";
import { reusing } from "./model/identity.js";
import { unseatedRows } from "./model/seating.js";
import { askQuestion, isQuestion } from "./questions.js";
import { stepOf, textOf } from "./remarks.js";
import { turnTo } from "./seats/hand.js";
import { refusalText } from "./sittings.js";
import { go, store } from "./state.js";

/** @import { Diagnostic, Document, Edit, Keeping, Obstacles, Seated, Settings, Sitting } from "./model/types.js" */
/** @typedef {{ seated?: Document, refused?: Obstacles, errors?: Diagnostic[] }} Solved */

const USUAL_SECONDS = 30;

/**
 * What the planner said about a seating, for as long as nobody changes it.
 * @type {WeakMap<Document["seats"], Seated>}
 */
const solutions = new WeakMap();

/**
 * @param {Document} exam
 * @param {Sitting | undefined} sitting
 */
export function solutionOf({ seats }, sitting) {
  return solutions.get(seats)?.sittings.find(({ start }) => start === sitting?.start);
}

/**
 * Whether the smallest distance is proved best. The proof lapses once what it was about is changed.
 * @param {Document} exam
 * @param {Sitting | undefined} sitting
 */
export function isDistanceBest(exam, sitting) {
  if (!solutionOf(exam, sitting)?.isDistanceBest) return false;
  const { rooms, roster, settings } = solutions.get(exam.seats)?.document ?? {};
  return rooms === exam.rooms && roster === exam.roster && settings === exam.settings;
}

export function newSeed() {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}

/**
 * Deals seats afresh. Pins hold.
 * @param {{ update?: Settings, seconds?: number, sitting?: Sitting }} [options] Given a sitting of a
 *   period, it leaves the others as they are.
 */
export function deal({ update, seconds = USUAL_SECONDS, sitting } = {}) {
  /** @param {Document} exam */
  const cleared = async (exam) => {
    const settings = { seed: exam.settings.seed ?? newSeed(), ...update };
    /** @type {Edit} */
    const clear = sitting?.start ? { clearSitting: sitting.start } : "clearSeats";
    const { document } = await edited(exam, { all: [clear, { updateSettings: settings }] });
    return document;
  };
  return attempt(async () => {
    const { before, seated } = await seat(cleared, { sitting: sitting?.start }, seconds);
    if (!seated) return;
    const message = sitting?.start ? `Dealt ${sitting.when} afresh.` : seatedMessage(seated);
    await commit(before, seated, "deal the seats", message);
  });
}

/**
 * Seats whoever has no seat. The others stay, unless `keeping` allows a repair.
 * @param {Partial<Keeping>} keeping
 */
export function update(keeping) {
  return attempt(async () => {
    const { before, seated } = await seat(async (exam) => exam, keeping, USUAL_SECONDS);
    if (!seated) return;
    const difference = await api.compare({ document: seated, earlier: before });
    if (difference.changes.length > 0) await askToAccept({ difference });
    await commit(before, seated, "update the seats", seatedMessage(seated));
  });
}

/**
 * Solves an exam that is not stored, and moves as few as possible.
 * @param {Document} exam
 */
export function repaired(exam) {
  return towardsChange("Finding seats…", (options) =>
    solve(exam, { repair: true }, USUAL_SECONDS, options),
  );
}

/**
 * Solves what `prepare` makes of the stored exam, and shows the step that explains the outcome.
 * @param {(exam: Document) => Promise<Document>} prepare
 * @param {Partial<Keeping>} keeping
 * @param {number} seconds
 * @returns {Promise<{ before: Document, seated?: Document }>}
 */
async function seat(prepare, keeping, seconds) {
  const {
    before,
    seated,
    refused,
    errors = [],
  } = await towardsChange("Finding seats…", async (options) => {
    const before = await settledExam();
    return { before, ...(await solve(await prepare(before), keeping, seconds, options)) };
  });
  ensureUnchanged(before);
  if (errors.length > 0 && errors.every(isQuestion)) {
    const answer = await askQuestion(errors[0]);
    await withExam(() => apply("answer a question", { answer }));
    return seat(prepare, keeping, seconds);
  }
  const error = errors.find((error) => !isQuestion(error));
  go(error ? stepOf(error) : "seats");
  if (error) complain(textOf(error));
  if (refused) {
    knownRefusals.set(before, refused.refusals);
    const lasting = refused.refusals.find((refusal) => !isRepairable(refusal));
    if (lasting) turnTo(lasting.sitting);
    complain(complaintAbout(refused));
  }
  return { before, seated };
}

/** @param {Obstacles} obstacles */
function complaintAbout({ clashes, refusals }) {
  if (clashes.length === 0 && refusals.every(isRepairable)) return refusalText(refusals[0]);
  const trouble = store.value.timetable ? "The period cannot be seated" : "The class does not fit";
  return `${trouble}. See the ways out by the chart.`;
}

/**
 * @param {Document} document
 * @param {Partial<Keeping>} keeping
 * @param {number} seconds
 * @param {import("../shell/engine.js").CallOptions} options
 * @returns {Promise<Solved>}
 */
async function solve(document, keeping, seconds, options) {
  const all = { repair: false, "top-up-spares": false, ...keeping };
  const outcome = await api.solve({ document, keeping: all, seconds }, options);
  if (!("seated" in outcome)) return outcome;
  const seated = reusing(document, outcome.seated.document);
  solutions.set(seated.seats, { ...outcome.seated, document: seated });
  return { seated };
}

/** @param {Document} exam */
function seatedMessage(exam) {
  const seated = exam.roster.rows.length - unseatedRows(exam).length;
  return exam.timetable
    ? `Gave out ${counted(seated, "seat")}.`
    : `Seated ${counted(seated, "student")}.`;
}
