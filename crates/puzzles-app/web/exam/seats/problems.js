// What is wrong with the seating or keeps it from being made, each with its ways out.

import { button, notice } from "../../shell/controls.js";
import { h } from "../../shell/dom.js";
import { icon } from "../../shell/icons.js";
import { counted, sentence } from "../../shell/wording.js";
import { fit, review } from "../answers.js";
import { change, changeStudents, setSettings } from "../editing.js";
import { hasSeats, unseatedRows } from "../model/seating.js";
import { isQuestion, questionView } from "../questions.js";
import { stepOf, textOf } from "../remarks.js";
import { askForRoom } from "../rooms/adding.js";
import { deal, solutions, update } from "../solving.js";
import { go, store } from "../state.js";
import { listing, selectStudents } from "../students/selection.js";
import { lookAt } from "./chart.js";
import { spotsOf } from "./hand.js";
import { growingList, studentList } from "./lists.js";

/** @import { Refusal, Violation } from "../model/types.js" */

const LONGER_SECONDS = 300;

const repair = () => update({ repair: true });

/**
 * What the app offers for each of the planner's remedies.
 * @type {Record<string, [label: string, run: (refusal: Refusal) => unknown] | undefined>}
 */
const REMEDIES = {
  "add-room": ["Add a room", askForRoom],
  "fewer-spares": ["Do without spare seats", () => setSettings({ spare: undefined })],
  "needs-as-wishes": ["Turn their needs into wishes", turnNeedsIntoWishes],
  "release-reserved": [
    "Open the kept seats to everybody",
    () => change("open the kept seats", "openKeptSeats"),
  ],
  "raise-limit": ["Raise a room’s limit", () => go("rooms")],
  "fewer-empty-rows": ["Leave fewer rows empty", () => go("rules")],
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
  const { errors = [], violations = [] } = review() ?? {};
  const { refused, needsRepair = false } = fit();
  const hard = violations.filter((violation) => violation.isHard);
  const soft = violations.filter((violation) => !violation.isHard);
  return [
    errors.length > 0 && h("section", null, errorView(errors[0])),
    refused && refusalView(refused),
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
    waitingView(Boolean(refused), needsRepair),
    soft.length > 0 &&
      h(
        "section",
        null,
        h("h2", null, `${soft.length} worth a look`),
        growingList("soft", soft, violationView),
      ),
  ];
}

/** @param {import("../model/types.js").Diagnostic} error */
function errorView(error) {
  if (isQuestion(error)) return questionView(error);
  const onward = button("Put it right", () => go(stepOf(error)));
  return notice("error", textOf(error), onward);
}

/** @param {Violation} violation */
function violationView(violation) {
  return h(
    "button.item.finding",
    {
      type: "button",
      class: violation.isHard && "hard",
      onclick: () => lookAt(spotsOf(violation)),
    },
    icon(violation.isHard ? "warning" : "info"),
    h("span", null, sentence(violation.message)),
  );
}

/** @param {Refusal} refusal */
function refusalView(refusal) {
  const { message, students, remedies } = refusal;
  const editStudents = () => {
    selectStudents(students);
    Object.assign(listing, { text: "", hasOnlyRemarks: false, page: 0 });
    go("students");
  };
  const ways = [...new Set(remedies)].map((remedy) => {
    const [label, run] = REMEDIES[remedy] ?? [];
    return label && button(label, () => run?.(refusal));
  });
  return h(
    "section",
    null,
    h("h2", null, "The class does not fit"),
    notice("error", sentence(message)),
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
  );
}

/**
 * @param {boolean} isRefused
 * @param {boolean} needsRepair
 */
function waitingView(isRefused, needsRepair) {
  const exam = store.value;
  const waiting = unseatedRows(exam);
  if (waiting.length === 0 || (isRefused && !hasSeats(exam))) return null;
  const isOutOfTime = solutions.get(exam.seats)?.isOutOfTime;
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
        button("Search for five minutes", () => deal({}, LONGER_SECONDS)),
      ),
    !isRefused && seatButton,
    studentList("waiting", waiting),
  );
}
