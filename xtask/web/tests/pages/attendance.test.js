// What a proctor does in the packet: tick a room, and save its attendance file.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { accessibilityViolations, LAPTOP, PHONE } from "../../harness/browser.js";
import { puzzles } from "../../harness/project.js";
import { unseatedExam, writePages } from "./fixtures/exam.js";
import { lectureHall } from "./fixtures/halls.js";
import { classNames } from "./fixtures/names.js";
import { print } from "./fixtures/paper.js";
import { writePeriod } from "./fixtures/period.js";
import { choose, fitsAcross, isInView, visit } from "./fixtures/session.js";

const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };
const HALLS = [lectureHall("East Hall", 6, [10]), lectureHall("West Hall", 6, [10])];

/** An exam in two rooms with spare seats. It has no time, so its seed tells it from others. */
function writeExam(name, settings = {}) {
  const exam = unseatedExam(36, HALLS, { when: undefined, spare: 4, ...settings });
  return writePages(`attendance/${name}`, exam);
}

const exam = writeExam("exam");
const east = exam.students.filter(({ room }) => room === "East Hall");
const west = exam.students.filter(({ room }) => room === "West Hall");

const SITTINGS = ["11 Jan 2027, 9:00–11:00", "12 Jan 2027, 9:00–11:00"];
const sittingOf = (course) => (/chemistry/i.test(course) ? 1 : 0);
const period = writePeriod(
  "attendance/period",
  {
    rooms: [
      ["room", "rows", "columns"],
      ["Main Hall", 6, 8],
    ],
    enrolment: [
      ["id", "name", "course"],
      ...classNames(12).flatMap((name, index) => [
        [`00${index}`, name, index % 2 ? "Art, Modern" : "Biology"],
        [`00${index}`, name, index === 5 ? "CHEMISTRY" : "Chemistry"],
      ]),
    ],
    timetable: [
      ["course", "date", "time", "end"],
      ["Art, Modern", "11 Jan 2027", "9:00", "11:00"],
      ["Biology", "11 Jan 2027", "9:00", "11:00"],
      ["Chemistry", "12 Jan 2027", "9:00", "11:00"],
    ],
  },
  ["--title", "Winter exams"],
);

/** Writes another packet in the folder of an exam. */
function reprint({ folder }, name, flags) {
  puzzles(folder, ["assign", ...flags, "-o", name]);
  return pathToFileURL(join(folder, name));
}

async function openRoll(page, room) {
  await page.locator("#open-roll").click();
  if (room) await page.locator("#roll-room").selectOption(room);
}

async function pickSitting(page, when) {
  await page.locator("#sitting").selectOption(when);
  await page.locator(".sheet > header", { hasText: when }).first().waitFor();
}

const item = (page, { id }) => page.locator("#roll-students label", { hasText: id });
const count = (page) => page.locator("#roll-count").textContent();

async function tick(page, students) {
  for (const student of students) await item(page, student).click();
}

/** Presses a button that saves a file, and puts that file into `folder`. */
async function save(page, folder, button = "#roll-save") {
  const [download] = await Promise.all([page.waitForEvent("download"), page.click(button)]);
  const name = download.suggestedFilename();
  await download.saveAs(join(folder, name));
  const text = readFileSync(join(folder, name), "utf8");
  const [header, ...lines] = text.trimEnd().split("\n");
  return { name, text, header, lines };
}

/** The IDs of all who are ticked in any room of the packet at `url`. */
async function tickedIn(page, url) {
  await page.goto(url.href);
  await openRoll(page);
  const ids = [];
  for (const room of await page.locator("#roll-room :enabled").allTextContents()) {
    await page.locator("#roll-room").selectOption(room);
    const details = await page.locator("#roll label:has(:checked) small").allTextContents();
    ids.push(...details.map((text) => text.split(",")[0]));
  }
  return ids.sort();
}

/** The rows of the roster for the make-up exam, once the office has read these files. */
function absentees(folder, files) {
  const flags = ["--attendance", ...files, "--absent", "absent.csv"];
  puzzles(folder, ["assign", "--keep", "seated.json", ...flags]);
  return readFileSync(join(folder, "absent.csv"), "utf8").trimEnd().split("\n").slice(1);
}

