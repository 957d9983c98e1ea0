// The choice of who counts as a neighbour, from small pictures. The engine says what each rule means.

import { checkbox, choice } from "../../shell/controls.js";
import { h } from "../../shell/dom.js";
import { Query } from "../../shell/query.js";
import { counted } from "../../shell/wording.js";
import { offsets } from "../api.js";
import { act, apply, setSettings } from "../editing.js";
import { store } from "../state.js";
import { distanceField, distanceOf, NAMED_RULES, pitchFields } from "./fields.js";

/** @typedef {[down: number, right: number]} Offset */

/** Two seats to each side and the diagonals, as a start for a pattern of one's own. */
const FIRST_PATTERN = "offsets=0,1/0,2/1,-1/1,1";

/** @type {Query<[string], (Offset[] | null)[]>} */
const meanings = new Query((signal, asked) => offsets(JSON.parse(asked), { signal }));

/**
 * The pattern last drawn, so that looking at another rule does not lose it.
 * @type {string | undefined}
 */
let drawnPattern;

export function neighboursView() {
  const { rule = "classic", pitch, "one-per-bench": isOnePerBench = false } = store.value.settings;
  const isPattern = rule.startsWith("offsets=");
  if (isPattern) drawnPattern = rule;
  const twoSeats = Number((2.1 * (pitch?.[1] ?? 1)).toPrecision(3));
  const rules = [
    ...NAMED_RULES,
    [distanceOf(rule) ? rule : `distance=${twoSeats}`, "Within a distance"],
    [drawnPattern ?? FIRST_PATTERN, "Your own pattern"],
  ];
  const found = meanings.read(
    JSON.stringify({ rules: rules.map(([rule]) => rule), pitch: pitch ?? [1, 1] }),
  );
  /** @type {[string, ...import("../../shell/dom.js").Child[]][]} */
  const options = rules.map(([rule, title], index) => [rule, picture(found?.[index] ?? []), title]);
  const own = namesOf((room) => room.rule !== undefined || room["one-per-bench"] !== undefined);
  const spaced = namesOf((room) => room.spaced);
  return h(
    "section.card",
    null,
    h("h2", null, "Who could copy from a student?"),
    h("p.muted", null, "The crossed seats round each student stay empty."),
    choice("Who could copy", rule, options, (rule) => setSettings({ rule }), "cards"),
    isPattern && patternView(found?.at(-1) ?? []),
    distanceOf(rule) &&
      h(
        "div.stack",
        null,
        h(
          "div.columns.wide",
          null,
          distanceField(rule, setSettings),
          pitchFields(pitch, undefined, setSettings),
        ),
        h(
          "small",
          null,
          "Use one unit for all three, such as metres. With the last two left empty, the distance counts seats.",
        ),
      ),
    checkbox("One student to a bench", isOnePerBench, (isOn) =>
      setSettings({ "one-per-bench": isOn || undefined }),
    ),
    h(
      "small",
      null,
      "A bench is a run of seats between aisles. Students of different courses may share one.",
    ),
    own && h("small", null, `With a rule of their own, which is set in Rooms: ${own}.`),
    spaced && h("small", null, `No rule applies to the numbered places in ${spaced}.`),
  );
}

/** @param {(room: import("../model/types.js").Room) => unknown} isMeant */
function namesOf(isMeant) {
  return store.value.rooms
    .filter(isMeant)
    .map((room) => room.name)
    .join(", ");
}

/**
 * Every offset within `reach`, in reading order.
 * @param {number} reach
 * @returns {Offset[]}
 */
function square(reach) {
  const steps = Array.from({ length: 2 * reach + 1 }, (_, index) => index - reach);
  return steps.flatMap((down) => steps.map((right) => /** @type {Offset} */ ([down, right])));
}

/**
 * A pair is ruled out whichever of the two could copy, so an offset and its opposite are one.
 * @param {Offset} a
 * @param {Offset} b
 */
function areSamePair([down, right], b) {
  return (down === b[0] && right === b[1]) || (down === -b[0] && right === -b[1]);
}

/** @param {Offset[]} closed */
function picture(closed) {
  const seats = square(2).map((offset) => {
    const [y, x] = offset.map((steps) => steps * 10);
    if (!x && !y) return h("circle.student", { r: 4.2 });
    return closed.some((other) => areSamePair(offset, other))
      ? h("path.closed", { d: `M${x - 2.6} ${y - 2.6}l5.2 5.2m0-5.2l-5.2 5.2` })
      : h("rect", { x: x - 3.5, y: y - 3.5, width: 7, height: 7, rx: 1.8 });
  });
  return h("svg.rule", { viewBox: "-25 -25 50 50", "aria-hidden": true }, seats);
}

/**
 * Starts from the stored rule, since the picture may still show the one before the last tap.
 * @param {Offset} offset
 */
async function toggle(offset) {
  const [closed] = await offsets({
    rules: [store.value.settings.rule ?? FIRST_PATTERN],
    pitch: [1, 1],
  });
  const others = (closed ?? []).filter((other) => !areSamePair(offset, other));
  const next = others.length === closed?.length ? [...others, offset] : others;
  if (next.length === 0) return;
  await apply("set the rule", { updateSettings: { rule: `offsets=${next.join("/")}` } });
}

/** @param {Offset[]} closed */
function patternView(closed) {
  const seats = square(3).map((offset) => {
    const [down, right] = offset;
    if (!down && !right) return h("span.student");
    const isClosed = closed.some((other) => areSamePair(offset, other));
    const where = [
      down && `${counted(Math.abs(down), "row")} ${down < 0 ? "ahead" : "behind"}`,
      right && `${counted(Math.abs(right), "seat")} to the ${right < 0 ? "left" : "right"}`,
    ];
    const props = {
      type: "button",
      "aria-label": where.filter(Boolean).join(", "),
      "aria-pressed": isClosed,
      disabled: isClosed && closed.length === 1,
      onclick: () => act(() => toggle(offset)),
    };
    return h("button", props, isClosed && "×");
  });
  return h(
    "div.row",
    null,
    h("div.pattern", { role: "group", "aria-label": "Seats that stay empty" }, seats),
    h("small", null, "Tap the seats that stay empty. The opposite seat follows."),
  );
}
