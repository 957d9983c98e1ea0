// The settings besides the rule, grouped by the question that they answer.

import {
  button,
  checkbox,
  choice,
  field,
  numberInput,
  select,
  textInput,
} from "../../shell/controls.js";
import { h } from "../../shell/dom.js";
import { counted } from "../../shell/wording.js";
import { review } from "../answers.js";
import { change, setSettingFromText, setSettings } from "../editing.js";
import { letters } from "../model/labels.js";
import { choose } from "../opening.js";
import { store } from "../state.js";
import { distanceOf, pitchFields } from "./fields.js";
import { card, columnSelect, groupingColumns, listField } from "./pieces.js";

/** @import { Child } from "../../shell/dom.js" */
/** @import { Settings } from "../model/types.js" */

const OFFERED_VERSIONS = 6;

/** @param {string | undefined} spare */
function spareParts(spare) {
  return {
    amount: spare ? Number.parseFloat(spare) : undefined,
    unit: spare?.endsWith("%") ? "%" : "",
  };
}

export function papersView() {
  const { versions, spare } = store.value.settings;
  const count = Array.isArray(versions) ? versions.length : Number(versions ?? 1);
  const counts = new Set([
    ...Array.from({ length: OFFERED_VERSIONS }, (_, index) => index + 1),
    count,
  ]);
  /** @param {number} length */
  const setCount = (length) =>
    setSettings({
      versions: length > 1 ? Array.from({ length }, (_, index) => letters(index)) : undefined,
    });
  const names = Array.isArray(versions) ? versions.join(", ") : String(versions ?? "");
  const { amount, unit } = spareParts(spare);
  /** @param {number | undefined} amount */
  const setAmount = (amount) =>
    setSettings(({ spare }) => ({
      spare: amount === undefined ? undefined : `${amount}${spareParts(spare).unit}`,
    }));
  /** @param {string} unit */
  const setUnit = (unit) =>
    setSettings(({ spare }) => ({
      spare: `${Math.min(Math.ceil(spareParts(spare).amount ?? 0), 100)}${unit}`,
    }));
  const limits = unit ? { min: 0, max: 100, step: "any" } : { min: 0, max: 100000 };
  /** @type {[string, string][]} */
  const units = [
    ["", "seats"],
    ["%", "% of the class"],
  ];
  return card(
    "Papers and latecomers",
    h(
      "div.columns",
      null,
      field(
        "Versions of the paper",
        select(
          count,
          [...counts].map((n) => [n, n === 1 ? "Only one" : String(n)]),
          setCount,
        ),
      ),
      versions !== undefined &&
        field(
          "Their names",
          textInput(names, (text) => setSettingFromText("versions", text)),
        ),
    ),
    h("small", null, "Neighbours get different versions wherever that can be done."),
    h(
      "div.columns",
      null,
      field("Spare seats", numberInput(amount, setAmount, { ...limits, placeholder: "None" })),
      field("Counted in", select(unit, units, setUnit)),
    ),
    h("small", null, "A latecomer can take a spare seat without being able to copy."),
  );
}

export function apartView() {
  const exam = store.value;
  const pairs = exam["apart-pairs"]?.length ?? 0;
  const forget = () => change("forget earlier neighbours", { keepApartFrom: null });
  const distance = numberInput(
    exam.settings["apart-distance"],
    (length) => setSettings({ "apart-distance": length }),
    {
      min: 0.001,
      max: 1e6,
      step: "any",
      placeholder: "Three seats",
    },
  );
  return card(
    "Keeping people apart",
    listField(
      "apart",
      "Students with the same…",
      groupingColumns().map(([key]) => key),
      "A column such as the lab team would be offered here. You can also make groups in Students.",
    ),
    pairs > 0
      ? h(
          "div.row.spread",
          null,
          `${counted(pairs, "pair")} who sat together before`,
          button("Forget them", forget),
        )
      : button("Neighbours in a saved exam…", () => choose("neighbours"), { icon: "upload" }),
    field("Apart means another room, or this far away", distance),
  );
}

export function roomsView() {
  const { settings, timetable } = store.value;
  /** @type {[Settings["fill"], ...Child[]][]} */
  const fills = /** @type {const} */ ([
    ["spread", "Spread out", "Use every room, with students as far apart as can be."],
    ["fewest", "Fewest rooms", "Needs the fewest proctors."],
    ["in-order", "In order", "Open a room only when those before it are full."],
  ]).map(([fill, title, text]) => [fill, h("strong", null, title), h("small", null, text)]);
  const emptyRows = numberInput(
    settings["empty-rows"],
    (count) => setSettings({ "empty-rows": count }),
    {
      min: 0,
      max: 20,
      placeholder: "None",
    },
  );
  const split = columnSelect("split-by", [
    [undefined, "No, mix them"],
    ["name", "Name"],
  ]);
  const mix = columnSelect("mix", [[undefined, timetable ? "Not chosen yet" : "No, one exam"]]);
  const mostCourses = numberInput(
    settings["courses-per-room"],
    (count) => setSettings({ "courses-per-room": count }),
    { min: 1, max: 200, placeholder: "No limit" },
  );
  return card(
    "Using the rooms",
    choice(
      "Rooms to use",
      settings.fill ?? "spread",
      fills,
      (fill) => setSettings({ fill }),
      "cards",
    ),
    h(
      "div.columns.wide",
      null,
      field("Split among the rooms by", split, "Each room gets one run, such as A to Ha."),
      field("Empty rows between rows in use", emptyRows, "So that proctors can reach everybody."),
      field("Several courses, told by", mix, "Students of different courses may sit side by side."),
      (settings.mix ?? settings["courses-per-room"]) !== undefined &&
        field("Most courses in a room", mostCourses, "Each course is kept to few rooms anyway."),
    ),
    listField(
      "reserve",
      "Keep these seats for those who ask for them",
      review()?.reservableTags ?? [],
      "Tags that you give to seats in Rooms will be offered here.",
    ),
  );
}

export function rareView() {
  const { seed, overfull = false, pitch, rule } = store.value.settings;
  const seedInput = textInput(String(seed ?? ""), (text) => setSettingFromText("seed", text), {
    inputmode: "numeric",
    placeholder: "Drawn at random",
  });
  return card(
    "Seldom needed",
    h(
      "div.columns.wide",
      null,
      field("Seed", seedInput, "The same exam and seed always give the same seats."),
      !distanceOf(rule) &&
        h(
          "div.field",
          null,
          pitchFields(pitch, undefined, setSettings),
          h("small", null, "Real distances help to spread the class out."),
        ),
    ),
    checkbox(
      "If the class does not fit, seat it anyway with as little copying as possible",
      overfull,
      (isOn) => setSettings({ overfull: isOn || undefined }),
    ),
  );
}
