// The class list, a page at a time, with every note and error under its row.

import { checkbox, iconButton, notice } from "../../shell/controls.js";
import { h } from "../../shell/dom.js";
import { icon } from "../../shell/icons.js";
import { counted } from "../../shell/wording.js";
import { fit, review } from "../answers.js";
import { columnKey, courseColumnOf, headerOf, nameOf } from "../model/roster.js";
import { isQuestion, questionView } from "../questions.js";
import { notesOn, stepOf, textOf } from "../remarks.js";
import { searchBox } from "../search-box.js";
import { courseOf } from "../sittings.js";
import { store } from "../state.js";
import { ROLES } from "./columns.js";
import { listing, rowsMatching, selectedAmong, selectStudents } from "./selection.js";

/** @import { Diagnostic } from "../model/types.js" */
/** @typedef {{ remark: Pick<Diagnostic, "message" | "hint" | "column">, isError: boolean }} RowRemark */
/** @typedef {ReturnType<typeof listedClass>} Listed */

const PAGE_ROWS = 100;

/** A gradebook can have hundreds of columns. Those in use are always shown. */
const MOST_UNUSED_COLUMNS = 12;

/** @type {RowRemark} */
const REPEATED = { remark: { message: "this student has more than one row" }, isError: false };

let lastClicked = 0;

/** The one row that Tab stops at, so that the panel is a single Tab from the list. */
let tabStop = 0;

function remarksByRow() {
  const { errors = [], notes = [], clashes = [], needsTimetable } = review() ?? {};
  const said = new Set(errors.map(({ message }) => message));
  /** @type {RowRemark[][]} */
  const byRow = store.value.roster.rows.map((cells) =>
    notesOn(cells)
      .filter(({ message }) => !said.has(message))
      .map((remark) => ({ remark, isError: false })),
  );
  for (const remark of [...clashes, ...errors]) {
    const isDue = needsTimetable && remark.kind === "repeated";
    for (const row of remark.rows)
      byRow[row]?.unshift(isDue ? REPEATED : { remark, isError: true });
  }
  for (const remark of notes)
    for (const row of remark.rows) byRow[row]?.push({ remark, isError: false });
  for (const remark of fit().refusals)
    for (const row of remark.students) byRow[row]?.unshift({ remark, isError: true });
  return byRow;
}

/** What concerns the class list but no one row of it, such as a course that has no time. */
export function classRemarksView() {
  const { errors = [], notes = [] } = review() ?? {};
  const courses = store.value.timetable && courseColumnOf(store.value);
  /** @param {Diagnostic} remark */
  const isGeneral = ({ rows, column }) =>
    rows.length === 0 || (column !== undefined && column === courses);
  return [...errors, ...notes]
    .filter((remark) => isGeneral(remark) && stepOf(remark) === "students")
    .map((remark) =>
      isQuestion(remark)
        ? questionView(remark)
        : notice(errors.includes(remark) ? "error" : "note", textOf(remark)),
    );
}

/** The rows that the search and the filter let through, and those of them that are selected. */
export function listedClass() {
  const { roster } = store.value;
  const remarks = remarksByRow();
  const remarked = remarks.filter((own) => own.length > 0).length;
  const rows = (rowsMatching(listing.text) ?? [...roster.rows.keys()]).filter(
    (row) => !listing.hasOnlyRemarks || remarked === 0 || remarks[row].length > 0,
  );
  return { rows, selected: selectedAmong(rows), remarks, remarked };
}

/** @param {Listed} listed */
export function tableView(listed) {
  const { rows, remarked } = listed;
  const lastPage = Math.max(0, Math.ceil(rows.length / PAGE_ROWS) - 1);
  const page = Math.min(listing.page, lastPage);
  const shown = rows.slice(page * PAGE_ROWS, (page + 1) * PAGE_ROWS);
  const columns = shownColumns();
  if (!shown.includes(tabStop)) tabStop = shown[0];
  /** @param {Partial<typeof listing>} change */
  const list = (change) => Object.assign(listing, { page: 0 }, change);
  return h(
    "div.roster",
    null,
    h(
      "div.row",
      null,
      searchBox("Search the class", listing.text, (text) => list({ text })),
      remarked > 0 &&
        checkbox(
          `Only the ${counted(remarked, "row")} with notes`,
          listing.hasOnlyRemarks,
          (hasOnlyRemarks) => list({ hasOnlyRemarks }),
        ),
      lastPage > 0 &&
        h(
          "div.row.pager",
          null,
          h(
            "small",
            null,
            `${page * PAGE_ROWS + 1}–${page * PAGE_ROWS + shown.length} of ${rows.length}`,
          ),
          iconButton("back", "Previous page", () => list({ page: page - 1 }), {
            disabled: page === 0,
          }),
          iconButton("forward", "Next page", () => list({ page: page + 1 }), {
            disabled: page === lastPage,
          }),
        ),
    ),
    h(
      "div.scroller",
      { key: page },
      h(
        "table",
        { "aria-label": "Class list. Up and down go from row to row.", onkeydown: moveFocus },
        h("thead", null, headView(listed, columns)),
        shown.map((row) => rowView(row, listed, columns)),
      ),
      rows.length === 0 && h("p.muted.nobody", null, "Nobody matches."),
    ),
  );
}

