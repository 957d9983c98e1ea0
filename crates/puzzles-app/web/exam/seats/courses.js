// The courses of the sitting that is shown. The list is also the key to the chart's colours.

import { h } from "../../shell/dom.js";
import { counted } from "../../shell/wording.js";
import { placeOf } from "../model/seating.js";
import { shownSitting } from "../sittings.js";
import { store } from "../state.js";
import { hand } from "./hand.js";
import { growingList } from "./lists.js";
import { fillOfCourse, isColouredByCourse } from "./paint.js";

/** @import { Course } from "../model/types.js" */

const FIRST_COURSES = 12;

/** @param {string} fill */
export const swatch = (fill) => h("span.swatch", { style: { background: `var(${fill})` } });

export function coursesView() {
  const courses = shownSitting()?.courses ?? [];
  if (courses.length === 0) return [];
  return [h("h3", null, "Courses"), growingList("courses", courses, courseView, FIRST_COURSES)];
}

/** @param {Course} course */
function courseView(course) {
  const { name, rows } = course;
  const inUse = new Set(rows.map((row) => placeOf(store.value, row)?.room));
  const rooms = store.value.rooms.map((room) => room.name).filter((room) => inUse.has(room));
  const isChosen = hand.course === name;
  const props = {
    type: "button",
    title: "Makes its seats stand out on the chart",
    "aria-current": isChosen,
    onclick: () => Object.assign(hand, { course: isChosen ? undefined : name }),
  };
  return h(
    "button.item",
    props,
    h("span.course", null, isColouredByCourse() && swatch(fillOfCourse(course)), name),
    h("small", null, counted(rows.length, "student")),
    rooms.length > 0 && h("small.line", null, rooms.join(", ")),
  );
}
