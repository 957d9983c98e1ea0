// What is wrong with the seating or keeps it from being made, each with its ways out.

import { button, notice } from "../../shell/controls.js";
import { h } from "../../shell/dom.js";
import { icon } from "../../shell/icons.js";
import { counted, sentence } from "../../shell/wording.js";
import { fit, review } from "../answers.js";
import { change, changeStudents, setSettings } from "../editing.js";
import { cellOf, nameOf } from "../model/roster.js";
import { hasSeats, unseatedRows } from "../model/seating.js";
import { choose } from "../opening.js";
import { isQuestion, questionView } from "../questions.js";
import { stepOf, textOf } from "../remarks.js";
import { askForRoom } from "../rooms/adding.js";
import { isShown, sittingOf, whenOf } from "../sittings.js";
import { deal, solutionOf, update } from "../solving.js";
import { go, store } from "../state.js";
import { listing, selectStudents } from "../students/selection.js";
import { lookAt } from "./chart.js";
import { spotsOf, turnTo } from "./hand.js";
import { growingList, studentList } from "./lists.js";

/** @import { Diagnostic, Refusal, Violation } from "../model/types.js" */

const LONGER_SECONDS = 300;
const FIRST_CLASHES = 50;

const repair = () => update({ repair: true });

/**
 * What the app offers for each of the planner's remedies.
 * @type {Record<string, [label: string, run: (refusal: Refusal) => unknown] | undefined>}
 */
const REMEDIES = {
  "add-room": ["Add a room", askForRoom],
  "add-suitable-room": ["Add a room that meets their needs", askForRoom],
  "fewer-spares": ["Do without spare seats", () => setSettings({ spare: undefined })],
  "needs-as-wishes": ["Turn their needs into wishes", turnNeedsIntoWishes],
  "release-reserved": [
    "Open the kept seats to everybody",
    () => change("open the kept seats", "openKeptSeats"),
  ],
  "raise-limit": ["Raise a room’s limit", () => go("rooms")],
  "fewer-empty-rows": ["Leave fewer rows empty", () => go("rules")],
  "more-courses-per-room": ["Allow more courses in a room", () => go("rules")],
  "allow-more-rooms": ["Open a timetable that allows more rooms…", () => choose("timetable")],
  "change-pins": ["Take their pins away", unpin],
  overfull: ["Seat them anyway, with some copying", seatAnyway],
};

/** @param {Refusal} refusal */
function turnNeedsIntoWishes({ needs }) {
  const message = "As many of them as possible will get their wish.";
  changeStudents("turn needs into wishes", { needsToWishes: needs }, message);
}

/** @param {Refusal} refusal */
function unpin({ students: rows }) {
  changeStudents("unpin", { pin: { rows, room: "", seat: "" } }, "Took the pins away.");
}

function seatAnyway() {
  setSettings({ overfull: true });
  return hasSeats(store.value) ? update({}) : deal();
}

export function problemsView() {
  const { errors = [], violations = [], clashes = [] } = review() ?? {};
  const { refusals, needsRepair } = fit();
  const hard = violations.filter((violation) => violation.isHard);
  const soft = violations.filter((violation) => !violation.isHard && isShown(violation));
  return [
    errors.length > 0 && h("section", null, errorView(errors[0])),
    refusals.length > 0 && refusalsView(refusals),
    clashes.length > 0 && clashesView(clashes),
    hard.length > 0 &&
      h(
        "section",
        null,
        h(
          "div.row.spread",
          null,
          h("h2", null, counted(hard.length, "problem")),
          button("Repair", repair, { title: "Moves as few students as possible" }),
        ),
        growingList("problems", hard, violationView),
      ),
    waitingView(refusals.length + clashes.length > 0, needsRepair),
    soft.length > 0 &&
      h(
        "section",
        null,
        h("h2", null, `${soft.length} worth a look`),
        growingList("soft", soft, violationView),
      ),
  ];
}

/** @param {Diagnostic} error */
function errorView(error) {
  if (isQuestion(error)) return questionView(error);
  const onward = button("Put it right", () => go(stepOf(error)));
  return notice("error", textOf(error), onward);
}

