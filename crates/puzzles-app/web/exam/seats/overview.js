// The seating in figures, room by room, with the key to the chart.

import { button, notice } from "../../shell/controls.js";
import { h } from "../../shell/dom.js";
import { counted, sentence } from "../../shell/wording.js";
import { review } from "../answers.js";
import { markOf } from "../chart/paint.js";
import { act, apply, tellDone } from "../editing.js";
import { hasSeats, sparesOf } from "../model/seating.js";
import { choose } from "../opening.js";
import { courseOf, shownSitting } from "../sittings.js";
import { deal, isDistanceBest, newSeed, solutionOf, update } from "../solving.js";
import { store } from "../state.js";
import { chart } from "./chart.js";
import { coursesView, swatch } from "./courses.js";
import { layout, occupants } from "./hand.js";
import { withFloorAndName } from "./layout.js";
import { fillOfVersion, isColouredByCourse } from "./paint.js";

export function overviewView() {
  const [exam, sitting] = [store.value, shownSitting()];
  return h(
    "section",
    null,
    h(
      "div.row.spread",
      null,
      h("h2", null, "Seating"),
      hasSeats(exam) &&
        button("Shuffle", () => deal({ update: { seed: newSeed() }, sitting }), {
          icon: "shuffle",
          title: `Deals all seats ${exam.timetable ? "of this sitting " : ""}afresh. Pins hold.`,
          disabled: Boolean(exam.timetable) && !sitting,
        }),
    ),
    hasSeats(exam) ? seatingView() : null,
    coursesView(),
    sitting?.courses[0] && h("h3", null, "Rooms"),
    h("ul.list", null, layout().rooms.map(roomView)),
    keyView(),
    !hasSeats(exam) &&
      button("Take the seats from a spreadsheet…", () => choose("seats"), {
        class: "quiet",
        icon: "upload",
      }),
  );
}

/** @param {import("./layout.js").Layout["rooms"][number]} placed */
function roomView({ room, box, spots }) {
  const onSeats = occupants();
  const rows = spots.flatMap(({ key }) => onSeats.get(key)?.row ?? []);
  const courses = new Set(rows.flatMap((row) => courseOf(row)?.name ?? []));
  const item = h(
    "button.item",
    { type: "button", onclick: () => chart.fit(withFloorAndName(box)) },
    h("span", null, room.name),
    h("small", null, rows.length > 0 ? counted(rows.length, "student") : "Not in use"),
    courses.size > 0 && h("small.line", null, [...courses].sort().join(", ")),
  );
  return h("li", null, item);
}

function seatingView() {
  const [exam, sitting] = [store.value, shownSitting()];
  const { smallestDistance, wishes = 0, wishesMet = 0, sparesWanted = 0 } = sitting ?? {};
  const { versions = [], areVersionsDealt = true } = review() ?? {};
  const solution = solutionOf(exam, sitting);
  const spares = sparesOf(exam, sitting).length;
  const lacking = sparesWanted - spares;
  const closest = smallestDistance && `${Number(smallestDistance.toFixed(2))} apart`;
  const facts = [
    [
      "Closest two",
      closest && (isDistanceBest(exam, sitting) ? `${closest}, the best possible` : closest),
    ],
    ["Wishes met", wishes > 0 && `${wishesMet} of ${wishes}`],
    ["Spare seats", spares > 0 && spares],
  ].filter(([, value]) => value);
  return [
    h("small", null, "Drag a student to move or swap them, also between rooms."),
    h(
      "dl.facts",
      null,
      facts.flatMap(([name, value]) => [h("dt", null, name), h("dd", null, value)]),
    ),
    ...(solution?.notes ?? []).map((note) => notice("note", sentence(note.message))),
    !areVersionsDealt && notice("warning", "The versions have changed since the seats were dealt."),
    (versions.length > 0 || !areVersionsDealt) &&
      button("Deal the versions again", () => act(dealVersions), {
        title: `Gives neighbours different versions${exam.timetable ? " in every sitting" : ""}. Nobody moves.`,
      }),
    lacking > 0 &&
      button(`Add ${counted(lacking, "spare seat")}`, () => update({ "top-up-spares": true })),
  ];
}

async function dealVersions() {
  await apply("deal the versions", "dealVersions");
  tellDone("Dealt the versions again. Nobody has moved.");
}

function keyView() {
  const exam = store.value;
  const tags = new Set(layout().spots.flatMap(({ seat }) => seat.tags ?? []));
  const versions = review()?.versions ?? [];
  const fills =
    versions.length > 0
      ? versions.slice(0, 6).map((name) => [swatch(fillOfVersion(name)), `Version ${name}`])
      : [[swatch(fillOfVersion(undefined)), "Student"]];
  const entries = [
    ...(isColouredByCourse() ? [] : fills),
    ...(sparesOf(exam, shownSitting()).length > 0 ? [[h("span.swatch.spare"), "Spare"]] : []),
    ...[...tags]
      .slice(0, 12)
      .map((tag) => [
        h("span.mark", { "aria-hidden": true }, tag === "broken" ? "×" : markOf(tag)),
        tag,
      ]),
  ];
  return h(
    "ul.key",
    { "aria-label": "Key" },
    entries.map((entry) => h("li", null, entry)),
  );
}
