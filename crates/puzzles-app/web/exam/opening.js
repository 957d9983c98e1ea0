// Brings files and pasted text into the exam. The engine tells what they are, and what follows.

import { forEngine, headOf } from "../shell/files.js";
import { attempt } from "../shell/messages.js";
import { counted } from "../shell/wording.js";
import * as api from "./api.js";
import { apply, tellDone, withExam } from "./editing.js";
import { askWhetherNeeds, newColumnsView, openNeeds } from "./needs/sheet.js";
import { openAttendance } from "./out/attendance-files.js";
import { takeWords } from "./out/heading.js";
import { propose, sizeOf } from "./proposing.js";
import { chosenFiles, kindOf, read, rereading, withAnswers } from "./reading.js";
import { keepFileNotes } from "./remarks.js";
import { replaceExam } from "./replacing.js";
import { showRoom } from "./rooms/selection.js";
import { currentStep, go, store } from "./state.js";

/** @import { Choices, Diagnostic, Edit, FileKind, NamedFile, Roster } from "./model/types.js" */
/** @typedef {keyof typeof OPEN} Purpose */
/** @typedef {{ files: NamedFile[], notes: Diagnostic[], choices: Choices, edit: Edit }} ReadTimetable */

/** @type {(rosters: Roster[]) => Edit} */
const asRoster = (takeRoster) => ({ takeRoster });

/** @satisfies {Record<string, (files: NamedFile[]) => Promise<void>>} */
const OPEN = {
  exam: openExam,
  rooms: openRooms,
  /** The engine tells latecomers from the whole class, or asks. */
  roster: (files) => openRosters(files, asRoster),
  latecomers: (files) => openRosters(files, (addStudents) => ({ addStudents })),
  wholeClass: (files) =>
    openRosters(files, (takeRoster) => ({
      all: [{ answer: { roster: "wholeClass" } }, { takeRoster }],
    })),
  needs: openNeeds,
  timetable: openTimetable,
  attendance: openAttendance,
  seats: openSeats,
  neighbours: openNeighbours,
};