/** @param {Violation} violation */
function violationView(violation) {
  const onclick = () => {
    turnTo(violation.sitting);
    lookAt(spotsOf(violation));
  };
  const when = !isShown(violation) && whenOf(violation);
  return h(
    "button.item.finding",
    { type: "button", class: violation.isHard && "hard", onclick },
    icon(violation.isHard ? "warning" : "info"),
    h("span", null, sentence(violation.message), when && h("small.line", null, when)),
  );
}

/** @param {Diagnostic[]} clashes */
function clashesView(clashes) {
  return h(
    "section",
    null,
    h("h2", null, counted(clashes.length, "clash", "clashes")),
    h("small", null, "Move an exam in the timetable, or take the student out of one course."),
    button("Replace the timetable…", () => choose("timetable"), { icon: "calendar" }),
    growingList("clashes", clashes, clashView, FIRST_CLASHES),
  );
}

/** @param {Diagnostic} clash */
function clashView({ message, rows: [row] }) {
  const { roster } = store.value;
  const onclick = () => {
    const text = cellOf(roster, row, "id") || nameOf(roster, row);
    selectStudents([]);
    Object.assign(listing, { text, hasOnlyRemarks: false, page: 0 });
    go("students");
  };
  return h(
    "button.item.finding.hard",
    { type: "button", onclick },
    icon("warning"),
    h("span", null, sentence(message)),
  );
}

/**
 * Every sitting that does not fit, with its cause. The ways out are those of one at a time.
 * @param {Refusal[]} refusals
 */
function refusalsView(refusals) {
  const inFocus = refusals.find(isShown) ?? refusals[0];
  const title = store.value.timetable
    ? `${counted(refusals.length, "sitting does", "sittings do")} not fit`
    : "The class does not fit";
  const causes = refusals.map((refusal) =>
    notice(
      "error",
      refusal.sitting && h("strong", null, refusal.when),
      sentence(refusal.message),
      refusal.sitting &&
        !isShown(refusal) &&
        button("Show this sitting", () => turnTo(refusal.sitting)),
    ),
  );
  return h(
    "section",
    null,
    h("h2", null, title),
    h("div.stack", null, causes),
    refusals.length > 1 && h("h3", null, `Ways out for ${inFocus.when}`),
    ...waysOutView(inFocus),
  );
}

/** @param {Refusal} refusal */
function waysOutView(refusal) {
  const { students, remedies } = refusal;
  const editStudents = () => {
    selectStudents(students);
    Object.assign(listing, { text: "", hasOnlyRemarks: false, page: 0 });
    go("students");
  };
  const ways = [...new Set(remedies)].map((remedy) => {
    const [label, run] = REMEDIES[remedy] ?? [];
    return label && button(label, () => run?.(refusal));
  });
  return [
    remedies.includes("needs-as-wishes") && button("Tag more seats", () => go("rooms")),
    ways,
    students.length > 0 && button("Edit these students", editStudents),
    button("Change the rules", () => go("rules")),
    students.length > 0 && h("h3", null, "Whom it concerns"),
    students.length > 0 &&
      studentList(
        "blamed",
        students.filter((row) => row < store.value.roster.rows.length),
      ),
  ];
}

/**
 * @param {boolean} isRefused
 * @param {boolean} needsRepair
 */
function waitingView(isRefused, needsRepair) {
  const exam = store.value;
  const waiting = unseatedRows(exam);
  if (waiting.length === 0 || (isRefused && !hasSeats(exam))) return null;
  const sitting = sittingOf(waiting[0]);
  const isOutOfTime = solutionOf(exam, sitting)?.isOutOfTime;
  const label = needsRepair ? "Seat them, moving as few as possible" : "Seat them, moving nobody";
  const seatButton = hasSeats(exam)
    ? button(label, () => update({ repair: needsRepair }), { class: "primary" })
    : button("Find seats for all", () => deal());
  return h(
    "section",
    null,
    h("h2", null, `${waiting.length} without a seat`),
    isOutOfTime &&
      notice(
        "warning",
        "The time ran out before a seat was found for everybody. There may be no way.",
        button("Search for five minutes", () => deal({ seconds: LONGER_SECONDS, sitting })),
      ),
    !isRefused && seatButton,
    studentList("waiting", waiting),
  );
}
