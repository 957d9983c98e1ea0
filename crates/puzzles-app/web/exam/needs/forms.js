// The two forms for a sheet of needs: which columns to read, and what its words mean for a seat.

import { button, checkbox, field, select } from "../../shell/controls.js";
import { ask, closeDialog } from "../../shell/dialog.js";
import { h } from "../../shell/dom.js";
import { review } from "../answers.js";

/** @import { Child } from "../../shell/dom.js" */
/** @import { Answer, Diagnostic } from "../model/types.js" */

/**
 * @typedef {object} Meaning
 * @property {string} text As the sheet has it.
 * @property {string} tag Empty until one is chosen.
 * @property {boolean} [isTyped]
 */

/** The engine's tag for a text that asks nothing of the seat. */
const NO_TAG = "none";
const ANOTHER = Symbol();

/**
 * The columns that a question offers as those of the needs.
 * @param {Diagnostic} question
 */
export function columnsOf({ answers }) {
  return answers.flatMap((answer) =>
    "needsSheetColumns" in answer ? answer.needsSheetColumns : [],
  );
}

/**
 * The pairs of a text and a tag that a question offers.
 * @param {Diagnostic} question
 */
export function needWordsOf({ answers }) {
  return answers.flatMap((answer) => ("needWords" in answer ? [answer.needWords] : []));
}

/**
 * @param {string | undefined} file
 * @param {string[]} columns
 * @param {string[]} [ticked]
 * @returns {Promise<Answer>}
 */
export function askForColumns(file, columns, ticked = []) {
  const chosen = new Set(ticked.filter((column) => columns.includes(column)));
  /** @param {string} column */
  const box = (column) =>
    checkbox(column, chosen.has(column), (isOn) =>
      isOn ? chosen.add(column) : chosen.delete(column),
    );
  return ask("Where are the needs?", (give) => [
    h("p", null, `Which columns of ${file ?? "the sheet"} say what the students need?`),
    h("div", { role: "group", "aria-label": "Columns" }, columns.map(box)),
    h(
      "small",
      null,
      "Tick one or more. A column of yes and no stands for its heading. The other columns are not copied anywhere.",
    ),
    h(
      "footer",
      null,
      button("Cancel", closeDialog),
      button(
        "Read these",
        () => give({ needsSheetColumns: columns.filter((column) => chosen.has(column)) }),
        { class: "primary", disabled: chosen.size === 0 },
      ),
    ),
  ]);
}

/**
 * @param {Diagnostic[]} questions One for each text.
 * @param {Child} otherwise
 */
export function askForTags(questions, otherwise) {
  const texts = questions.map((question) => needWordsOf(question)[0][0]);
  return askForMeanings(
    texts.map((text) => ({ text, tag: "" })),
    "Say once what each asks of a seat. The exam remembers it for later sheets.",
    "Continue",
    otherwise,
  );
}

/**
 * @param {Meaning[]} meanings
 * @param {string} advice
 * @param {string} action The label of the button.
 * @param {Child} [otherwise] Offers other columns.
 * @returns {Promise<Answer[]>}
 */
export function askForMeanings(meanings, advice, action, otherwise) {
  return ask("What do these words mean?", (give) => {
    const answer = () => give(meanings.map(({ text, tag }) => ({ needWords: [text, tag] })));
    const open = meanings.filter(({ tag }) => !tag).length;
    const tags = offeredTags(meanings);
    return [
      h("p", null, advice),
      otherwise,
      h(
        "ul.meanings",
        null,
        meanings.map((meaning) => meaningView(meaning, tags)),
      ),
      h(
        "small",
        null,
        "These words are saved with the exam as they stand, even if they name a diagnosis, until you take the sheet out.",
      ),
      h(
        "footer",
        null,
        open > 0 && h("small.to-go", null, `${open} to go`),
        button("Cancel", closeDialog),
        button(action, answer, { class: "primary", disabled: open > 0 }),
      ),
    ];
  });
}

/**
 * The tags of the rooms, and those that are new in this form, so that each is typed once.
 * @param {Meaning[]} meanings
 */
function offeredTags(meanings) {
  const { reservableTags = [], tags = [] } = review() ?? {};
  const all = new Set([...reservableTags, ...tags, ...meanings.map(({ tag }) => tag)]);
  return [...all].filter((tag) => tag && tag !== NO_TAG);
}

/**
 * @param {Meaning} meaning
 * @param {string[]} tags
 */
function meaningView(meaning, tags) {
  /** @type {[string | typeof ANOTHER, string][]} */
  const options = [
    ["", "Choose…"],
    [NO_TAG, "Needs no special seat"],
    [ANOTHER, "Another tag…"],
  ];
  for (const tag of tags) options.push([tag, tag]);
  /** @param {string | typeof ANOTHER} chosen */
  const choose = (chosen) => {
    meaning.isTyped = chosen === ANOTHER;
    meaning.tag = chosen === ANOTHER ? "" : chosen;
  };
  /** @param {import("../../shell/controls.js").FieldEvent} event */
  const oninput = ({ target }) => {
    meaning.tag = target.value.trim();
  };
  return h(
    "li",
    null,
    field(meaning.text, select(meaning.isTyped ? ANOTHER : meaning.tag, options, choose)),
    meaning.isTyped &&
      field(
        "New tag",
        h("input", { type: "text", "aria-label": `New tag for “${meaning.text}”`, oninput }),
        "Give it to a room or some seats in Rooms.",
      ),
  );
}
