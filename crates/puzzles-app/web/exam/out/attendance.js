// After the exam: which rooms have reported, who was absent, and the make-up exam.

import { button, iconButton, notice } from "../../shell/controls.js";
import { h } from "../../shell/dom.js";
import { icon } from "../../shell/icons.js";
import { attempt } from "../../shell/messages.js";
import { Query } from "../../shell/query.js";
import { counted } from "../../shell/wording.js";
import * as api from "../api.js";
import { cellOf, nameOf } from "../model/roster.js";
import { hasSeats } from "../model/seating.js";
import { choose } from "../opening.js";
import { courseOf } from "../sittings.js";
import { store } from "../state.js";
import { whoView } from "../who.js";
import { arrival, removeReport } from "./attendance-files.js";
import { cardHeading } from "./card.js";
import { startMakeUp, unreportedText } from "./make-up.js";
import { saveOutput } from "./saving.js";

/** @import { Attendance, Document } from "../model/types.js" */
/** @typedef {Attendance["rooms"][number]} RoomCount */

const MOST_LISTED = 300;

/** @type {Query<[Document], Attendance & { exam: Document }>} */
const attendances = new Query(async (signal, exam) => ({
  ...(await api.attendance({ document: exam }, { signal })),
  exam,
}));

export function attendanceView() {
  const hasReports = Boolean(store.value.attendance?.length);
  const attendance = hasReports && attendances.read(store.value);
  if (arrival.isNew && attendances.isFresh) {
    arrival.isNew = false;
    queueMicrotask(() => document.getElementById("attendance")?.scrollIntoView());
  }
  return h(
    "section.card",
    { id: "attendance", "aria-label": "After the exam" },
    cardHeading("check", "After the exam"),
    !hasReports &&
      h(
        "p.muted",
        null,
        "Proctors tick who is present in the packet, and save a file there. Bring those files back to see who was absent, and to start the make-up exam.",
      ),
    h(
      "div.row",
      null,
      button("Open the proctors’ files…", () => choose("attendance"), {
        icon: "upload",
        disabled: !hasSeats(store.value),
      }),
      h("small", null, "Or drop them anywhere."),
    ),
    attendance && [roomsView(attendance.rooms), filesView(), ...absentView(attendance)],
  );
}

/** @param {RoomCount} room */
const hasReported = ({ unreported }) => unreported === 0;

/** @param {RoomCount[]} rooms */
function progressText(rooms) {
  const done = rooms.filter(hasReported).length;
  return `${done} of ${counted(rooms.length, "room")} reported`;
}

/** @param {RoomCount[]} rooms */
function roomsView(rooms) {
  const times = [...new Set(rooms.map(({ when }) => when))];
  /** @type {(when: string, own: RoomCount[]) => import("../../shell/dom.js").Child} */
  const sittingView = (when, own) =>
    when
      ? h(
          "details",
          // A sitting of which nothing has come may not have been sat yet.
          { key: when, open: !own.every(hasReported) && own.some(hasNews) },
          h(
            "summary",
            null,
            when,
            " ",
            h(
              "small.progress-of",
              { class: !own.every(hasReported) && "awaited" },
              progressText(own),
            ),
          ),
          roomsTable(own),
        )
      : roomsTable(own);
  return h(
    "div.stack",
    null,
    notice(rooms.every(hasReported) ? "good" : "warning", `${progressText(rooms)}.`),
    times.map((when) =>
      sittingView(
        when,
        rooms.filter((room) => room.when === when),
      ),
    ),
  );
}

/** @param {RoomCount} room */
const hasNews = ({ present, absent }) => present + absent > 0;

/** @param {RoomCount[]} rooms */
function roomsTable(rooms) {
  const titles = ["Room", "Present", "Absent", "Not reported"];
  const head = titles.map((title) => h("th", { scope: "col" }, title));
  const rows = rooms.map((room) =>
    h(
      "tr",
      { class: !hasReported(room) && "waiting" },
      h(
        "th",
        { scope: "row" },
        h("span", null, icon(hasReported(room) ? "check" : "warning"), room.room),
      ),
      [room.present, room.absent].map((count) => h("td", null, hasNews(room) ? count : "–")),
      h("td", null, room.unreported),
    ),
  );
  return h(
    "table.changes.reports",
    null,
    h("thead", null, h("tr", null, head)),
    h("tbody", null, rows),
  );
}

function filesView() {
  const { attendance: reports = [] } = store.value;
  const items = reports.map((report) =>
    h(
      "li.row.spread",
      null,
      h(
        "span",
        null,
        report.file,
        h("small.line", null, `${report.present.length} present, ${report.absent.length} absent`),
      ),
      iconButton("trash", `Remove ${report.file}`, () => removeReport(report)),
    ),
  );
  return h(
    "details",
    null,
    h("summary", null, `${counted(reports.length, "file")} taken`),
    h("ul.reported", null, items),
  );
}

/** @param {Attendance & { exam: Document }} attendance */
function absentView({ absent, unreported, exam }) {
  const disabled = absent.length === 0;
  /** @param {number} row */
  const item = (row) =>
    h(
      "li",
      null,
      whoView({ name: nameOf(exam.roster, row), id: cellOf(exam.roster, row, "id") }),
      h(
        "small",
        null,
        ` ${[courseOf(row)?.name, exam.seats[row]?.room]
          .filter(Boolean)
          .map((text) => `· ${text}`)
          .join(" ")}`,
      ),
    );
  return [
    h("h3", null, disabled ? "Nobody was reported absent" : counted(absent.length, "absence")),
    !disabled &&
      h(
        "ul.to-tell",
        { tabindex: 0, "aria-label": "Absent" },
        absent.slice(0, MOST_LISTED).map(item),
      ),
    absent.length > MOST_LISTED && h("small", null, "The saved list has the rest."),
    unreported.length > 0 && h("p.muted", null, unreportedText(exam, unreported)),
    h(
      "div.row",
      null,
      button("Start the make-up exam…", () => attempt(startMakeUp), { class: "primary", disabled }),
      button("Absentees for Excel", () => saveOutput("absentXlsx"), { icon: "download", disabled }),
      button("Absentees as CSV", () => saveOutput("absentCsv"), { icon: "download", disabled }),
    ),
  ];
}
