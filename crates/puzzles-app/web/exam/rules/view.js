// The Rules step: every setting of the seating, in plain words.

import { button, notice } from "../../shell/controls.js";
import { h } from "../../shell/dom.js";
import { fit, review } from "../answers.js";
import { hasSeats } from "../model/seating.js";
import { isQuestion } from "../questions.js";
import { textOf } from "../remarks.js";
import { refusalText } from "../sittings.js";
import { deal, update } from "../solving.js";
import { go, store } from "../state.js";
import { apartView, papersView, rareView, roomsView } from "./cards.js";
import { neighboursView } from "./neighbours.js";

export function rulesView() {
  const { errors = [], notes = [] } = review() ?? {};
  const { refusals } = fit();
  const remarks = [...errors, ...notes]
    .filter((remark) => remark.setting && remark.setting !== "needs" && !isQuestion(remark))
    .map((remark) => notice(errors.includes(remark) ? "error" : "note", textOf(remark)));
  return h(
    "div.sheet",
    null,
    hasSeats(store.value) && alreadySeatedView(),
    neighboursView(),
    refusals.length > 0 &&
      notice(
        "error",
        h(
          "div.row.spread",
          null,
          h(
            "div.stack",
            null,
            refusals.map((refusal) => h("p", null, refusalText(refusal))),
          ),
          button("Ways out", () => go("seats")),
        ),
      ),
    h("div.stack.remarks", null, remarks),
    h("div.columns.cards-row", null, papersView(), apartView()),
    roomsView(),
    rareView(),
  );
}

function alreadySeatedView() {
  return notice(
    "note",
    h(
      "div.row",
      null,
      h("p.grow", null, "The class has its seats. Changes here move nobody until you say so."),
      button("Move as few as possible", () => update({ repair: true, "top-up-spares": true })),
      button("Deal afresh", () => deal()),
    ),
  );
}