const firstCells = (lines) => lines.map((line) => line.split(",")[0]).sort();
const idsOf = (students) => students.map(({ id }) => id).sort();
const cell = (text) => (/[",]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);

test("counts and saves one room, without its spare seats", async (t) => {
  assert.ok(exam.spares.some(({ room }) => room === "East Hall"));
  const page = await visit(t, exam.packet, SMALL_PHONE);
  await openRoll(page, "East Hall");
  assert.equal(await count(page), `0 of ${east.length} here`);
  await page.getByRole("button", { name: "Tick everybody" }).tap();
  const absent = east.slice(0, 3);
  await tick(page, absent);
  assert.equal(await count(page), `${east.length - 3} of ${east.length} here`);

  await page.getByLabel("Only those not ticked (3)").tap();
  const seats = await page.locator("#roll-students li:visible b").allTextContents();
  assert.deepEqual(seats.sort(), absent.map(({ seat }) => seat).sort());

  const { name, header, lines } = await save(page, exam.folder);
  assert.equal(name, "attendance_CS-101-final_East-Hall.csv");
  assert.equal(header, "\ufeffid,name,room,seat,present,exam");
  const [label] = lines[0].match(/CS 101 final \[\w{8}-\w{8}]$/);
  const line = (own) =>
    [own.id, cell(own.name), own.room, own.seat, absent.includes(own) ? "no" : "yes", label].join();
  assert.deepEqual(lines.sort(), east.map(line).sort());
  assert.deepEqual(firstCells(absentees(exam.folder, [name])), idsOf(absent));
  const { folder: elsewhere } = writeExam("elsewhere", { seed: 2 });
  assert.throws(() => absentees(elsewhere, [join(exam.folder, name)]), /East-Hall\.csv/);

  // A latecomer keeps their place in the list, and the file is then out of date.
  assert.ok(await page.locator("#roll-saved").isVisible());
  await tick(page, [absent[0]]);
  assert.equal(await page.locator("#roll-students li:visible").count(), 3);
  assert.ok(await page.locator("#roll-changed").isVisible());
});

test("finds a student within the room, and shows no needs", async (t) => {
  const page = await visit(t, exam.packet, SMALL_PHONE);
  const inWheelchair = exam.students[1];
  await openRoll(page, inWheelchair.room);
  assert.doesNotMatch(await page.locator("#roll").textContent(), /wheelchair/);
  await page.locator("#roll-query").fill(inWheelchair.id);
  const seats = await page.locator("#roll-students li:visible b").allTextContents();
  assert.deepEqual(seats, [inWheelchair.seat]);

  const forWholeRoom = page.locator("#roll-tick-all:visible, #roll-clear:visible");
  assert.equal(await forWholeRoom.count(), 0);
  await page.locator("#roll-query").fill("");
  assert.equal(await forWholeRoom.count(), 2);
});

test("asks before it reports a whole room absent, or loses ticks", async (t) => {
  const page = await visit(t, exam.packet, SMALL_PHONE);
  const downloads = [];
  page.on("download", (download) => downloads.push(download));
  await openRoll(page, "West Hall");
  await tick(page, [west[0]]);
  await page.locator("#roll-room").selectOption("East Hall");
  await page.locator("#roll-save").dblclick();
  await page.getByRole("button", { name: "Cancel" }).tap();

  await tick(page, east.slice(0, 2));
  for (const button of ["#roll-tick-all", "#roll-clear"]) {
    await page.locator(button).tap();
    await page.getByRole("button", { name: "Cancel" }).tap();
    assert.equal(await count(page), `2 of ${east.length} here`);
  }
  await page.locator("#roll-clear").tap();
  await page.locator("#confirm-yes").tap();
  await page.locator("#roll-clear:disabled").waitFor();

  await page.locator("#roll-save").tap();
  const { lines } = await save(page, exam.folder, "#confirm-yes");
  assert.equal(lines.filter((line) => line.includes(",no,")).length, east.length);
  assert.equal(downloads.length, 1);
  assert.deepEqual(await tickedIn(page, exam.packet), [west[0].id]);
});

test("keeps the roll, the sign-in list and the panel in step, in two tabs", async (t) => {
  const page = await visit(t, exam.packet);
  const other = await page.context().newPage();
  await other.goto(exam.packet.href);
  const section = page.locator(".room", { has: page.locator("h2", { hasText: "East Hall" }) });
  const box = ({ seat }) => section.locator(`td input[aria-label^="${seat},"]`);
  await box(east[0]).check();
  await choose(page, east[2].id);
  await choose(other, east[1].id);
  await other.locator("#chosen-here").check();
  await openRoll(other, "East Hall");
  await tick(other, [east[2]]);

  await section.getByText(`3 of ${east.length} here`).waitFor();
  assert.ok((await box(east[1]).isChecked()) && (await page.locator("#chosen-here").isChecked()));
  assert.equal(await section.locator("td input:visible").count(), east.length);
  await section.getByRole("button", { name: "Take attendance" }).click();
  assert.equal(await page.locator("#roll-room").inputValue(), "East Hall");
  assert.deepEqual(await tickedIn(page, exam.packet), idsOf(east.slice(0, 3)));

  const stored = await page.evaluate(() => JSON.stringify({ ...localStorage }));
  assert.ok(east.every(({ id, name }) => !stored.includes(id) && !stored.includes(name)));
});

test("keeps ticks with their students over a reprint", async (t) => {
  const page = await visit(t, exam.packet);
  const [moved, other] = [east.at(-1), west.at(-1)];
  const ticked = [moved, east[0]];
  await openRoll(page, "East Hall");
  await tick(page, ticked);

  const saved = JSON.parse(readFileSync(join(exam.folder, "seated.json"), "utf8"));
  const [one, two] = [moved, other].map((student) => exam.students.indexOf(student));
  [saved.seats[one], saved.seats[two]] = [saved.seats[two], saved.seats[one]];
  for (const row of [one, two]) saved.seats[row].version = exam.students[one + two - row].version;
  writeFileSync(join(exam.folder, "swapped.json"), JSON.stringify(saved));
  writeFileSync(join(exam.folder, "late.csv"), "id,name\n1,Aaron Aal\n");
  const flags = ["--keep", "swapped.json", "--add", "late.csv", "-o", "swapped.csv"];
  const swapped = reprint(exam, "swapped.html", flags);
  assert.deepEqual(await tickedIn(page, swapped), idsOf(ticked));
  await page.locator("#roll-room").selectOption("West Hall");
  assert.equal(await page.locator("#roll label:has(:checked) b").textContent(), other.seat);
  const { packet: inKorean } = writeExam("ko", { lang: "ko" });
  assert.deepEqual(await tickedIn(page, inKorean), idsOf(ticked));
});

test("keeps ticks over a reprint from a table, which has no seed", async (t) => {
  const { folder } = exam;
  writeFileSync(join(folder, "hall.csv"), "room,rows,columns\nHall,5,9\n");
  writeFileSync(join(folder, "class.csv"), "id,name\n101,Al\n102,Bo\n103,Cy\n");
  const inputs = ["--room", "hall.csv", "--roster", "class.csv", "--title", "Quiz"];
  const first = reprint(exam, "first.html", [...inputs, "--seed", "1", "-o", "table.csv"]);
  const second = reprint(exam, "second.html", [...inputs, "--seed", "2"]);
  const table = readFileSync(join(folder, "table.csv"), "utf8");
  const swapped = table.replace(/101,Al|102,Bo/g, (own) => (own[4] === "A" ? "102,Bo" : "101,Al"));
  writeFileSync(join(folder, "table.csv"), swapped);
  const kept = reprint(exam, "kept.html", [...inputs, "--keep", "table.csv"]);

  const page = await visit(t, first);
  await openRoll(page);
  await tick(page, [{ id: "101" }, { id: "102" }]);
  assert.deepEqual(await tickedIn(page, kept), ["101", "102"]);
  await tick(page, [{ id: "102" }, { id: "103" }]);
  assert.deepEqual(await tickedIn(page, second), []);
  assert.deepEqual(await tickedIn(page, first), ["101", "103"]);

  // The packet from the table keeps to its exam after a later one has been ticked.
  await tickedIn(page, second);
  await tick(page, [{ id: "102" }]);
  assert.deepEqual(await tickedIn(page, kept), ["101", "103"]);
  await tick(page, [{ id: "101" }]);
  assert.deepEqual(await tickedIn(page, second), ["102"]);
  assert.deepEqual(await tickedIn(page, first), ["103"]);

  // If it comes first, later exams neither show nor clear its ticks.
  await page.evaluate(() => localStorage.clear());
  await tickedIn(page, kept);
  await tick(page, [{ id: "102" }]);
  for (const later of [first, second]) {
    assert.deepEqual(await tickedIn(page, later), []);
    await tick(page, [{ id: "101" }, { id: "102" }, { id: "102" }]);
  }
  assert.deepEqual(await tickedIn(page, kept), ["102"]);
  assert.deepEqual(await tickedIn(page, first), ["101"]);
});

test("neither shows nor loses ticks in another exam of the same class", async (t) => {
  const page = await visit(t, exam.packet);
  await openRoll(page, "East Hall");
  await tick(page, east.slice(0, 2));
  const others = { seed: { seed: 2 }, title: { title: "Resit" }, time: { when: "3 May" } };
  for (const [name, settings] of Object.entries(others)) {
    assert.deepEqual(await tickedIn(page, writeExam(name, settings).packet), [], name);
    for (const room of ["East Hall", "West Hall"]) {
      await page.locator("#roll-room").selectOption(room);
      for (const button of ["#roll-tick-all", "#roll-clear", "#confirm-yes"]) {
        await page.click(button);
      }
      await page.locator("#roll-clear:disabled").waitFor();
    }
  }
  assert.deepEqual(await tickedIn(page, exam.packet), idsOf(east.slice(0, 2)));
});

test("writes names exactly, as text, and tells namesakes without IDs apart", async (t) => {
  const long = "Long ".repeat(50).trim();
  const names = ["=1+1", "Ada;@b", 'Al "Bud"  Ng', "<img src=x>", long, "Kim", "Kim"];
  const odd = unseatedExam(0, [lectureHall("-1/Hall", 6, [10])], { title: "+A", spare: 0 });
  odd.roster = { headers: ["name"], rows: names.map((name) => [name]), columns: { name: 0 } };
  const { folder, packet } = writePages("attendance/odd", odd, ["-o", "seats.csv"]);
  const page = await visit(t, packet, SMALL_PHONE);
  await openRoll(page);
  await page.locator("#roll-students label", { hasText: "Kim" }).first().tap();
  assert.equal(await count(page), "1 of 7 here");
  assert.equal(await page.locator("img").count(), 0);

  const { name, lines } = await save(page, folder);
  assert.equal(name, "attendance_A_14-December-9-00-to-12-00_1-Hall.csv");
  assert.ok(lines.some((line) => line.startsWith(",'=1+1,'-1/Hall,")));
  // The table of seats has the same cells, and then a version.
  const table = readFileSync(join(folder, "seats.csv"), "utf8").trimEnd().split("\n").slice(1);
  assert.deepEqual(
    lines.map((line) => line.replace(/,(yes|no),"'\+A, .*]"$/, "")).sort(),
    table.map((line) => `,${line.slice(0, -2)}`).sort(),
  );
  const absent = absentees(folder, [name]);
  assert.equal(absent.length, 6);
  assert.equal(absent.filter((line) => line.startsWith("Kim")).length, 1);
});

test("saves each sitting of a period, with its courses", async (t) => {
  const page = await visit(t, period.packet, SMALL_PHONE);
  assert.ok(await page.getByText("Pick a sitting to take attendance.").isVisible());
  const present = [["001", "002"], ["003"]];
  const files = [];
  for (const [index, when] of SITTINGS.entries()) {
    await pickSitting(page, when);
    await openRoll(page);
    assert.equal(await count(page), "0 of 12 here");
    for (const id of present[index]) await tick(page, [{ id: `${id},` }]);
    const { name, header, lines } = await save(page, period.folder);
    assert.equal(name, `attendance_Winter-exams_1${index + 1}-Jan-2027-9-00-11-00_Main-Hall.csv`);
    assert.equal(header, "\ufeffid,name,room,seat,present,course,exam");
    const line = ({ id, name, room, seat, course }) => {
      const here = present[index].includes(id) ? "yes" : "no";
      return [id, name, room, seat, here, course, `Winter exams, ${when}`].map(cell).join();
    };
    const seats = period.seats.filter(({ course }) => sittingOf(course) === index);
    const withoutCodes = lines.map((line) => line.replace(/ \[\w{8}]/, ""));
    assert.deepEqual(withoutCodes.sort(), seats.map(line).sort());
    await page.locator("#close-roll").tap();
    files.push(name);
  }
  const missed = period.seats.filter(({ id, course }) => !present[sittingOf(course)].includes(id));
  assert.deepEqual(firstCells(absentees(period.folder, files)), idsOf(missed));
});

test("ticks in memory where storage is blocked, and says to save", async (t) => {
  const page = await visit(t, period.packet, SMALL_PHONE);
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("blocked", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, { get });
    }
  });
  await page.reload();
  await pickSitting(page, SITTINGS[0]);
  await openRoll(page);
  assert.ok(await isInView(page.locator("#roll").getByText("Save the file before you leave")));
  await tick(page, [{ id: "004" }]);
  await page.locator("#close-roll").tap();
  await pickSitting(page, SITTINGS[1]);
  await pickSitting(page, SITTINGS[0]);
  await openRoll(page);
  const { lines } = await save(page, period.folder);
  assert.match(lines.filter((line) => line.includes(",yes,")).join("\n"), /^004,.*$/);
});

