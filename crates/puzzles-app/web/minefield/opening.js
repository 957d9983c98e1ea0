// Brings dropped, chosen and pasted files onto the field, and asks what the engine cannot tell.

import { button, field, notice } from "../shell/controls.js";
import { ask, closeDialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { call } from "../shell/engine.js";
import { chooseFiles, forEngine } from "../shell/files.js";
import { attempt, tell, withProgress } from "../shell/messages.js";
import { sentence } from "../shell/wording.js";
import { LARGE_MINE, OPEN, pack, unpack, WALL } from "./drawing.js";
import { change, store } from "./state.js";

/** @import { Packed } from "./drawing.js" */
/** @import { FieldEvent } from "../shell/controls.js" */
/** @import { NamedFile } from "../shell/files.js" */

/** @typedef {{ wall?: string, open?: string }} Symbols */
/** @typedef {string | { symbols: Symbols }} Answer */
/** @typedef {{ kind: "choice", text: string, choices: [Answer, label: string][] }} Choice */
/** @typedef {Choice | { kind: "symbols", problems: string[] }} Question */

/**
 * @typedef {object} Opened
 * @property {Packed[]} fields
 * @property {string[]} notes
 * @property {boolean} isOverlay
 * @property {boolean} isMaze
 * @property {boolean} isCosts
 */

/** The engine looks no further than this for what a file is. */
const HEAD_BYTES = 1 << 16;

/**
 * Without its byte order mark and its zeros, UTF-16 looks like UTF-8.
 * @param {File} file
 */
async function headOf(file) {
  const text = await file
    .slice(0, HEAD_BYTES)
    .text()
    .catch(() => "");
  return text.replace(/^\ufffd+/, "").replaceAll("\0", "");
}

/** @param {File} file */
export async function isSavedField(file) {
  const head = await headOf(file);
  // With its keys sorted, a large field names its format only after its costs.
  return (
    /^\s*\{/.test(head) && /"format"\s*:\s*"puzzles-field"|"(cost-legend|costs)"\s*:/.test(head)
  );
}

/** @param {File} file */
export async function looksLikeMap(file) {
  if (/\.(map|p[bgp]m|png|bmp|jpe?g|npy|ya?ml)$/i.test(file.name)) return true;
  const head = await headOf(file);
  const isOfField = (/** @type {string} */ line) => /^([\d\s]*|[.*#@SGE\s]*)$/.test(line);
  return /[*#@S]/.test(head) && head.split(/[\r\n]/).every(isOfField);
}

/** @param {File[]} chosen */
export async function openMap(chosen) {
  if (chosen.length > 0) await open(await Promise.all(chosen.map(forEngine)), []);
}

/**
 * @param {NamedFile[]} files
 * @param {Answer[]} answers
 */
async function open(files, answers) {
  const { fields, notes, isOverlay, isMaze, isCosts } = await read(files, answers);
  const several = fields.length > 1 ? { fields, shown: 0 } : undefined;
  const series = isOverlay ? store.value.series : several;
  const { showsDistances } = store.value;
  store.set({ ...unpack(fields[0]), series, showsDistances }, "open a map");
  const what = several ? `${fields.length} fields` : `a map of ${fields[0].size.join(" × ")} cells`;
  const said = [isOverlay ? "Laid over the field." : `Opened ${what}.`, ...notes.map(sentence)];
  if (isMaze) {
    const run = () => repaint({ [LARGE_MINE]: WALL }, "take # for walls");
    tell(`${said.join(" ")} Each # was read as a large mine.`, { label: "Take # for walls", run });
  } else if (isCosts) {
    const run = () => attempt(async () => open(files, [await askSymbols([], {})]));
    tell(`${said.join(" ")} Each number was read as a cost.`, { label: "Take for tiles…", run });
  } else {
    tell(said.join(" "));
  }
}

export const chooseMap = () => attempt(async () => openMap(await chooseFiles()));

/**
 * @param {NamedFile[]} files
 * @param {Answer[]} answers
 * @returns {Promise<Opened>}
 */
async function read(files, answers) {
  /** @type {{ opened: Opened } | { question: Question }} */
  const opening = await withProgress("Reading the map", (options) =>
    call("minefield", "open", { files, drawing: pack(store.value), answers }, options),
  );
  if ("opened" in opening) return opening.opened;
  const { question } = opening;
  const named = answers.findLast((own) => typeof own !== "string")?.symbols;
  const answer = await (question.kind === "choice"
    ? askWhich(question)
    : askSymbols(question.problems, { ...named }));
  return read(files, [...answers, answer]);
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