/** @param {File} file */
export async function isSavedExam(file) {
  const head = await headOf(file);
  return /^\s*\{/.test(head) && /"format"\s*:\s*"puzzles-exam"/.test(head);
}

/** @param {Purpose} purpose */
export function choose(purpose) {
  return attempt(async () => {
    const isSingle = ["exam", "needs", "timetable", "seats", "neighbours"].includes(purpose);
    const files = await chosenFiles(!isSingle);
    if (files.length === 0) return;
    const isList = purpose === "roster" || purpose === "latecomers" || purpose === "wholeClass";
    await (isList ? openLists(files, purpose) : OPEN[purpose](files));
  });
}

/**
 * Opens files that are said to be class lists. A proctor's file and a sheet of needs also list
 * students, and must not become the class.
 * @param {NamedFile[]} files
 * @param {Purpose} purpose
 */
async function openLists(files, purpose) {
  const all = await sorted(files, "roster");
  const [sheets, reports] = [all("needs"), all("attendance")];
  const lists = files.filter((file) => !sheets.includes(file) && !reports.includes(file));
  if (lists.length > 0) await OPEN[purpose](lists);
  await openAboutClass(all);
}

/**
 * Gives what picks out the files of one kind.
 * @param {NamedFile[]} files
 * @param {FileKind} usual What a file is if the engine cannot tell.
 */
async function sorted(files, usual) {
  /** @type {FileKind[]} */
  const kinds = [];
  for (const file of files) {
    const kind = (await kindOf(file)) ?? usual;
    kinds.push(kind === "needs" && !(await askWhetherNeeds(file)) ? "roster" : kind);
  }
  return (/** @type {FileKind} */ kind) => files.filter((_, index) => kinds[index] === kind);
}

/**
 * Opens the files that are joined to the class, and so come after it.
 * @param {(kind: FileKind) => NamedFile[]} all
 */
async function openAboutClass(all) {
  for (const sheet of all("needs")) await openNeeds([sheet]);
  if (all("attendance").length > 0) await openAttendance(all("attendance"));
}

/**
 * @param {string} text
 * @param {Purpose} [purpose]
 */
export async function openPasted(text, purpose) {
  const file = new File([text], "Pasted text");
  // One latecomer's row could pass for a row of seats.
  if (!purpose && currentStep() !== "students") return openDropped([file]);
  const pasted = await forEngine(file);
  const isTimetable = !purpose && (await kindOf(pasted)) === "timetable";
  return isTimetable ? openTimetable([pasted]) : openLists([pasted], purpose ?? "roster");
}

/**
 * What could be either a room or a class list is taken for what the present step is about.
 * @param {File[]} dropped
 */
export async function openDropped(dropped) {
  const files = await Promise.all(dropped.map(forEngine));
  const all = await sorted(files, currentStep() === "rooms" ? "rooms" : "roster");
  if (all("setUp").length > 0) {
    const { name } = all("setUp")[0];
    throw new Error(
      `${name} names other files, which a page cannot reach. ` +
        `Run “puzzles assign ${name} -o exam.json”, and open that.`,
    );
  }
  const [timetables, rosters] = [all("timetable"), all("roster")];
  if (timetables.length > 1) {
    const names = timetables.map(({ name }) => name).join(", ");
    throw new Error(`A period has one timetable, but each of these is one: ${names}.`);
  }
  for (const kind of /** @type {const} */ (["exam", "rooms"])) {
    if (all(kind).length > 0) await OPEN[kind](all(kind));
  }
  // Either alone may name a course that the other no longer has, so the two are one change.
  const timetable = timetables.length > 0 ? await readTimetable(timetables) : undefined;
  if (rosters.length > 0) await openRosters(rosters, asRoster, {}, timetable);
  else if (timetable) await takeTimetable(timetable);
  await openAboutClass(all);
  if (all("words").length > 0) await takeWords(all("words"));
}

/** @param {NamedFile[]} files */
async function openExam([file]) {
  const { content } = await read(api.readExam, [file]);
  await replaceExam(content, file.name, `Opened ${file.name}.`);
}

/**
 * @param {NamedFile[]} files
 * @param {Choices} [earlier]
 */
async function openRooms(files, earlier) {
  const { content, notes, choices } = await read(api.readRooms, files, earlier);
  const before = store.value;
  const taken = await propose({
    label: "open rooms",
    edit: () => withAnswers(choices, { takeRooms: content }),
    message(before, after) {
      const added = after.rooms.length - before.rooms.length;
      if (added > 0) return `Added ${counted(added, "room")}.`;
      const replaced = `Replaced the ${content.length > 1 ? "rooms" : "room"} from ${files[0].name}.`;
      const keepsOthers = content.length > 1 && content.length < after.rooms.length;
      return keepsOthers ? `${replaced} Those that it lacks stay until you remove them.` : replaced;
    },
  });
  if (taken.document.rooms.length > before.rooms.length) showRoom(before.rooms.length);
  const readAgain = rereading(before, taken.document, (encoding) =>
    openRooms(files, { ...choices, encoding }),
  );
  keepFileNotes("rooms", {
    notes: [...notes, ...taken.notes],
    encoding: choices.encoding,
    readAgain,
  });
  go("rooms");
}

/**
 * @param {NamedFile[]} files
 * @param {(rosters: Roster[]) => Edit} editOf
 * @param {Choices} [earlier]
 * @param {ReadTimetable} [timetable] One that came with them.
 */
async function openRosters(files, editOf, earlier, timetable) {
  const reading = await read(api.readRosters, files, earlier, Boolean(timetable));
  const { content, choices } = reading;
  const notes = [...reading.notes, ...(timetable?.notes ?? [])];
  const edits = [
    ...(choices.courseColumn ? [{ updateSettings: { mix: choices.courseColumn } }] : []),
    ...(timetable ? [timetable.edit] : []),
    editOf(content),
  ];
  const before = store.value;
  const taken = await propose({
    label: "open a class list",
    edit: () => withAnswers(choices, { all: edits }),
    message: (_, after) => `${sizeOf(after)}.`,
    isRoster: true,
    otherwise: newColumnsView(before.roster, content, [...files, ...(timetable?.files ?? [])]),
    fileNotes: notes,
  });
  const readAgain = rereading(before, taken.document, (encoding) =>
    openRosters(files, editOf, { ...choices, encoding }, timetable),
  );
  // The rows of the files are those of the class only if there was none before.
  const onFiles =
    before.roster.rows.length === 0 ? notes : notes.map((note) => ({ ...note, rows: [] }));
  keepFileNotes("students", {
    notes: [...onFiles, ...taken.notes],
    encoding: choices.encoding,
    readAgain,
  });
  go("students");
}

/**
 * @param {NamedFile[]} files
 * @param {Choices} [earlier]
 * @returns {Promise<ReadTimetable>}
 */
async function readTimetable(files, earlier) {
  const { content, notes, choices } = await read(api.readTimetable, files, earlier);
  return { files, notes, choices, edit: withAnswers(choices, { setTimetable: content }) };
}

/**
 * @param {NamedFile[]} files
 * @param {Choices} [earlier]
 */
async function openTimetable(files, earlier) {
  await takeTimetable(await readTimetable(files, earlier));
}

/** @param {ReadTimetable} timetable */
async function takeTimetable({ files, notes, choices, edit }) {
  const before = store.value;
  const taken = await propose({
    label: "open a timetable",
    edit: () => edit,
    message: (_, { timetable }) =>
      `The timetable has ${counted(timetable?.exams.length ?? 0, "exam")}.`,
    fileNotes: notes,
  });
  const readAgain = rereading(before, taken.document, (encoding) =>
    openTimetable(files, { ...choices, encoding }),
  );
  keepFileNotes("timetable", {
    notes: [...notes, ...taken.notes],
    encoding: choices.encoding,
    readAgain,
  });
  go("students");
}

/** @param {NamedFile[]} files */
async function openSeats(files) {
  const { content: table, notes } = await read(api.readSeats, files);
  await withExam(async () => {
    const taken = await apply("take the seats", { keepSeats: { table, repair: true } });
    tellDone(`Took the seats from ${files[0].name}.`, [...notes, ...taken.notes]);
  });
  go("seats");
}

/** @param {NamedFile[]} files */
async function openNeighbours(files) {
  const { content } = await read(api.readExam, files);
  await withExam(async () => {
    const { document, notes } = await apply("keep neighbours apart", { keepApartFrom: content });
    const pairs = counted(document["apart-pairs"]?.length ?? 0, "pair");
    tellDone(`${pairs} of earlier neighbours will be kept apart.`, notes);
  });
}
