// The staff's packet on paper.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { TITLE, unseatedExam, WHEN, writePages } from "./fixtures/exam.js";
import { lectureHall, roundTables } from "./fixtures/halls.js";
import { brokenWords, misfits, print } from "./fixtures/paper.js";
import { writePeriod } from "./fixtures/period.js";
import { visit } from "./fixtures/session.js";

const { folder, packet, students } = writePages("print", unseatedExam(330));
const letters = (text) => text.replace(/\s/g, "");

for (const paper of ["A4", "Letter"]) {
  test(`prints one room on ${paper}, and every sheet says what it is`, async (t) => {
    const page = await visit(t, packet);
    await page.getByRole("button", { name: "No rooms" }).click();
    await page.locator("#picker").getByLabel("Great Hall").check();
    const fingerprint = await page.locator(".masthead b").textContent();
    const { pages, smallest } = await print(page, join(folder, `${paper}.pdf`), paper);

    assert.equal(await page.locator("#print").textContent(), `Print ${pages.length} sheets`);
    assert.ok(smallest >= 7, `${smallest} pt`);
    for (const text of pages) {
      for (const line of [TITLE, WHEN, "Great Hall", fingerprint]) assert.ok(text.includes(line));
      assert.match(text, /, page \d+ of \d+/);
    }
    const kinds = new Set(pages.map((text) => text.match(/Great Hall (\w+(-in)?)/)[1]));
    assert.deepEqual([...kinds], ["Door", "Chart", "Sign-in", "Papers"]);
    const signIn = letters(pages.filter((text) => text.includes("Sign-in list")).join(""));
    for (const { id, name, room, seat } of students.filter(({ name }) => /^[\w ,]+$/.test(name))) {
      assert.equal(
        signIn.includes(letters(`${seat} ${name} ID ends in`)),
        room === "Great Hall",
        name,
      );
      assert.ok(!pages.some((text) => text.includes(id)), id);
    }
  });
}

test("prints one room from its button, and then puts the picks back", async (t) => {
  const page = await visit(t, packet);
  const before = await page.locator("#print").textContent();
  await page.evaluate(() => {
    window.print = () => {};
  });
  await page.getByRole("button", { name: "Print this room" }).last().click();
  const { pages } = await print(page, join(folder, "library.pdf"), "A4");
  assert.ok(pages.length >= 5 && pages.every((text) => text.startsWith("Library")));
  assert.equal(await page.locator("#print").textContent(), before);
});

test("has every name whole on its chart, and nothing that sticks out or is small", async (t) => {
  const page = await visit(t, packet);
  await page.getByRole("button", { name: "All sheets" }).click();
  const cards = new Set((await page.locator(".chart g").allTextContents()).map(letters));
  for (const { name, seat, version } of students) {
    assert.ok(cards.has(letters(`${seat} · ${version} ${name}`)), name);
  }
  assert.deepEqual(await misfits(page), []);
  const { pages, smallest } = await print(page, join(folder, "all.pdf"), "A4");
  assert.equal(await page.locator("#print").textContent(), `Print ${pages.length} sheets`);
  assert.ok(smallest >= 7, `${smallest} pt`);
});

test("splits a wide hall at its aisles, with a key map on each sheet", async (t) => {
  const exam = unseatedExam(150, [lectureHall("Wide Hall", 7, [12, 13, 13, 12])]);
  const page = await visit(t, writePages("aisles", exam).packet);
  const sheets = page.locator("#section-1 .sheet", { has: page.locator(".key-map") });
  const blockOf = (label) => [112, 125, 138, 150].findIndex((last) => label.slice(1, 4) <= last);
  const blocks = [];
  for (const sheet of await sheets.all()) {
    blocks.push([...new Set((await sheet.locator("g[id]").allTextContents()).map(blockOf))]);
  }
  assert.deepEqual(blocks, [[0], [1], [2], [3]]);
});

test("draws each aisle, and joins the seats that have none between them", async (t) => {
  const exam = unseatedExam(25, [lectureHall("Annex", 5, [3, 6, 3])]);
  const page = await visit(t, writePages("gaps", exam).packet);
  assert.deepEqual(await page.locator(".chart .aisle").allTextContents(), ["AISLE", "AISLE"]);
  assert.equal(await page.locator(".chart .join.row").count(), 5 * (2 + 5 + 2));
  assert.deepEqual(await misfits(page), []);
});

for (const lang of ["en", "ko", "de"]) {
  test(`keeps very long titles, rooms, labels and names on their sheets in ${lang}`, async (t) => {
    const long = (words) => words.repeat(20).slice(0, 190).trim();
    const rooms = [lectureHall(long("Wissenschaftszentrum "), 8, [8]), roundTables("교양관", 3, 2)];
    for (const seat of rooms[1].seats) seat.label = `Window table ${seat.label}`;
    const settings = {
      title: long("MW Midterm "),
      when: long("Wednesday "),
      versions: ["Yellow", "Aquamarine"],
      lang,
    };
    const exam = unseatedExam(36, rooms, settings);
    exam.roster.rows[2][1] = long("Maximiliana Wilhelmina ");
    exam.roster.rows[3][1] = long("황보민준선우지호서연하은");
    const written = writePages(`long-text-${lang}`, exam, ["--students-by", "name"]);
    for (const url of [written.studentsPage, written.packet]) {
      const page = await visit(t, url);
      if (url === written.packet) await page.locator('#picked-kinds [value="all"]').click();
      assert.deepEqual(await misfits(page), []);
    }
  });
}

test("widens a column to keep a long German word whole", async (t) => {
  const courses = ["Betriebswirtschaftslehre", "Strömungsmechanik"];
  const tables = {
    rooms: [
      ["room", "rows", "columns"],
      ["Hörsaalzentrum Nord", 3, 4],
      ["Audimax", 3, 4],
    ],
    enrolment: [
      ["id", "name", "course"],
      ...["Müller, Jörg", "Schmidt, Anna", "Weiß, Lea", "Özdemir, Can"].map((name, index) => [
        4711000 + index,
        name,
        courses[index % 2],
      ]),
    ],
    timetable: [["course", "date", "time"], ...courses.map((own) => [own, "2027-02-01", "9:00"])],
  };
  const page = await visit(t, writePeriod("long-words", tables).packet);
  assert.deepEqual(await misfits(page), []);
  await page.emulateMedia({ media: "print" });
  assert.deepEqual(await brokenWords(page), []);
});
