// What can be set for the selected seats, and the choice of the tag to paint.

import { button, field, iconButton, textInput } from "../../shell/controls.js";
import { h } from "../../shell/dom.js";
import { counted } from "../../shell/wording.js";
import { chips } from "../chips.js";
import { act, apply } from "../editing.js";
import { store } from "../state.js";
import { selectedLabels, selectedSeats, selectSeats, shownRoom } from "./selection.js";
import { moveSelection, removeSeats, tagging, tools } from "./tools.js";

const USUAL_TAGS = ["left", "wheelchair", "broken", "reserved"];
const placeholder = "Another tag";
const ABOUT_TAGS =
  "Students can ask for a tag, such as left for a left-handed desk. Nobody sits on a broken seat, " +
  "and a reserved one goes only to somebody pinned there. Front, back and aisle are worked out for you.";

function offeredTags() {
  const written = store.value.rooms.flatMap((room) =>
    room.seats.flatMap((seat) => seat.tags ?? []),
  );
  return [...USUAL_TAGS, ...written];
}

export function tagToolView() {
  const onChange = (/** @type {string} */ tag) => act(() => Object.assign(tools, { tag }));
  const label = "Tag to paint";
  return h(
    "section",
    null,
    h("h2", null, label),
    chips({ label, lists: [[tools.tag]], offered: offeredTags(), onChange, placeholder }),
    h("small", null, ABOUT_TAGS),
  );
}

export function selectionView() {
  const seats = selectedSeats();
  /** @type {(text: string, isOn: boolean) => void} */
  const onChange = (text, isOn) =>
    act(() => apply("tag seats", tagging(selectedLabels(), text, isOn)));
  /** @type {(x: number, y: number) => () => void} */
  const nudge = (x, y) => () => act(() => moveSelection({ x, y }));
  const lists = seats.map((seat) => seat.tags ?? []);
  return h(
    "section",
    { key: "selection" },
    h(
      "div.row.spread",
      null,
      h("h2", null, seats.length === 1 ? `Seat ${seats[0].label}` : counted(seats.length, "seat")),
      button("Done", () => act(() => selectSeats([]))),
    ),
    chips({ label: "Tags", lists, offered: offeredTags(), onChange, placeholder }),
    seats.length === 1 &&
      field(
        "Label",
        textInput(seats[0].label, (label) => act(() => relabel(seats[0].label, label))),
      ),
    h(
      "div.row.nudge",
      null,
      iconButton("left", "Move left", nudge(-1, 0)),
      iconButton("up", "Move up", nudge(0, -1)),
      iconButton("down", "Move down", nudge(0, 1)),
      iconButton("right", "Move right", nudge(1, 0)),
      button("Remove", () => act(() => removeSeats(selectedLabels())), {
        icon: "trash",
        class: "danger",
      }),
    ),
    h("small", null, ABOUT_TAGS),
  );
}

/**
 * @param {string} old
 * @param {string} label
 */
async function relabel(old, label) {
  const { index, room } = shownRoom();
  const labels = room.seats.map((seat) => (seat.label === old ? label : seat.label));
  await apply("relabel the seat", { relabelSeats: { index, labels } });
  selectSeats([label]);
}
