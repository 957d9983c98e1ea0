// The bar of steps, with the state of the exam and the way onward, above the step that is shown.

import { button, notice } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { reviews } from "./answers.js";
import { EXAMPLE_TITLE } from "./model/example.js";
import { hasSeats, unseatedRows } from "./model/seating.js";
import { leaveExample } from "./new-exam.js";
import { outView } from "./out/view.js";
import { roomsView } from "./rooms/view.js";
import { rulesView } from "./rules/view.js";
import { seatsView } from "./seats/view.js";
import { deal } from "./solving.js";
import { currentStep, go, STEPS, store } from "./state.js";
import { statusView } from "./status.js";
import { studentsView } from "./students/view.js";

const SCREENS = {
  rooms: { title: "Rooms", view: roomsView },
  students: { title: "Students", view: studentsView },
  rules: { title: "Rules", view: rulesView },
  seats: { title: "Seats", view: seatsView },
  out: { title: "Hand out", view: outView },
};

export function stepsView() {
  const current = currentStep();
  const links = STEPS.map((step, index) =>
    h(
      "a.step",
      { href: `#exam/${step}`, "aria-current": step === current && "step" },
      h("span.number", { "aria-hidden": true }, index + 1),
      SCREENS[step].title,
    ),
  );
  const isExample = store.value.settings.title === EXAMPLE_TITLE;
  return [
    h(
      "div.steps",
      null,
      h("nav", { "aria-label": "Steps" }, links),
      isExample &&
        button("Leave the example", leaveExample, { class: "quiet leave", icon: "close" }),
      statusView(),
      onwardButton(),
    ),
    reviews.error && h("div.banner", { role: "alert" }, notice("error", reviews.error)),
    h("div.screen", { key: current }, SCREENS[current].view()),
  ];
}

function onwardButton() {
  const exam = store.value;
  const step = currentStep();
  const next = STEPS[STEPS.indexOf(step) + 1];
  const isReady = exam.rooms.length > 0 && exam.roster.rows.length > 0;
  if (isReady && !hasSeats(exam) && STEPS.indexOf(step) >= STEPS.indexOf("rules")) {
    const label = exam.timetable ? "Seat the period" : "Seat the class";
    return button(label, () => deal(), { class: "primary" });
  }
  const isDone = { rooms: exam.rooms.length > 0, students: exam.roster.rows.length > 0 };
  const mayGoOn = step === "rooms" || step === "students" ? isDone[step] : isReady;
  const isUnfinished = step === "seats" && unseatedRows(exam).length > 0;
  return (
    next &&
    mayGoOn &&
    h(
      "button.button",
      { type: "button", class: !isUnfinished && "primary", onclick: () => go(next) },
      h("span", null, "Next", h("span.where", null, `: ${SCREENS[next].title}`)),
    )
  );
}
