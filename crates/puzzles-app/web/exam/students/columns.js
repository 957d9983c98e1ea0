// Which column of the class list means what.

import { field, select } from "../../shell/controls.js";
import { h } from "../../shell/dom.js";
import { change } from "../editing.js";
import { headerOf } from "../model/roster.js";
import { columnSelect } from "../rules/pieces.js";
import { store } from "../state.js";

/** @import { ColumnRole } from "../model/types.js" */

/** @type {[ColumnRole, string][]} */
export const ROLES = [
  ["id", "ID"],
  ["name", "Name"],
  ["given-name", "Given name"],
  ["needs", "Needs"],
  ["prefers", "Prefers"],
  ["avoids", "Avoids"],
  ["apart", "Groups"],
  ["room", "Pinned room"],
  ["seat", "Pinned seat"],
  ["version", "Pinned version"],
];

export function columnsView() {
  const { roster, timetable } = store.value;
  /** @type {[number | undefined, string][]} */
  const options = [[undefined, "None"]];
  for (const column of roster.headers.keys()) options.push([column, headerOf(roster, column)]);
  const fields = ROLES.map(([role, label]) => {
    /** @param {number | undefined} column */
    const take = (column) =>
      change("choose a column", { setColumn: { role, column: column ?? null } });
    return field(label, select(roster.columns[role], options, take));
  });
  return h(
    "section",
    null,
    h("h2", null, "Columns in use"),
    h(
      "div.columns",
      null,
      timetable && field("Course", columnSelect("mix", [[undefined, "None"]])),
      fields,
    ),
    h(
      "small",
      null,
      "Other columns are carried along into the spreadsheet of seats, and e-mail addresses into the notices.",
    ),
  );
}
