// The one line that is always in view: whether the class fits, or how its seating stands.

import { h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { counted } from "../shell/wording.js";
import { capacities, fit, review, reviews } from "./answers.js";
import { hasSeats, unseatedRows } from "./model/seating.js";
import { isQuestion } from "./questions.js";
import { stepOf } from "./remarks.js";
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
  const [places, { fits, refused }] = [placesInRooms(), fit()];
  const problems = violations.filter((violation) => violation.isHard).length;
  if (reviews.error || (exam.rooms.length === 0 && students === 0)) return undefined;
  if (exam.rooms.length === 0) return { tone: "note", text: "No rooms yet", step: "rooms" };
  if (errors.length > 0) {
    const text = errors.every(isQuestion)
      ? `${counted(errors.length, "question")} to answer`
      : `${counted(errors.length, "thing")} to put right`;
    return { tone: "error", text, step: stepOf(errors[0]) };
  }
  if (students === 0) return { tone: "note", text: places?.text ?? "Counting…", step: "rules" };
  if (refused)
    return { tone: "error", text: "Does not fit:", detail: refused.headline, step: "seats" };
  // The count of places is another answer than the fit, and may be older or only a lower bound.
  const agrees = !fits || exam.settings.overfull || (places?.total ?? 0) >= students;
  const detail =
    hasSeats(exam) && waiting > 0
      ? `${counted(waiting, "student")} without a seat`
      : [counted(students, "student"), agrees && places?.text].filter(Boolean).join(", ");
  if (hasSeats(exam) && problems > 0) {
    return { tone: "error", text: `${counted(problems, "problem")} with the seats`, step: "seats" };
  }
  if (waiting === 0) return { tone: "good", text: `All ${students} seated`, step: "seats" };
  if (fits && exam.settings.overfull)
    return { tone: "note", text: "Rule may give way:", detail, step: "rules" };
  if (fits) return { tone: "good", text: "Fits:", detail, step: "seats" };
  return { tone: "note", text: "", detail, step: "seats" };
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
