// What can be set for the room that is shown.

import {
  button,
  choice,
  field,
  notice,
  numberInput,
  select,
  textInput,
} from "../../shell/controls.js";
import { h } from "../../shell/dom.js";
import { sentence } from "../../shell/wording.js";
import { capacities, review } from "../answers.js";
import { chips } from "../chips.js";
import { act, apply, tellDone } from "../editing.js";
import { frontOf, geometryOf } from "../model/geometry.js";
import { saveRoom } from "../out/saving.js";
import { distanceField, distanceOf, NAMED_RULES, pitchFields } from "../rules/fields.js";
import { store } from "../state.js";
import { askToRelabel } from "./relabel.js";
import { shownRoom, showRoom } from "./selection.js";

/** @import { Room } from "../model/types.js" */

/** @param {Partial<Room> | ((room: Room) => Partial<Room>)} update */
function set(update) {
  act(() => {
    const { index, room } = shownRoom();
    const changed = { ...room, ...(typeof update === "function" ? update(room) : update) };
    return apply("change the room", { setRoom: { index, room: changed } });
  });
}

export function roomSettingsView() {
  const { index, room } = shownRoom();
  const capacity = capacities()?.get(room.name);
  const error = capacity && "error" in capacity && capacity.error;
  const needsDistance =
    !room.seats.every((seat) => seat.cell) && !distanceOf(room.rule ?? store.value.settings.rule);
  const useDistance = () => set({ rule: usualDistance(room) });
  /** @type {["top" | "bottom", string][]} */
  const sides = [
    ["top", "Front at the top"],
    ["bottom", "At the bottom"],
  ];
  const limit = numberInput(room.limit, (limit) => set({ limit }), {
    min: 0,
    max: 100000,
    placeholder: "No limit",
  });
  return h(
    "section",
    { key: index },
    error &&
      notice(
        "error",
        sentence(error),
        needsDistance && button("Go by distance in this room", useDistance),
      ),
    h(
      "div.columns",
      null,
      field(
        "Name",
        textInput(room.name, (name) => act(() => rename(name))),
      ),
      field("Most students", limit),
    ),
    !room.spaced &&
      choice("Front", frontOf(room, store.value.settings), sides, (front) => set({ front })),
    h(
      "div.row",
      null,
      !room.spaced && button("Relabel…", askToRelabel),
      button("Duplicate", () => act(duplicate), { icon: "copy" }),
      button("Save the room", () => saveRoom(room), {
        icon: "download",
        "aria-label": "Save the room as a file",
      }),
      index > 0 && button("Move up the list", () => act(moveUp), { icon: "up" }),
    ),
    accessView(index, room),
    h(
      "details",
      null,
      h("summary", null, room.spaced ? "This room’s tags" : "This room’s own rule and tags"),
      h("div.stack", null, !room.spaced && ownRulesView(room), ownTagsView(room)),
    ),
  );
}

/**
 * Whether the room is kept and whether it is private, as that is in force.
 * @param {number} index
 * @param {Room} room
 */
function accessView(index, room) {
  const inForce = review()?.rooms[index];
  const shared = room.shared ?? inForce?.shared ?? undefined;
  /** @type {[boolean | undefined, string][]} */
  const ways = [
    [false, "Only those who ask for its tags"],
    [true, "Anybody"],
  ];
  if (shared === undefined) ways.unshift([undefined, "Not decided yet"]);
  const automatic = room.private === undefined && inForce && (inForce.private ? ": yes" : ": no");
  /** @type {[boolean | undefined, string][]} */
  const privacies = [
    [undefined, `If all its seats are for a need${automatic || ""}`],
    [true, "Yes"],
    [false, "No"],
  ];
  return h(
    "div.stack",
    null,
    room.tags &&
      field(
        "Who sits here",
        select(shared, ways, (shared) => set({ shared })),
        `Tagged ${room.tags.join(", ")}`,
      ),
    field(
      "Private",
      select(room.private, privacies, (isPrivate) => set({ private: isPrivate })),
      "Whether to sit here discloses a need. If so, the room and its students are on no public list or page, and you tell them their seats.",
    ),
  );
}

/** @param {Room} room */
function ownRulesView(room) {
  const { rule } = room;
  /** @type {[string | undefined, string][]} */
  const rules = [
    [undefined, "The same as the exam"],
    ...NAMED_RULES,
    [distanceOf(rule) ? rule : usualDistance(room), "Within a distance"],
  ];
  if (!rules.some(([value]) => value === rule)) rules.push([rule, "Your own pattern"]);
  const emptyRows = numberInput(room["empty-rows"], (count) => set({ "empty-rows": count }), {
    min: 0,
    max: 20,
    placeholder: "The same as the exam",
  });
  /** @type {[boolean | undefined, string][]} */
  const benches = [
    [undefined, "The same as the exam"],
    [true, "Yes"],
    [false, "No"],
  ];
  return [
    field(
      "Who can copy",
      select(rule, rules, (rule) => set({ rule })),
    ),
    distanceOf(rule) && distanceField(rule, set),
    !geometryOf(room).isFree && pitchFields(room.pitch, store.value.settings.pitch, set),
    field(
      "One student to a bench",
      select(room["one-per-bench"], benches, (isOn) => set({ "one-per-bench": isOn })),
    ),
    field("Empty rows between rows in use", emptyRows),
  ];
}

/** @param {Room} room */
function ownTagsView({ tags = [] }) {
  return [
    h("h3", null, "Tags of every seat"),
    chips({
      label: "Tags of every seat",
      lists: [tags],
      offered: ["extra-time"],
      onChange: (text, isOn) =>
        act(() =>
          apply("tag the room", { setTags: { index: shownRoom().index, seats: null, text, isOn } }),
        ),
      placeholder: "Another tag",
    }),
  ];
}

/** @param {Room} room */
function usualDistance(room) {
  const { isFree, unit } = geometryOf(room);
  const pitch = room.pitch ?? store.value.settings.pitch ?? [1, 1];
  return `distance=${Number((1.5 * (isFree ? unit : pitch[1])).toPrecision(2))}`;
}

/** @param {string} name */
function rename(name) {
  return apply("rename the room", { renameRoom: { index: shownRoom().index, name } });
}

/** @param {import("../model/types.js").Document} exam */
async function duplicate({ rooms }) {
  const { index, room } = shownRoom();
  const { document } = await apply("copy the room", {
    all: [{ addRoom: room }, { moveRoom: { index: rooms.length, to: index + 1 } }],
  });
  showRoom(index + 1);
  tellDone(`Added ${document.rooms[index + 1].name}.`);
}

async function moveUp() {
  const { index } = shownRoom();
  if (index === 0) return;
  await apply("reorder the rooms", { moveRoom: { index, to: index - 1 } });
  showRoom(index - 1);
}
