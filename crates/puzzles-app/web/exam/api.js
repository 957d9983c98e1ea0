// The Exam part's requests to the engine. Their arguments are those of `Request` in src/exam/mod.rs.

import { call } from "../shell/engine.js";

/** @import { CallOptions } from "../shell/engine.js" */
/** @import * as Model from "./model/types.js" */

/**
 * @template {string} Name
 * @template Result
 * @typedef {(
 *   args: Extract<Model.Request, Record<Name, unknown>>[Name],
 *   options?: CallOptions,
 * ) => Promise<Result>} Operation
 */

/**
 * @template {string} Name
 * @template Result
 * @param {Name} name
 * @returns {Operation<Name, Result>}
 */
const operation = (name) => (args, options) => call("exam", name, args, options);

/** @type {Operation<"apply", Model.Applied>} */
export const apply = operation("apply");

/** @type {Operation<"identify", Model.FileKind | null>} */
export const identify = operation("identify");

/** @type {Operation<"readExam", Model.Reading<Model.Document>>} */
export const readExam = operation("readExam");

/** @type {Operation<"readRooms", Model.Reading<Model.Room[]>>} */
export const readRooms = operation("readRooms");

/** @type {Operation<"readRosters", Model.Reading<Model.Roster[]>>} */
export const readRosters = operation("readRosters");

/** @type {Operation<"readTimetable", Model.Reading<Model.Timetable>>} */
export const readTimetable = operation("readTimetable");

/** @type {Operation<"readSeats", Model.Reading<Model.Roster>>} */
export const readSeats = operation("readSeats");

/** @type {Operation<"readNeeds", Model.Reading<Model.NeedsSheet>>} */
export const readNeeds = operation("readNeeds");

/** @type {Operation<"readAttendance", Model.Reading<Model.AttendanceFile[]>>} */
export const readAttendance = operation("readAttendance");

/** @type {Operation<"readWords", Model.Reading<Model.Language>>} */
export const readWords = operation("readWords");

/** @type {Operation<"checkSettings", Model.Settings>} */
export const checkSettings = operation("checkSettings");

/** @type {Operation<"review", Model.Review>} */
export const review = operation("review");

/** @type {Operation<"requests", Model.Requests>} */
export const requests = operation("requests");

/** @type {Operation<"search", number[]>} */
export const search = operation("search");

/** @type {Operation<"offsets", ([number, number][] | null)[]>} */
export const offsets = operation("offsets");

/** @type {Operation<"capacities", Model.Capacity[]>} */
export const capacities = operation("capacities");

/** @type {Operation<"fit", Model.Fit>} */
export const fit = operation("fit");

/** @type {Operation<"solve", Model.Outcome>} */
export const solve = operation("solve");

/** @type {Operation<"compare", Model.Difference>} */
export const compare = operation("compare");

/** @type {Operation<"checkStudentsPage", Model.PageCheck>} */
export const checkStudentsPage = operation("checkStudentsPage");

/** @type {Operation<"checkNotices", Model.NoticesCheck>} */
export const checkNotices = operation("checkNotices");

/** @type {Operation<"attendance", Model.Attendance>} */
export const attendance = operation("attendance");

/** @type {Operation<"write", string>} */
export const write = operation("write");

/** @type {Operation<"writeRoom", string>} */
export const writeRoom = operation("writeRoom");
