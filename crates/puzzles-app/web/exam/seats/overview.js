// The seating in figures, room by room, with the key to the chart.

import { button, notice } from "../../shell/controls.js";
import { h } from "../../shell/dom.js";
import { counted, sentence } from "../../shell/wording.js";
import { review } from "../answers.js";
import { markOf } from "../chart/paint.js";
import { act, apply, tellDone } from "../editing.js";
import { hasSeats } from "../model/seating.js";
import { choose } from "../opening.js";
import { deal, isDistanceBest, newSeed, solutions, update } from "../solving.js";
import { store } from "../state.js";
import { chart } from "./chart.js";
import { layout } from "./hand.js";
import { withFloorAndName } from "./layout.js";
import { fillOf } from "./paint.js";

export function overviewView() {
  const exam = store.value;
  const rooms = layout().rooms.map(({ room, box }) => {
    const count = exam.seats.filter((place) => place?.room === room.name).length;
    const onclick = () => chart.fit(withFloorAndName(box));
    const use = h("small", null, count > 0 ? counted(count, "student") : "Not in use");
    return h(
      "li",
      null,
      h("button.item", { type: "button", onclick }, h("span", null, room.name), use),
    );
  });
  return h(
    "section",
    null,
    h(
      "div.row.spread",
      null,
      h("h2", null, "Seating"),
      hasSeats(exam) &&
        button("Shuffle", () => deal({ seed: newSeed() }), {
          icon: "shuffle",
          title: "Deals all seats afresh. Pins hold.",
        }),
    ),
    hasSeats(exam) ? seatingView() : null,
    h("ul.list", null, rooms),
    keyView(),
    !hasSeats(exam) &&
      button("Take the seats from a spreadsheet…", () => choose("seats"), {
        class: "quiet",
        icon: "upload",
      }),
  );
}

function seatingView() {
  const exam = store.value;
  const { smallestDistance, wishes = 0, wishesMet = 0, sparesWanted = 0 } = review() ?? {};
  const { versions = [], areVersionsDealt = true } = review() ?? {};
  const solution = solutions.get(exam.seats);
  const lacking = sparesWanted - exam.spares.length;
  const closest = smallestDistance && `${Number(smallestDistance.toFixed(2))} apart`;
  const facts = [
    ["Closest two", closest && (isDistanceBest(exam) ? `${closest}, the best possible` : closest)],
    ["Wishes met", wishes > 0 && `${wishesMet} of ${wishes}`],
    ["Spare seats", exam.spares.length > 0 && exam.spares.length],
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
        title: "Gives neighbours different versions. Nobody moves.",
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
  /** @param {string | undefined} version */
  const swatch = (version) =>
    h("span.swatch", { style: { background: `var(${fillOf({ room: "", seat: "", version })})` } });
  const entries = [
    ...(versions.length > 0
      ? versions.slice(0, 6).map((name) => [swatch(name), `Version ${name}`])
      : [[swatch(undefined), "Student"]]),
    ...(exam.spares.length > 0 ? [[h("span.swatch.spare"), "Spare"]] : []),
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
