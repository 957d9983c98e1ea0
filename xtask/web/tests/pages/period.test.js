// The packet and the students' page of a whole period.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { accessibilityViolations, PHONE } from "../../harness/browser.js";
import { classNames } from "./fixtures/names.js";
import { misfits, print } from "./fixtures/paper.js";
import { writePeriod } from "./fixtures/period.js";
import { choose, fitsAcross, isInView, visit } from "./fixtures/session.js";

const ROOM_HEADER = ["room", "rows", "columns", "capacity", "private"];
const MARKUP = "<img src=x> & Society";
const TIMETABLE = [
  ["CS201 Data Structures and Algorithms", "11 Jan 2027", "9:00", "12:00"],
  ["MA101", "11 Jan 2027", "9:30", "11:30"],
  ["History of Art", "12 Jan 2027", "9:00", "11:00"],
  [MARKUP, "12 Jan 2027", "9:00", "11:00"],
  ["PH110", "12 Jan 2027", "14:00", "16:00"],
];
const SITTINGS = ["11 Jan 2027, 9:00–12:00", "12 Jan 2027, 9:00–11:00", "12 Jan 2027, 14:00–16:00"];

// The second student has one exam in the private room, and the third one on a numbered place.
const enrolment = classNames(70).flatMap((name, index) => {
  const id = `25CS${String(index + 1).padStart(4, "0")}`;
  const exams = [index % 5 === 4 ? 1 : 0, 2 + (index % 2), ...(index < 9 ? [4] : [])];
  const room = (exam) => ({ "1 3": "Quiet Room", "2 4": "Gym" })[`${index} ${exam}`] ?? "";
  return exams.map((exam) => [id, name, TIMETABLE[exam][0], room(exam)]);
});
const tables = {
  rooms: [
    ROOM_HEADER,
    ["Main Hall", 7, 12, "", ""],
    ["Gym", "", "", 30, ""],
    ["Quiet Room", 1, 1, "", "yes"],
  ],
  enrolment: [["id", "name", "course", "room"], ...enrolment],
  timetable: [["course", "date", "time", "end"], ...TIMETABLE],
};
const flags = ["--title", "Winter exams", "--versions", "A,B", "--split-by", "id"];
const { folder, packet, studentsPage, seats } = writePeriod("period", tables, flags);

async function pickSitting(page, when) {
  await page.getByLabel("Sitting", { exact: true }).selectOption(when);
  await page.locator(".sheet > header", { hasText: when }).first().waitFor();
}

test("prints the sitting that is picked, and every sheet names it", async (t) => {
  const page = await visit(t, packet);
  const { pages: whole } = await print(page, join(folder, "period.pdf"), "A4");
  assert.ok(SITTINGS.every((when) => whole[0].includes(when)));
  await page.getByRole("button", { name: "All sheets" }).click();
  for (const [index, when] of SITTINGS.slice(0, 2).entries()) {
    await pickSitting(page, when);
    assert.deepEqual(await misfits(page), []);
    const { pages, smallest } = await print(page, join(folder, `sitting ${index}.pdf`), "A4");
    assert.equal(await page.locator("#print").textContent(), `Print ${pages.length} sheets`);
    assert.ok(pages.every((text) => text.includes(when)) && smallest >= 7);
  }
  assert.ok((await page.getByRole("cell", { name: MARKUP }).count()) > 0);
  assert.equal(await page.locator("img").count(), 0);
});

test("searches and ticks within one sitting, and stays in it over a reload", async (t) => {
  const page = await visit(t, packet);
  const own = seats.filter(({ id }) => id === "25CS0003");
  for (const [index, { id, room, seat }] of own.entries()) {
    await pickSitting(page, SITTINGS[index]);
    await choose(page, id);
    assert.equal(await page.locator("#chosen-place").textContent(), `${room}, seat ${seat}`);
    assert.equal(await page.locator("#around-heading").isVisible(), room !== "Gym");
    assert.equal(await page.locator("td input:checked").count(), 0);
    await page.locator("#chosen-here").check();
  }
  await page.reload();
  await page.locator("td input:checked").waitFor();
  assert.equal(await page.locator("#sitting").inputValue(), SITTINGS[2]);
  await page.screenshot({ path: join(folder, "packet.png") });
  assert.deepEqual(await accessibilityViolations(page), []);
});

test("gives a student their own timetable, with a map where the room has one", async (t) => {
  const page = await visit(t, `${studentsPage}#25cs0003`, PHONE);
  const own = seats.filter(({ id }) => id === "25CS0003");
  const lines = own.flatMap(({ course, room, seat }, index) => [
    SITTINGS[index],
    course,
    `${room}, seat ${seat}`,
  ]);
  assert.deepEqual(await page.locator("#timetable p").allTextContents(), lines);
  await page.screenshot({ path: join(folder, "timetable.png") });
  for (const { course, room, seat } of own) {
    const button = page.getByRole("button", { name: `Map for ${course}` });
    assert.equal(await button.count(), room === "Gym" ? 0 : 1);
    if (room === "Gym") continue;
    await button.click();
    assert.equal(await page.locator(".map:visible .chosen").textContent(), seat);
    assert.ok((await isInView(page.locator(".map .chosen"))) && (await fitsAcross(page)));
    await page.screenshot({ path: join(folder, "map.png") });
  }
  assert.deepEqual(await accessibilityViolations(page), []);
});

test("leaves out a private exam, in words that everybody sees", async (t) => {
  const byName = writePeriod("period-by-name", tables, [...flags, "--students-by", "name"]);
  for (const [url, key] of [
    [studentsPage, "id"],
    [byName.studentsPage, "name"],
  ]) {
    const page = await visit(t, url, PHONE);
    for (const [id, count] of Object.entries({ "25CS0002": 2, "25CS0004": 3 })) {
      await choose(page, seats.find((seat) => seat.id === id)[key]);
      assert.equal(await page.locator("#timetable li").count(), count);
      assert.ok(await page.getByText("not listed here still takes place").isVisible());
    }
  }
});

test("prints 60 courses with long names in 30 rooms whole", async (t) => {
  const subject = "Advanced Topics in the History of Measurement";
  const courses = Array.from({ length: 60 }, (_, at) => `${subject} ${at + 1}`);
  const rooms = Array.from({ length: 30 }, (_, at) => `${at % 2 ? "Auditorium " : "R"}${101 + at}`);
  // Every course has one student in the first room, and one in another.
  const students = classNames(120).map((name, at) => [
    20240000 + at,
    name,
    courses[at % 60],
    rooms[at < 60 ? 0 : 1 + (at % 29)],
  ]);
  const written = writePeriod("many-courses", {
    rooms: [ROOM_HEADER, ...rooms.map((room, at) => [room, at ? 1 : 8, 9, "", ""])],
    enrolment: [["id", "name", "course", "room"], ...students],
    timetable: [["course", "date", "time"], ...courses.map((own) => [own, "2027-01-11", "9:00"])],
  });
  const page = await visit(t, written.packet);
  await page.getByRole("button", { name: "All sheets" }).click();
  assert.deepEqual(await misfits(page), []);

  const papers = page.locator('[data-kind="papers-by-course"]');
  assert.deepEqual([...new Set(await papers.locator("th.count").allTextContents())], rooms);
  const counts = papers.locator("tr", { hasText: subject }).locator("td.count");
  assert.equal((await counts.allTextContents()).join(""), "1".repeat(120));
  const sign = page.locator('#section-1 [data-kind="door-sign"] g', { hasText: "Advanced" });
  assert.equal(await sign.count(), 60);
});