test("says so once the browser's storage is full", async (t) => {
  const page = await visit(t, exam.packet);
  assert.ok(await page.locator("#ticks-unkept").isHidden());
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await page.locator("td input:visible").first().check();
  assert.equal(await page.locator(".present").first().textContent(), `1 of ${east.length} here`);
  assert.ok(await page.locator("#ticks-unkept").isVisible());
});

test("prints the same sheets while the roll is open", async (t) => {
  const page = await visit(t, exam.packet);
  const { pages: before } = await print(page, join(exam.folder, "closed.pdf"), "A4");
  await page.emulateMedia({ media: null });
  await openRoll(page, "East Hall");
  const { pages: after } = await print(page, join(exam.folder, "open.pdf"), "A4");
  assert.deepEqual(after, before);
  assert.doesNotMatch(after.join(), /Take attendance|\d+ here/);
});

for (const lang of ["en", "ko", "de"]) {
  for (const [name, screen] of Object.entries({ phone: SMALL_PHONE, laptop: LAPTOP })) {
    test(`is large enough to tap, and fits the screen: ${lang}, ${name}`, async (t) => {
      const { packet } = writeExam(lang, { lang });
      const page = await visit(t, packet, screen);
      const picture = (step) => ({ path: join(exam.folder, `${lang} ${name} ${step}.png`) });
      assert.ok(await isInView(page.locator("#open-roll")));
      await page.screenshot(picture("start"));
      await openRoll(page, "East Hall");
      await page.click("#roll-save");
      await page.screenshot(picture("question"));
      await save(page, exam.folder, "#confirm-yes");
      await page.locator("#roll-students label").nth(1).click();
      await page.screenshot(picture("roll"));

      const targets = page.locator("#roll :is(button, select, label, [type=search])");
      const sizes = await targets.evaluateAll((all) => all.map((own) => own.offsetHeight));
      assert.ok(Math.min(...sizes) >= 44);
      const isTooWide = (own) => own.scrollWidth > own.clientWidth;
      for (const id of ["#roll", "#roll-body"]) assert.ok(!(await page.$eval(id, isTooWide)));
      assert.ok((await fitsAcross(page)) && (await isInView(page.locator("#roll-save"))));
      assert.deepEqual(await accessibilityViolations(page), []);
    });
  }
}
