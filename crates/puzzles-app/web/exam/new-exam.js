// Ways to begin: the example, the next exam of the same course, or nothing at all.

import { button, checkbox, choice } from "../shell/controls.js";
import { closeDialog, showDialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { attempt } from "../shell/messages.js";
import { inTurn } from "../shell/turns.js";
import { act, apply, edited, tellDone } from "./editing.js";
import { example } from "./model/example.js";
import { hasSeats } from "./model/seating.js";
import { saveExam } from "./out/saving.js";
import { replaceExam } from "./replacing.js";
import { shelve } from "./rooms/shelf.js";
import { repaired } from "./solving.js";
import { EMPTY, go, store } from "./state.js";

const STARTED = "Started a new exam.";

export function leaveExample() {
  return attempt(() => replaceExam(EMPTY, "an empty exam", STARTED));
}

export function openExample() {
  return attempt(async () => {
    const { document: unseated } = await edited(EMPTY, example());
    const { seated = unseated } = await repaired(unseated);
    const message = "This is an example. Try dragging a student to another seat.";
    await replaceExam(seated, "the example", message);
  });
}

/** It needs no engine, so that it is a way out of an exam that the engine cannot read. */
function startFromNothing() {
  shelve(store.value.rooms);
  store.set(EMPTY, "start a new exam");
  tellDone(STARTED);
  go("rooms");
}

/**
 * @param {import("./model/types.js").Edit} edit
 * @param {import("./state.js").Step} step
 */
function startBy(edit, step) {
  act(async () => {
    const { notes } = await apply("start a new exam", edit);
    tellDone(STARTED, notes);
    go(step);
  });
}

export function askForNewExam() {
  const answers = { keep: "class", wantsNewNeighbours: true };
  /** @type {[string, ...import("../shell/dom.js").Child[]][]} */
  const options = [
    ["class", "The same class", "Rooms, students and rules stay. Seats are dealt afresh."],
    ["rooms", "The same rooms", "For another class. The rules of the rooms stay."],
    ["nothing", "From nothing", "Your rooms stay at hand for later."],
  ].map(([value, title, text]) => [value, h("strong", null, title), h("small", null, text)]);
  const start = () => {
    closeDialog();
    if (answers.keep === "nothing") inTurn(startFromNothing);
    else if (answers.keep === "rooms") startBy("sameRooms", "students");
    else startBy({ sameClass: { newNeighbours: answers.wantsNewNeighbours } }, "rules");
  };
  showDialog("New exam", () => [
    choice(
      "Start with",
      answers.keep,
      options,
      (keep) => Object.assign(answers, { keep }),
      "cards",
    ),
    answers.keep === "class" &&
      hasSeats(store.value) &&
      checkbox("Give everybody new neighbours", answers.wantsNewNeighbours, (wantsNewNeighbours) =>
        Object.assign(answers, { wantsNewNeighbours }),
      ),
    h(
      "small",
      null,
      "The browser keeps one exam at a time. Save this one if you will need it again.",
    ),
    h(
      "footer",
      null,
      button("Save this exam", saveExam, { icon: "download" }),
      button("Start", start, { class: "primary" }),
    ),
  ]);
}
