// The Rooms step: a welcome while there is no room, and then the editor.

import { button, choice } from "../../shell/controls.js";
import { h } from "../../shell/dom.js";
import { icon } from "../../shell/icons.js";
import { memo } from "../../shell/query.js";
import { counted } from "../../shell/wording.js";
import { act } from "../editing.js";
import { openExample } from "../new-exam.js";
import { choose } from "../opening.js";
import { store } from "../state.js";
import { waysToAddView } from "./adding.js";
import { editor } from "./editor.js";
import { roomListView } from "./list.js";
import { roomSettingsView } from "./room-settings.js";
import { selectionView, tagToolView } from "./seat-settings.js";
import { selectedSeats, shownRoom } from "./selection.js";
import { takeTool, tools } from "./tools.js";

/** @import { Tool } from "./tools.js" */

/** @type {[Tool, import("../../shell/icons.js").IconName, string, string][]} */
const TOOLS = [
  ["select", "pointer", "Select", "Sweep over seats to select them, then drag to move them."],
  ["add", "plus", "Add", "Tap or sweep where there should be seats."],
  ["erase", "eraser", "Erase", "Tap or sweep the seats that are not there."],
  ["aisle", "aisle", "Aisle", "Tap between two seats, or between two rows."],
  ["tag", "brush", "Tag", "Tap or sweep seats to give them the tag. Again takes it off."],
  ["pan", "hand", "Pan", "Drag to look round."],
];

/** @type {(index: number, name: string) => void} */
const frameOnce = memo((_index, _name) => editor.fit());

export function roomsView() {
  if (store.value.rooms.length === 0) return welcomeView();
  const { index, room } = shownRoom();
  frameOnce(index, room.name);
  const isSelecting = selectedSeats().length > 0;
  const isTagging = tools.current === "tag" && !room.spaced;
  const panel = isSelecting
    ? [selectionView()]
    : [isTagging && tagToolView(), roomListView(), roomSettingsView()];
  return h(
    "div.workspace",
    { class: `tool-${tools.current}` },
    room.spaced ? spacedView(room) : editorView(),
    h("div.panel", { key: isSelecting || tools.current }, panel),
  );
}

function editorView() {
  /** @type {[Tool, ...import("../../shell/dom.js").Child[]][]} */
  const options = TOOLS.map(([tool, name, title]) => [tool, icon(name), h("span", null, title)]);
  const take = (/** @type {Tool} */ tool) => act(() => takeTool(tool));
  return editor.view(
    h("div.island.tools", null, choice("Tool", tools.current, options, take)),
    h("small.tip", null, TOOLS.find(([tool]) => tool === tools.current)?.[3]),
  );
}

/** @param {import("../model/types.js").Room} room */
function spacedView({ name, seats }) {
  const about = h(
    "div.welcome",
    null,
    h("h2", null, `${name} has ${counted(seats.length, "numbered place")}`),
    h(
      "p.muted",
      null,
      "Only its capacity is known, so its places count as far enough apart. No rule applies to them, and there is no plan to draw. To give it one, open a room file with its name.",
    ),
  );
  return h("div.sheet", null, about);
}

function welcomeView() {
  return h(
    "div.sheet.narrow",
    null,
    h(
      "div.welcome",
      null,
      h("h2", null, "Seat an exam so that nobody can copy"),
      h(
        "p.muted",
        null,
        "Add your rooms and your class list, and get a seat for everybody, with charts and door lists to print. With a timetable, you can seat a whole exam period. Nothing leaves this computer.",
      ),
      h(
        "div.row",
        null,
        button("Try an example", openExample, { class: "primary" }),
        button("Open a saved exam…", () => choose("exam")),
      ),
    ),
    h("div.card", null, waysToAddView()),
  );
}
