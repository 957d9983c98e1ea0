// Brings dropped, chosen and pasted files onto the field, and asks what the engine cannot tell.

import { button, field, notice } from "../shell/controls.js";
import { ask, closeDialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { call } from "../shell/engine.js";
import { chooseFiles, forEngineUpTo } from "../shell/files.js";
import { attempt, tell, withProgress } from "../shell/messages.js";
import { inTurn } from "../shell/turns.js";
import { sentence } from "../shell/wording.js";
import { LARGE_MINE, OPEN, pack, unpack, WALL } from "./drawing.js";
import { replaceField } from "./replacing.js";
import { change, changeLightly, store } from "./state.js";

/** @import { Packed } from "./drawing.js" */
/** @import { FieldEvent } from "../shell/controls.js" */
/** @import { NamedFile } from "../shell/files.js" */

/** @typedef {{ wall?: string, open?: string }} Symbols */
/** @typedef {string | { symbols: Symbols }} Answer */
/** @typedef {{ kind: "choice", text: string, choices: [Answer, label: string][] }} Choice */
/** @typedef {Choice | { kind: "symbols", problems: string[] }} Question */
/** @typedef {{ opened: Opened } | { question: Question }} Opening */

/**
 * @typedef {object} Opened
 * @property {Packed[]} fields
 * @property {string[]} notes
 * @property {boolean} isOverlay
 * @property {boolean} isMaze
 * @property {boolean} isCosts
 */

/** The engine's `saving.rs` says why it is this much. */
const MOST_MEGABYTES = 128;

/** @param {File[]} chosen */
export async function openMap(chosen) {
  const files = await Promise.all(chosen.map((file) => forEngineUpTo(MOST_MEGABYTES, file)));
  if (files.length > 0) await open(files, []);
}

export const chooseMap = () => attempt(async () => openMap(await chooseFiles()));

/**
 * @param {NamedFile[]} files
 * @param {Answer[]} answers
 * @returns {Promise<void>}
 */
async function open(files, answers) {
  const opening = await inTurn(() =>
    withProgress("Reading the map", (options) => take(files, answers, options)),
  );
  if ("opened" in opening) {
    if (!opening.opened.isOverlay) await replaceField(drawingOf(opening.opened), "a map");
    return tellOpened(opening.opened, files);
  }
  const { question } = opening;
  const named = answers.findLast((own) => typeof own !== "string")?.symbols;
  const answer = await (question.kind === "choice"
    ? askWhich(question)
    : askSymbols(question.problems, { ...named }));
  return open(files, [...answers, answer]);
}

/** @param {Opened} opened */
function drawingOf({ fields }) {
  const series = fields.length > 1 ? { fields, shown: 0 } : undefined;
  return { ...unpack(fields[0]), series, showsDistances: store.value.showsDistances };
}

/**
 * What the engine makes of the files. What it lays over the field is stored in the same turn.
 * @param {NamedFile[]} files
 * @param {Answer[]} answers
 * @param {import("../shell/engine.js").CallOptions} options
 * @returns {Promise<Opening>}
 */
async function take(files, answers, options) {
  const before = store.value;
  const request = { files, drawing: pack(before), answers };
  /** @type {Opening} */
  const opening = await call("minefield", "open", request, options);
  // A stroke cannot wait for its turn, and the result would undo it.
  if (store.value !== before) return take(files, answers, options);
  if ("opened" in opening && opening.opened.isOverlay) {
    const { series, showsDistances } = before;
    const laid = { ...unpack(opening.opened.fields[0]), series, showsDistances };
    // An answer may have merged layers into something that no file holds.
    if (answers.length > 0) store.set(laid, "open a map");
    else changeLightly(laid, "open a map");
  }
  return opening;
}

/**
 * @param {Opened} opened
 * @param {NamedFile[]} files
 */
function tellOpened({ fields, notes, isOverlay, isMaze, isCosts }, files) {
  const what =
    fields.length > 1 ? `${fields.length} fields` : `a map of ${fields[0].size.join(" × ")} cells`;
  const outcome = isOverlay ? "Laid over the field." : `Opened ${what}.`;
  const said = [outcome, ...notes.map(sentence)].join(" ");
  if (isMaze) {
    const run = () => repaint({ [LARGE_MINE]: WALL }, "take # for walls");
    tell(`${said} Each # was read as a large mine.`, { label: "Take # for walls", run });
  } else if (isCosts) {
    const run = () => attempt(async () => open(files, [await askSymbols([], {})]));
    tell(said, { label: "Take for tiles…", run });
  } else {
    tell(said);
  }
}

/**
 * @param {Choice} question
 * @returns {Promise<Answer>}
 */
function askWhich({ text, choices }) {
  return ask("A question about this file", (answer) => [
    h("p", null, sentence(text)),
    h(
      "footer",
      null,
      button("Cancel", closeDialog),
      choices.map(([value, label]) => button(label, () => answer(value))),
    ),
  ]);
}

/**
 * @param {string[]} problems
 * @param {Symbols} symbols What the boxes hold.
 * @returns {Promise<Answer>}
 */
function askSymbols(problems, symbols) {
  /** @param {keyof Symbols} name */
  const box = (name) => {
    // A space is a symbol too, so nothing is trimmed.
    const oninput = (/** @type {FieldEvent} */ { target }) => {
      symbols[name] = target.value || undefined;
    };
    return h("input", { type: "text", autocomplete: "off", value: symbols[name] ?? "", oninput });
  };
  const title = problems.length > 0 ? "This file cannot be read as it is" : "A map of tiles";
  return ask(title, (answer) => {
    /** @param {Event} event */
    const onsubmit = (event) => {
      event.preventDefault();
      answer({ symbols });
    };
    const open = h("button.button.primary", { disabled: !symbols.wall && !symbols.open }, "Open");
    return [
      problems.length > 0 &&
        notice("error", ...problems.map((problem) => h("p", null, sentence(problem)))),
      h(
        "form.stack",
        { onsubmit },
        h("p", null, "If it is a maze or a map of tiles, name its walls or its open ground."),
        h(
          "div.columns",
          null,
          field("Walls", box("wall"), "Characters such as #+-| or numbers such as 1,7"),
          field("Open ground", box("open"), "If one box is empty, it takes all the rest."),
        ),
        h("footer", null, button("Cancel", closeDialog), open),
      ),
    ];
  });
}

/**
 * @param {Record<number, number>} replacements
 * @param {string} label
 */
function repaint(replacements, label) {
  change({ cells: store.value.cells.map((byte) => replacements[byte] ?? byte) }, label);
}

export const invert = () => repaint({ [OPEN]: WALL, [WALL]: OPEN }, "swap walls and open ground");
