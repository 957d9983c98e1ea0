// What only the user can decide, with a button for each answer.

import { button, notice } from "../shell/controls.js";
import { ask, closeDialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { sentence } from "../shell/wording.js";
import { change } from "./editing.js";
import { askForColumns, askForTags, columnsOf, needWordsOf } from "./needs/forms.js";
import { excerptView } from "./unreadable.js";

/** @import { Child } from "../shell/dom.js" */
/** @import { Answer, Diagnostic } from "./model/types.js" */

const ROSTERS = {
  latecomers: "Only add its newcomers",
  wholeClass: "It is the whole class now",
  anotherClass: "It is another class",
};

/** @param {Answer} answer */
function labelOf(answer) {
  if ("roster" in answer) return ROSTERS[answer.roster];
  if ("pins" in answer) return answer.pins ? "Pin everybody there" : "They are not pins";
  if ("keepTags" in answer) return answer.keepTags ? "Keep the tags" : "Drop the tags";
  if ("take" in answer) return "Yes";
  if ("skip" in answer) return "No";
  if ("sheets" in answer)
    return answer.sheets.length > 1 ? "All sheets" : `Only “${answer.sheets[0]}”`;
  if ("roomColumn" in answer) return "They are the names of rooms";
  if ("idColumn" in answer) return `Column “${answer.idColumn}”`;
  if ("nameColumn" in answer) return `Column “${answer.nameColumn}”`;
  if ("needsColumn" in answer) return "It holds needs";
  if ("notNeeds" in answer) return "Leave it unread";
  if ("needsSheetColumns" in answer) return `Column “${answer.needsSheetColumns.join("”, “")}”`;
  if ("needWords" in answer) return answer.needWords[1];
  return answer.shared[1] ? "Open it to everybody" : "Keep it for those who ask";
}

/** @param {Diagnostic} diagnostic */
export const isQuestion = ({ kind }) => kind === "question";

/**
 * @param {Diagnostic} diagnostic
 * @param {(answer: Answer) => void} give
 */
export function answerButtons({ answers }, give) {
  return answers.map((answer) => button(labelOf(answer), () => give(answer)));
}

/**
 * Asks the first of an edit's questions. Those about the words of needs come last, in one form.
 * @param {Diagnostic[]} questions
 * @param {Child} [otherwise]
 * @returns {Promise<Answer[]>}
 */
export async function askQuestions(questions, otherwise) {
  const single = questions.find((question) => needWordsOf(question).length === 0);
  return single ? [await askQuestion(single, otherwise)] : askForTags(questions, otherwise);
}

/**
 * @param {Diagnostic} question
 * @param {Child} [otherwise] Offers another use for the file.
 * @returns {Promise<Answer>}
 */
export function askQuestion(question, otherwise) {
  const columns = columnsOf(question);
  if (columns.length > 0) return askForColumns(question.origin, columns);
  const { origin, location, hint } = question;
  return ask("A question first", (give) => [
    h("p", null, sentence(question.message)),
    location ? excerptView(location, origin) : origin && h("small", null, origin),
    h("div.stack", null, answerButtons(question, give)),
    otherwise,
    hint && h("small", null, `Otherwise, change the file and open it again: ${hint}.`),
    h("footer", null, button("Cancel", closeDialog)),
  ]);
}

/**
 * A question about the exam as it stands, in its place in the page.
 * @param {Diagnostic} question
 */
export function questionView(question) {
  const buttons = answerButtons(question, (answer) => change("answer a question", { answer }));
  return notice("warning", h("p", null, sentence(question.message)), h("div.row", null, buttons));
}