/** @param {KeyboardEvent & { target: HTMLInputElement, currentTarget: Element }} event */
function moveFocus(event) {
  const boxes = [...event.currentTarget.querySelectorAll("input")];
  const at = boxes.indexOf(event.target);
  const to = { ArrowUp: at - 1, ArrowDown: at + 1, Home: 1, End: boxes.length - 1 }[event.key];
  if (to === undefined) return;
  event.preventDefault();
  boxes[to]?.focus();
}

/**
 * What a column is taken for, if anything.
 * @param {number} column
 */
function useOf(column) {
  const { roster, settings } = store.value;
  const key = columnKey(roster, column);
  const role = ROLES.find(([role]) => roster.columns[role] === column);
  if (role) return role[1];
  if (settings.apart?.includes(key)) return "Kept apart";
  if (settings.mix === key) return "Course";
  return settings["split-by"] === key ? "Splits the class" : undefined;
}

function shownColumns() {
  const { headers, columns } = store.value.roster;
  const withRoles = ROLES.map(([role]) => columns[role]);
  const inUse = [...new Set([...withRoles, courseColumnOf(store.value)])].filter(
    (column) => column !== undefined,
  );
  const unused = [...headers.keys()].filter((column) => !inUse.includes(column));
  return [...inUse, ...unused.slice(0, MOST_UNUSED_COLUMNS)];
}

/**
 * @param {Listed} listed
 * @param {number[]} columns
 */
function headView({ rows, selected }, columns) {
  const { roster } = store.value;
  const checked = rows.length > 0 && selected.size === rows.length;
  const onchange = () => selectStudents(checked ? [] : rows);
  const all = h("input", {
    type: "checkbox",
    "aria-label": "Select all that are listed",
    checked,
    onchange,
  });
  const cells = columns.map((column) => {
    const role = useOf(column);
    const label = h("span.role", { class: role && "used" }, role ?? "Carried along");
    return h("th", { scope: "col" }, label, headerOf(roster, column));
  });
  return h(
    "tr",
    null,
    h("td", null, all),
    h("th", { scope: "col" }, h("span.unseen", null, "Row")),
    cells,
  );
}

/**
 * @param {number} row
 * @param {Listed} listed
 * @param {number[]} columns
 */
function rowView(row, listed, columns) {
  const { roster } = store.value;
  const remarks = listed.remarks[row];
  const checked = listed.selected.has(row);
  /** @param {MouseEvent} event */
  const onclick = ({ target, shiftKey, ctrlKey, metaKey }) => {
    const isAdding = target instanceof HTMLInputElement || ctrlKey || metaKey;
    const before = [...listed.selected];
    const [first, last] = [Math.min(row, lastClicked), Math.max(row, lastClicked)];
    if (shiftKey)
      selectStudents([...before, ...listed.rows.filter((at) => first <= at && at <= last)]);
    else if (isAdding)
      selectStudents(checked ? before.filter((at) => at !== row) : [...before, row]);
    else selectStudents([row]);
    lastClicked = row;
  };
  const box = h("input", {
    type: "checkbox",
    "aria-label": `Select ${[nameOf(roster, row), courseOf(row)?.name].filter(Boolean).join(", ")}`,
    checked,
    tabindex: row === tabStop ? 0 : -1,
    onfocus: () => {
      tabStop = row;
    },
  });
  const cells = columns.map((column) => {
    const isWrong = remarks.some(({ remark, isError }) => isError && remark.column === column);
    return h("td", { class: isWrong && "wrong" }, roster.rows[row][column]);
  });
  const lines = remarks.map(({ remark, isError }) =>
    h(
      "tr.remark",
      { class: isError && "error" },
      h("td"),
      h(
        "td",
        { colspan: columns.length + 1 },
        h("div", null, icon(isError ? "warning" : "info"), textOf(remark)),
      ),
    ),
  );
  return h(
    "tbody",
    { class: checked && "selected", onclick },
    h("tr", null, h("td", null, box), h("td.muted", null, row + 1), cells),
    lines,
  );
}
