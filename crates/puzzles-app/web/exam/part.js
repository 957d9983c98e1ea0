// The Exam part: five steps over one document, which is the saved exam.

import { button } from "../shell/controls.js";
import { askForNewExam, openExample } from "./new-exam.js";
import { choose, isSavedExam, openDropped, openPasted } from "./opening.js";
import { saveExam } from "./out/saving.js";
import { store } from "./state.js";
import { stepsView } from "./steps.js";

/** @type {import("../shell/app.js").Part} */
export const exam = {
  id: "exam",
  title: "Exam",
  store,
  view: stepsView,
  open: openDropped,
  owns: isSavedExam,
  paste: openPasted,
  save: saveExam,
  withoutEngine: "“Save the exam” in the menu still works.",
  menu: () => [
    button("New exam…", askForNewExam, { icon: "plus" }),
    button("Open a saved exam…", () => choose("exam"), { icon: "upload" }),
    button("Open a timetable…", () => choose("timetable"), { icon: "calendar" }),
    button("Save the exam", saveExam, { icon: "download" }),
    button("Open the example", openExample, { icon: "grid" }),
  ],
};
