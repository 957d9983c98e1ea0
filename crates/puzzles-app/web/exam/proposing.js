// Changes to the class or the rooms that may cost somebody a need or a seat, and are shown first.

import * as api from "./api.js";
import { askToAccept, isLoss } from "./changes.js";
import { commit, edited, ensureUnchanged, tellDone, tryEdit, withExam } from "./editing.js";
import { countedRows } from "./model/roster.js";
import { hasSeats } from "./model/seating.js";
import { BEHIND, dropSheets, isBehind, rejoining, sheetsOf } from "./model/sheets.js";
import { askQuestion, askQuestions, isQuestion } from "./questions.js";
import { withAnswers } from "./reading.js";
import { textOf } from "./remarks.js";
import { refusalText } from "./sittings.js";
import { repaired } from "./solving.js";
import { store } from "./state.js";

/** @import { Edited } from "./editing.js" */
/** @import { Answer, Diagnostic, Document, Edit } from "./model/types.js" */

/**
 * @typedef {object} Proposal
 * @property {string} label
 * @property {(exam: Document) => Edit} edit
 * @property {(before: Document, after: Document) => string} message What to tell afterwards.
 * @property {boolean} [isRoster] Whether it brings a class list.
 * @property {boolean} [isAnotherClass] Whether the user has said so of that list.
 * @property {Diagnostic[]} [fileNotes] How its files were read.
 * @property {import("../shell/dom.js").Child} [otherwise] Offers another use for its file.
 */

/**
 * Resolves once the change is in the exam.
 * @param {Proposal} proposal
 * @returns {Promise<Edited>}
 */
export async function propose(proposal) {
  const { label, edit, message } = proposal;
  const { before, tried, isMade } = await withExam(async (before) => {
    const tried = await tryProposal(proposal, before);
    const isMade = "document" in tried && !needsPreview(proposal, before, tried);
    if (isMade) {
      store.set(tried.document, label);
      tellDone(message(before, tried.document));
    }
    return { before, tried, isMade };
  });
  /** @param {Answer[]} answers */
  const again = (answers) =>
    propose({
      ...proposal,
      isAnotherClass: proposal.isAnotherClass || answers.some(saysAnotherClass),
      edit: (exam) => withAnswers({ answers }, edit(exam)),
    });
  if ("questions" in tried) return again(await askQuestions(tried.questions, proposal.otherwise));
  if (isMade) return tried;
  const { document, answer } = await preview(proposal, before, tried);
  if (answer) return again([answer]);
  await commit(before, document, label, message(before, document));
  if (proposal.isAnotherClass) dropSheets(document);
  return { ...tried, document };
}

/** @param {Answer} answer */
const saysAnotherClass = (answer) => "roster" in answer && answer.roster === "anotherClass";

/**
 * The newcomers of a class list get their needs from the sheets at hand, before they get seats.
 * @param {Proposal} proposal
 * @param {Document} exam
 */
async function tryProposal({ edit, isRoster, isAnotherClass }, exam) {
  const tried = await tryEdit(exam, edit(exam));
  const hasSheets = isRoster && !isAnotherClass && sheetsOf(exam).length > 0;
  const isDue = hasSheets && "document" in tried && isBehind(tried.document);
  return isDue ? tryEdit(exam, { all: [edit(exam), rejoining(exam)] }) : tried;
}

/**
 * @param {Proposal} proposal
 * @param {Document} before
 * @param {Edited} edited
 */
function needsPreview({ isRoster }, before, { notes }) {
  return hasSeats(before) || notes.some(isLoss) || (isRoster && before.roster.rows.length > 0);
}

/**
 * Resolves to the exam, seated again if it was seated. The user accepts it, or gives an answer.
 * @param {Proposal} proposal
 * @param {Document} before
 * @param {Edited} edited
 */
async function preview(proposal, before, { document: next, notes }) {
  const { isRoster, fileNotes = [], otherwise } = proposal;
  // A class that shares no seat with the old one is dealt when the user says so.
  const staysSeated = hasSeats(isRoster ? next : before) && next.rooms.length > 0;
  const { document, obstacles = [] } = staysSeated ? await seatedAgain(next) : { document: next };
  const difference = hasSeats(before)
    ? await api.compare({ document, earlier: before })
    : undefined;
  ensureUnchanged(before);
  const summary = isRoster ? sizeChange(before, next) : "";
  const isHarmless =
    !summary && obstacles.length === 0 && !difference?.changes.length && !notes.some(isLoss);
  if (isHarmless) return { document };
  const answer = await askToAccept({
    summary,
    notes: [...notes, ...fileNotes],
    difference,
    obstacles,
    warning: isRoster && isBehind(next) && `${BEHIND} Open it again after this.`,
    otherwise,
  });
  return { document, answer };
}

/**
 * @param {Document} before
 * @param {Document} after
 */
function sizeChange(before, after) {
  const [now, then] = [before, after].map(({ roster }) => roster.rows.length.toLocaleString("en"));
  return `${sizeOf(before)}, ${now === then ? "before and after" : `and will have ${then}`}.`;
}

/** @param {Document} exam */
export function sizeOf(exam) {
  return `The ${exam.timetable ? "period" : "class"} has ${countedRows(exam)}`;
}

/**
 * @param {Document} exam
 * @returns {Promise<{ document: Document, obstacles?: string[] }>}
 */
async function seatedAgain(exam) {
  const { seated, refused, errors = [] } = await repaired(exam);
  if (seated) return { document: seated };
  const obstacles = refused
    ? [...refused.refusals.map(refusalText), ...refused.clashes.map(textOf)]
    : errors.filter((error) => !isQuestion(error)).map(textOf);
  if (obstacles.length > 0) return { document: exam, obstacles };
  const answered = await edited(exam, { answer: await askQuestion(errors[0]) });
  return seatedAgain(answered.document);
}
