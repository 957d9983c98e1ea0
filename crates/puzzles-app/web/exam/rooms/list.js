// The rooms of the exam, with what each holds under the rule.

import { button, iconButton } from "../../shell/controls.js";
import { h } from "../../shell/dom.js";
import { attempt } from "../../shell/messages.js";
import { counted } from "../../shell/wording.js";
import { capacities, review } from "../answers.js";
import { act } from "../editing.js";
import { propose } from "../proposing.js";
import { isQuestion, questionView } from "../questions.js";
import { fileNotesView, stepOf } from "../remarks.js";
import { store } from "../state.js";
import { askForRoom } from "./adding.js";
import { shownRoom, showRoom } from "./selection.js";
import { shelve } from "./shelf.js";

/** @import { Capacity, Room } from "../model/types.js" */

export function roomListView() {
  return h(
    "section",
    null,
    h(
      "div.row.spread",
      null,
      h("h2", null, "Rooms"),
      button("Add a room", askForRoom, { icon: "plus" }),
    ),
    fileNotesView("rooms"),
    h("div.stack.remarks", null, questionsOnRooms().map(questionView)),
    h("ul.list.rooms", null, store.value.rooms.map(roomView)),
  );
}

/**
 * @param {Room} room
 * @param {number} index
 */
function roomView(room, index) {
  const size = [
    counted(room.seats.length, room.spaced ? "place" : "seat"),
    capacityText(capacities()?.get(room.name)),
  ];
  return h(
    "li",
    null,
    h(
      "button.item",
      {
        type: "button",
        "aria-current": index === shownRoom().index,
        onclick: () => act(() => showRoom(index)),
      },
      h("span", null, room.name),
      h("small", null, size.filter(Boolean).join(", ")),
    ),
    iconButton("trash", `Remove ${room.name}`, () => attempt(() => remove(room.name))),
  );
}

/** @param {string} name */
function remove(name) {
  return propose({
    label: "remove a room",
    edit({ rooms }) {
      const index = rooms.findIndex((room) => room.name === name);
      if (index < 0) throw new Error(`${name} has been removed already.`);
      shelve([rooms[index]]);
      return { removeRoom: index };
    },
    message: () => `Removed ${name}.`,
  });
}

/** @param {Capacity | undefined} capacity */
function capacityText(capacity) {
  if (!capacity) return "";
  if ("error" in capacity) return "needs attention";
  const { students, upperBound } = capacity;
  return `room for ${students === upperBound ? students : `${students} to ${upperBound}`}`;
}

function questionsOnRooms() {
  return (review()?.errors ?? []).filter((error) => isQuestion(error) && stepOf(error) === "rooms");
}
