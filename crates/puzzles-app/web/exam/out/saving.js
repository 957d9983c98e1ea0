// Has the engine write each file, and hands it to the browser.

import { fromBase64, saveFile } from "../../shell/files.js";
import { attempt, tell, withProgress } from "../../shell/messages.js";
import { inTurn } from "../../shell/turns.js";
import * as api from "../api.js";
import { savedExams, store } from "../state.js";

/** @import { Output } from "../model/types.js" */

/** @type {Record<Output, string>} */
const ENDINGS = {
  packet: "-packet.html",
  studentsPage: "-students.html",
  xlsx: "-seats.xlsx",
  csv: "-seats.csv",
  noticesXlsx: "-notices.xlsx",
  noticesCsv: "-notices.csv",
  absentXlsx: "-absent.xlsx",
  absentCsv: "-absent.csv",
  words: "-words.ftl",
  savedExam: ".json",
};

/**
 * What the names of an exam's files start with.
 * @param {string} [title]
 */
export function stemOf(title = "") {
  const words = title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu);
  return words?.slice(0, 8).join("-") ?? "exam";
}

/** @param {Output} output */
const nameOf = (output) => stemOf(store.value.settings.title) + ENDINGS[output];

/**
 * @param {string} name
 * @param {BlobPart} content
 */
function hand(name, content) {
  saveFile(name, content);
  tell(`${name} is in your downloads.`);
}

/** @param {Parameters<typeof api.write>[0]} request */
export async function writeOutput(request) {
  const bytes = await withProgress("Writing…", (options) => api.write(request, options));
  hand(nameOf(request.output), fromBase64(bytes));
}

/** @param {Output} output */
export function saveOutput(output) {
  return attempt(async () => writeOutput({ document: await inTurn(() => store.value), output }));
}

/** Works without the engine too, since the document is the saved exam but for its line breaks. */
export function writeExam() {
  return inTurn(async () => {
    const document = store.value;
    const written = api.write({ document, output: "savedExam" });
    hand(nameOf("savedExam"), await written.then(fromBase64, () => JSON.stringify(document)));
    savedExams.add(document);
    store.restate(document);
  });
}

export const saveExam = () => attempt(writeExam);

/** @param {import("../model/types.js").Room} room */
export function saveRoom(room) {
  return attempt(async () => hand(`${room.name}.csv`, fromBase64(await api.writeRoom({ room }))));
}
