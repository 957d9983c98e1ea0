// The selected seat, and what can be done with it or with whoever is on it.

import { button, field, iconButton, select } from "../../shell/controls.js";
import { h } from "../../shell/dom.js";
import { isPinned, review } from "../answers.js";
import { act, apply, change, changeStudents } from "../editing.js";
import { cellOf, nameOf } from "../model/roster.js";
import { placeName } from "../model/seating.js";
import { courseOf, shownSitting } from "../sittings.js";
import { store } from "../state.js";
import { chart } from "./chart.js";
import { hand, occupants, pickUp, selectedSpot } from "./hand.js";

/** @import { Place } from "../model/types.js" */
/** @import { Spot } from "./layout.js" */

export function selectedView() {
  const spot = selectedSpot();
  if (!spot) return null;
  const exam = store.value;
  const { place, row } = occupants(exam).get(spot.key) ?? {};
  const course = row === undefined ? undefined : courseOf(row);
  const title =
    row === undefined ? (place ? "Spare seat" : "Empty seat") : nameOf(exam.roster, row);
  /** @param {import("../model/types.js").ColumnRole} role */
  const cell = (role) => (row === undefined ? "" : cellOf(exam.roster, row, role));
  const facts = [
    ["Seat", [placeName(exam, spot.place), ...(spot.seat.tags ?? [])].join(", ")],
    ["ID", cell("id")],
    ["Course", course?.name],
    ["When", course?.when],
    ["Needs", cell("needs")],
    ["Would like", cell("prefers")],
    ["Avoids", cell("avoids")],
    ["Groups", cell("apart")],
  ].filter(([, value]) => value);
  const close = iconButton("close", "Deselect", () => Object.assign(hand, { selected: undefined }));
  return h(
    "section",
    null,
    h("div.row.spread", null, h("h2", null, title), close),
    h(
      "dl.facts",
      null,
      facts.flatMap(([name, value]) => [h("dt", null, name), h("dd", null, value)]),
    ),
    h(
      "div.row",
      null,
      place && row !== undefined ? studentButtons(row, place) : spareButton(spot, place),
      brokenButton(spot),
    ),
    place && versionField(place),
  );
}

/**
 * @param {number} row
 * @param {Place} place
 */
function studentButtons(row, place) {
  const move = () => {
    pickUp(row);
    chart.canvas.focus();
  };
  const pinned = isPinned(row);
  const { room, seat } = pinned ? { room: "", seat: "" } : place;
  const pin = () => changeStudents(pinned ? "unpin" : "pin", { pin: { rows: [row], room, seat } });
  return [
    button("Move or swap", move, { icon: "hand" }),
    button("Pin", pin, {
      icon: "pin",
      "aria-pressed": pinned,
      title: "A pinned student stays here when seats are dealt again",
    }),
    button("Unseat", () => changeStudents("unseat a student", { unseat: [row] })),
  ];
}

/**
 * @param {Spot} spot
 * @param {Place | undefined} spare
 */
function spareButton({ place }, spare) {
  const setSpare = { ...place, isOn: !spare, sitting: shownSitting()?.start };
  const toggle = () => change("change the spare seats", { setSpare });
  return button("Spare", toggle, { "aria-pressed": Boolean(spare) });
}

/** @param {Spot} spot */
function brokenButton({ seat, place }) {
  const isBroken = seat.tags?.includes("broken") ?? false;
  /** @param {import("../model/types.js").Document} exam */
  const toggle = ({ rooms }) => {
    const index = rooms.findIndex((room) => room.name === place.room);
    const seats = [rooms[index].seats.findIndex(({ label }) => label === place.seat)];
    return apply("tag the seat", { setTags: { index, seats, text: "broken", isOn: !isBroken } });
  };
  return button("Mark as broken", () => act(toggle), { "aria-pressed": isBroken });
}

/** @param {Place} place */
function versionField(place) {
  const { room, seat } = place;
  const versions = review()?.versions ?? [];
  const sitting = shownSitting()?.start;
  /** @param {string} version */
  const set = (version) =>
    change("change a version", { setVersion: { room, seat, version, sitting } });
  return (
    versions.length > 0 &&
    field(
      "Version of the paper",
      select(
        place.version ?? "",
        versions.map((name) => [name, name]),
        set,
      ),
    )
  );
}
