// The one line that is always in view: whether the class fits, or how its seating stands.

import { h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { counted } from "../shell/wording.js";
import { capacities, fit, review, reviews } from "./answers.js";
import { countedRows } from "./model/roster.js";
import { hasSeats, unseatedRows } from "./model/seating.js";
import { isQuestion } from "./questions.js";
import { stepOf } from "./remarks.js";
import { sittings } from "./sittings.js";
import { store } from "./state.js";

/** @import { Step } from "./state.js" */
/** @typedef {{ tone: "good" | "note" | "error", text: string, detail?: string, step: Step }} Status */

const ICONS = /** @type {const} */ ({ good: "check", note: "info", error: "warning" });

export function statusView() {
  const found = status();
  return h(
    "div.status",
    { role: "status" },
    found &&
      h(
        "a",
        { href: `#exam/${found.step}`, class: found.tone },
        icon(ICONS[found.tone]),
        h("span", null, h("strong", null, found.text), found.detail && ` ${found.detail}`),
      ),
  );
}

/** @returns {Status | undefined} */
function status() {
  const exam = store.value;
  const { errors = [], violations = [] } = review() ?? {};
  const [students, waiting] = [exam.roster.rows.length, unseatedRows(exam).length];
  const problems = violations.filter((violation) => violation.isHard).length;
  if (reviews.error || (exam.rooms.length === 0 && students === 0)) return undefined;
  if (exam.rooms.length === 0) return { tone: "note", text: "No rooms yet", step: "rooms" };
  if (review()?.needsTimetable) return { tone: "note", text: "No timetable yet", step: "students" };
  if (errors.length > 0) {
    const text = errors.every(isQuestion)
      ? `${counted(errors.length, "question")} to answer`
      : `${counted(errors.length, "thing")} to put right`;
    return { tone: "error", text, step: stepOf(errors[0]) };
  }
  if (students === 0) {
    return { tone: "note", text: placesInRooms()?.text ?? "Counting…", step: "rules" };
  }
  const obstacle = obstacleStatus();
  if (obstacle) return obstacle;
  if (hasSeats(exam) && problems > 0) {
    return { tone: "error", text: `${counted(problems, "problem")} with the seats`, step: "seats" };
  }
  if (waiting === 0) {
    const text = `All ${students.toLocaleString("en")} seated`;
    return { tone: "good", text, detail: exam.timetable && inSittings(), step: "seats" };
  }
  const { fits } = fit();
  const detail = hasSeats(exam) ? `${countedRows(exam, waiting)} without a seat` : sizes(fits);
  if (fits && exam.settings.overfull)
    return { tone: "note", text: "Rule may give way:", detail, step: "rules" };
  if (fits) return { tone: "good", text: "Fits:", detail, step: "seats" };
  return { tone: "note", text: "", detail, step: "seats" };
}

/** @returns {Status | undefined} */
function obstacleStatus() {
  const [{ refusals }, clashes] = [fit(), review()?.clashes ?? []];
  if (refusals.length === 0 && clashes.length === 0) return undefined;
  if (!store.value.timetable && refusals.length > 0) {
    return { tone: "error", text: "Does not fit:", detail: refusals[0].headline, step: "seats" };
  }
  const parts = [
    clashes.length > 0 && counted(clashes.length, "clash", "clashes"),
    refusals.length > 0 && `${counted(refusals.length, "sitting does", "sittings do")} not fit`,
  ];
  return { tone: "error", text: parts.filter(Boolean).join(", "), step: "seats" };
}

function inSittings() {
  return sittings().length > 0 ? `in ${counted(sittings().length, "sitting")}` : "";
}

/** @param {boolean} fits */
function sizes(fits) {
  const exam = store.value;
  if (exam.timetable) return `${countedRows(exam)} ${inSittings()}`;
  const places = placesInRooms();
  // The count of places is another answer than the fit, and may be older or only a lower bound.
  const agrees = !fits || exam.settings.overfull || (places?.total ?? 0) >= exam.roster.rows.length;
  return [countedRows(exam), agrees && places?.text].filter(Boolean).join(", ");
}

/** How many students the rooms hold together, before needs and pins. */
function placesInRooms() {
  const known = capacities();
  let [total, isExact] = [0, true];
  for (const { name } of store.value.rooms) {
    const capacity = known?.get(name);
    if (!capacity || "error" in capacity) return undefined;
    total += capacity.students;
    isExact &&= capacity.students === capacity.upperBound;
  }
  // Two courses may sit side by side, so the rooms then hold more than this.
  const bound = isExact && !store.value.settings.mix ? "" : "at least ";
  return { total, text: `room for ${bound}${total}` };
}
