// The bar that chooses which sitting of a period is on the chart.

import { iconButton, select } from "../../shell/controls.js";
import { h } from "../../shell/dom.js";
import { counted } from "../../shell/wording.js";
import { fit, review } from "../answers.js";
import { hasSeats, unseatedRows } from "../model/seating.js";
import { shownSitting, sittingOf, sittings } from "../sittings.js";
import { store } from "../state.js";
import { turnTo } from "./hand.js";

/** @import { Sitting } from "../model/types.js" */

export function pickerView() {
  const [all, shown] = [sittings(), shownSitting()];
  const at = shown ? all.indexOf(shown) : -1;
  const troubles = troubleByStart();
  /** @type {[string | undefined, string][]} */
  const options = all.map(({ start, when }) => [
    start,
    troubles.has(start) ? `${when} (${troubles.get(start)})` : when,
  ]);
  /** @type {(name: "back" | "forward", label: string, to: Sitting | undefined) => import("../../shell/dom.js").Child} */
  const turn = (name, label, to) =>
    iconButton(name, label, () => turnTo(to?.start), { disabled: !to });
  return h(
    "div.picker",
    null,
    turn("back", "Previous sitting", all[at - 1]),
    select(shown?.start, options, turnTo, { "aria-label": "Sitting" }),
    turn("forward", "Next sitting", all[at + 1]),
    shown &&
      h(
        "small",
        null,
        `Sitting ${at + 1} of ${all.length}: ${counted(shown.rows.length, "student")} in ${counted(shown.courses.length, "course")}`,
      ),
  );
}

/** The worst that is wrong with each sitting. */
function troubleByStart() {
  const { violations = [], clashes = [] } = review() ?? {};
  const waiting = hasSeats(store.value) ? unseatedRows(store.value) : [];
  /** @type {Map<string | undefined, string>} */
  const troubles = new Map();
  for (const row of waiting) troubles.set(sittingOf(row)?.start, "not all seated");
  for (const { sitting, isHard } of violations) if (isHard) troubles.set(sitting, "has problems");
  for (const { rows } of clashes) troubles.set(sittingOf(rows[0])?.start, "has clashes");
  for (const { sitting } of fit().refusals) troubles.set(sitting, "does not fit");
  return troubles;
}
