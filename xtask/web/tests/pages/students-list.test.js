// The students' page as a list that can be posted.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { accessibilityViolations, PHONE } from "../../harness/browser.js";
import { ROOMS, TITLE, unseatedExam, WHEN, writePages } from "./fixtures/exam.js";
import { misfits, print } from "./fixtures/paper.js";
import { choose, fitsAcross, seatShown, visit } from "./fixtures/session.js";

const exam = unseatedExam(120, ROOMS.slice(0, 2));
// The first ID without its last digit ends as the second does.
exam.roster.rows[0][0] = "20298765";
exam.roster.rows[1][0] = "20249876";
const { folder, studentsPage, students } = writePages("id-digits", exam, ["--id-digits", "4"]);

test("finds a student by the whole ID, or by the end that it holds", async (t) => {
  assert.doesNotMatch(readFileSync(studentsPage, "utf8"), /2024\d{4}/);
  const page = await visit(t, studentsPage);
  for (const query of [students[30].id, students[30].id.slice(-4)]) {
    await choose(page, query);
    assert.equal(await seatShown(page), students[30].seat, query);
  }
});

test("opens no seat for any other part of an ID", async (t) => {
  const page = await visit(t, `${studentsPage}#2029876`);
  assert.equal(await seatShown(page), null);
  for (const part of ["2029876", "987", "0"]) {
    await choose(page, part);
    assert.equal(await seatShown(page), null, part);
  }
});

test("prints as a list for the door", async (t) => {
  const page = await visit(t, studentsPage);
  assert.deepEqual(await misfits(page), []);
  const { pages, smallest } = await print(page, join(folder, "list.pdf"), "Letter");
  assert.ok(smallest >= 7, `${smallest} pt`);
  assert.ok(pages.every((text) => text.includes(TITLE) && text.includes(WHEN)));
  for (const { id, room, seat } of students) {
    assert.ok(
      pages.some((text) => text.includes(`${id.slice(-4)} ${room} ${seat}`)),
      id,
    );
  }
});

test("passes axe-core while searching and with an answer", async (t) => {
  const page = await visit(t, studentsPage, PHONE);
  await page.locator("#query").fill("00");
  await page.keyboard.press("ArrowDown");
  assert.deepEqual(await accessibilityViolations(page), []);
  await page.keyboard.press("Enter");
  await page.locator("#show-list").click();
  assert.ok(await fitsAcross(page));
  assert.deepEqual(await accessibilityViolations(page), []);
});
