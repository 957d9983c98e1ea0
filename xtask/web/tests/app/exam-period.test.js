// A whole exam period, from an office's three tables to its late changes.

import assert from "node:assert/strict";
import { join } from "node:path";
import { appTests, choose, drop, saved } from "../../harness/app.js";
import { accessibilityViolations, LAPTOP, PHONE } from "../../harness/browser.js";
import { dialogText, find, fromMenu, press, savedExam, status, step } from "../../harness/exam.js";
import { freshFolder } from "../../harness/project.js";

const test = appTests();

const ROOMS = "room,rows,columns,capacity\nHall,3,6,\nAnnex,2,4,\nGym,,,6\n";
const [MONDAY, TUESDAY] = ["2027-01-11, 09:00", "2027-01-12, 14:00"];

/** @param {Record<string, string>} times */
const timetable = (times) =>
  ["course,date,time", ...Object.entries(times).map((exam) => exam.join(","))].join("\n");

const TIMES = { BIO1: MONDAY, CHEM2: MONDAY, MATH3: TUESDAY };

/** Students 101 to 112 take one of Monday's two exams, and all take Tuesday's. */
const ENROLMENTS = Array.from({ length: 12 }, (_, index) => [
  `${101 + index},Student ${index + 1}x,${index % 2 ? "CHEM2" : "BIO1"}`,
  `${101 + index},Student ${index + 1}x,MATH3`,
]).flat();

const enrolment = (rows) => ["id,name,course", ...rows].join("\n");

const TABLES = {
  "enrolment.csv": enrolment(ENROLMENTS),
  "timetable.csv": timetable(TIMES),
  "rooms.csv": ROOMS,
};

async function seatPeriod(page) {
  await drop(page, TABLES);
  await status(page, "24 enrolments in 2 sittings");
  await step(page, "Seats");
  await press(page, "Seat the period");
  await status(page, "All 24 seated");
}

/** Each seat in these courses, by the student's ID and the course. */
async function seatsIn(page, ...courses) {
  const { roster, seats } = await savedExam(page);
  const all = roster.rows.map(([id, , course], row) => ({ id, course, place: seats[row] }));
  return Object.fromEntries(
    all
      .filter(({ course }) => courses.includes(course))
      .map(({ id, course, place }) => [`${id} ${course}`, place && `${place.room} ${place.seat}`]),
  );
}

const sitting = (page) => page.getByRole("combobox", { name: "Sitting" });
const shownSitting = (page, when) =>
  sitting(page).locator("option:checked", { hasText: when }).waitFor({ state: "attached" });

for (const order of [
  ["enrolment.csv", "rooms.csv", "timetable.csv"],
  ["timetable.csv", "enrolment.csv", "rooms.csv"],
]) {
  test(`the tables can come one by one: ${order.join(", ")}`, async ({ page }) => {
    const said = { enrolment: /has 24 /, rooms: "Added 3 rooms", timetable: "has 3 exams" };
    for (const [index, name] of order.entries()) {
      if (name === "timetable.csv" && index > 0) await status(page, "No timetable yet");
      await drop(page, { [name]: TABLES[name] });
      await page
        .getByRole("region", { name: "Messages" })
        .getByText(said[name.slice(0, -4)])
        .waitFor();
    }
    await status(page, "24 enrolments in 2 sittings");
    assert.equal((await savedExam(page)).settings.mix, "course");
  });
}

test("a column of courses with an unusual heading is named once", async ({ page }) => {
  const renamed = (name) => TABLES[name].replace("course", "Pensum");
  await drop(page, { "rooms.csv": ROOMS, "timetable.csv": TABLES["timetable.csv"] });
  await page.getByText("The timetable has 3 exams").waitFor();
  await drop(page, { "enrolment.csv": renamed("enrolment.csv") });
  await page.getByRole("combobox", { name: "Course" }).selectOption({ label: "Pensum" });
  await status(page, "24 enrolments in 2 sittings");
  await drop(page, { "new.csv": renamed("timetable.csv").replace(TUESDAY, MONDAY) });
  await status(page, "12 clashes");
});

test("a timetable whose courses are not found asks for their column", async ({ page }) => {
  await drop(page, { "enrolment.csv": TABLES["enrolment.csv"] });
  await page.getByText("need a timetable").waitFor();
  const text = timetable({ BIO1: MONDAY, CHEM2: MONDAY }).replace("course", "Pensum");
  await choose(page, () => fromMenu(page, "Open a timetable…"), { "times.csv": text });
  await page.getByLabel("Column of courses").fill("Pensum");
  await press(page, "Try again");
  await page.locator(".panel").getByText("The timetable has no time for “MATH3”").waitFor();
});

test("the rooms that a timetable names can be too few", async ({ page }) => {
  const rows = [`BIO1,${MONDAY},`, `CHEM2,${MONDAY},`, `MATH3,${TUESDAY},Gym`];
  await drop(page, { ...TABLES, "timetable.csv": ["course,date,time,rooms", ...rows].join("\n") });
  await status(page, "1 sitting does not fit");
  await step(page, "Seats");
  await page.getByRole("button", { name: "Open a timetable that allows more rooms" }).waitFor();
  await press(page, "Show this sitting");
  await shownSitting(page, `${TUESDAY} (does not fit)`);
});

test("a period is seated, changed by hand in one sitting and handed out", async ({ page }) => {
  await seatPeriod(page);
  const [monday, tuesday] = [await seatsIn(page, "BIO1", "CHEM2"), await seatsIn(page, "MATH3")];

  // A search goes through all sittings, and leads to the right one.
  await page.getByLabel("Find a student or a seat").fill("Student 2x");
  await page.getByRole("heading", { name: "2 matches" }).waitFor();
  await press(page, /^Student 2x.*MATH3/);
  await shownSitting(page, TUESDAY);
  await page.getByRole("definition").getByText("MATH3").waitFor();

  await find(page, "101 MATH3", "Student 1x");
  await press(page, "Unseat");
  await status(page, "1 enrolment without a seat");
  await shownSitting(page, "not all seated");
  await press(page, "Seat them, moving nobody");
  await press(page, "Accept");
  await status(page, "All 24 seated");

  await press(page, "Shuffle");
  await page.getByText(`Dealt ${TUESDAY} afresh`).waitFor();
  assert.notDeepEqual(await seatsIn(page, "MATH3"), tuesday);
  assert.deepEqual(await seatsIn(page, "BIO1", "CHEM2"), monday);

  await step(page, "Hand out");
  const text = async (name) => (await saved(page, () => press(page, name))).bytes.toString();
  assert.match(await text("Save as CSV"), /101,Student 1x,MATH3,2027-01-12,14:00,/);
  assert.match(await text("Save the packet"), /CHEM2/);
  assert.doesNotMatch(await text("Save the students’ page"), /Student 1x/);
});

test("a drag swaps two students, and a spare seat is made, in one sitting only", async ({
  page,
}) => {
  await drop(page, { ...TABLES, "rooms.csv": "room,capacity\nGym,14\n" });
  await status(page, "24 enrolments in 2 sittings");
  await step(page, "Seats");
  await press(page, "Seat the period");
  await status(page, "All 24 seated");
  const [monday, before] = [await seatsIn(page, "BIO1", "CHEM2"), await seatsIn(page, "MATH3")];
  const whoIsOn = (seats, label) => Object.keys(seats).find((who) => seats[who] === `Gym ${label}`);
  const label = [1, 3, 5].find((at) => whoIsOn(before, at) && whoIsOn(before, at + 1));

  await press(page, "Next sitting");
  const { x, y } = await find(page, whoIsOn(before, label), /^Student.*MATH3/);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 64, y, { steps: 3 });
  await page.mouse.up();
  const after = await seatsIn(page, "MATH3");
  assert.equal(whoIsOn(after, label + 1), whoIsOn(before, label));
  assert.equal(whoIsOn(after, label), whoIsOn(before, label + 1));
  assert.deepEqual(await seatsIn(page, "BIO1", "CHEM2"), monday);

  await press(page, "Unseat");
  await press(page, "Spare");
  await page.getByRole("heading", { name: "Spare seat" }).waitFor();
  const { spares } = await savedExam(page);
  assert.deepEqual(
    spares.map(({ seat, sitting }) => [seat, sitting.slice(0, 10)]),
    [[String(label + 1), "2027-01-12"]],
  );
});

test("late changes name whom they affect, and leave the other sittings alone", async ({ page }) => {
  await seatPeriod(page);
  const tuesday = await seatsIn(page, "MATH3");
  const affected = () => dialogText(page, "Who is affected");

  await drop(page, { "late.csv": enrolment(["200,Late Comer,BIO1"]) });
  assert.match(await affected(), /Nobody moves. 1 enrolment gets a seat.*Late Comer 200\s+BIO1/s);
  await press(page, "Accept");
  await status(page, "All 25 seated");

  await drop(page, { "export.csv": enrolment([...ENROLMENTS.slice(1), "200,Late Comer,BIO1"]) });
  assert.match(
    await affected(),
    /Nobody moves. 1 enrolment gives up a seat.*Student 1x 101\s+BIO1/s,
  );
  await press(page, "Accept");
  await status(page, "All 24 seated");

  const biology = await seatsIn(page, "BIO1");
  await drop(page, { "new.csv": timetable({ ...TIMES, CHEM2: "2027-01-13, 09:00" }) });
  assert.match(await affected(), /6 enrolments move\..*CHEM2.*2027-01-11.*2027-01-13/s);
  await press(page, "Accept");
  await status(page, "in 3 sittings");
  assert.deepEqual(await seatsIn(page, "BIO1"), biology);
  assert.deepEqual(await seatsIn(page, "MATH3"), tuesday);

  // With a room to spare, nobody has to make way for those who lose theirs.
  await drop(page, { "more.csv": "room,capacity\nFoyer,20\n" });
  await page.getByText("Added 1 room").waitFor();
  const all = await seatsIn(page, ...Object.keys(TIMES));
  const [lost] = all["102 MATH3"].split(" ");
  const staying = Object.entries(all).filter(([, seat]) => !seat.startsWith(lost));
  await press(page, `Remove ${lost}`);
  assert.match(await affected(), new RegExp(`\\b${24 - staying.length} enrolments? moves?\\.`));
  await press(page, "Accept");
  await page.getByText(`Removed ${lost}`).waitFor();
  const now = await seatsIn(page, ...Object.keys(TIMES));
  for (const [who, seat] of staying) assert.equal(now[who], seat, who);
});

test("a course that has gone from both tables goes in one change", async ({ page }) => {
  await seatPeriod(page);
  await drop(page, {
    "timetable.csv": timetable({ BIO1: MONDAY, MATH3: TUESDAY }),
    "enrolment.csv": enrolment(ENROLMENTS.filter((row) => !row.endsWith("CHEM2"))),
  });
  assert.match(await dialogText(page, "Who is affected"), /Nobody moves. 6 enrolments give up/);
  await press(page, "Accept");
  await status(page, "All 18 seated");
});

/** Two students have both of Monday's exams, and neither sitting fits. */
const TROUBLED = {
  ...TABLES,
  "rooms.csv": "room,capacity\nGym,10\n",
  "enrolment.csv": enrolment([...ENROLMENTS, "101,Student 1x,CHEM2", "102,Student 2x,BIO1"]),
};

test("all clashes and all sittings that do not fit are shown at once", async ({ page }) => {
  await drop(page, TROUBLED);
  await status(page, "2 clashes, 2 sittings do not fit");
  await step(page, "Seats");
  await press(page, "Seat the period");
  await page.getByText("The period cannot be seated").waitFor();
  const panel = await page.getByRole("group", { name: "About the seats" }).innerText();
  assert.match(panel, /2027-01-11, 09:00.*\b14\b.*2027-01-12, 14:00.*\b12\b/s);
  assert.match(panel, /2 clashes.*Student 1x.*Student 2x/s);

  await press(page, /Student 1x.*BIO1.*CHEM2/);
  await page.getByLabel("Select Student 1x, CHEM2").check();
  await press(page, "Remove from the course");
  await status(page, "1 clash, 2 sittings");
  await drop(page, { "more.csv": "room,capacity\nFoyer,10\n" });
  await status(page, /^1 clash$/);
});

test("the timetable can be seen and removed, and the removal undone", async ({ page }) => {
  await seatPeriod(page);
  await step(page, "Students");
  await press(page, "Show the timetable");
  assert.match(await dialogText(page, "Timetable"), /CHEM2\s+2027-01-11\s+09:00\s+MATH3/);
  await press(page, "Done");
  await press(page, "Remove the timetable");
  await press(page, "Remove it");
  await status(page, "No timetable yet");
  const { timetable, seats } = await savedExam(page);
  assert.deepEqual([timetable, seats.filter(Boolean)], [undefined, []]);
  await page.keyboard.press("Control+z");
  await status(page, "All 24 seated");
});

test("benches and the number of courses in a room are controls", async ({ page }) => {
  await drop(page, TABLES);
  await status(page, "24 enrolments in 2 sittings");
  await step(page, "Rules");
  await page.getByLabel("One student to a bench").check();
  await page.getByLabel("Most courses in a room").fill("1");
  await step(page, "Rooms");
  await page.getByText("This room’s own rule and tags").click();
  await page.getByLabel("One student to a bench").selectOption({ label: "No" });
  await page.getByRole("button", { name: /^Annex.*room for 2$/ }).waitFor();
  await step(page, "Seats");
  await press(page, "Seat the period");
  await status(page, "All 24 seated");
  const { settings, rooms } = await savedExam(page);
  assert.deepEqual(
    [settings["one-per-bench"], settings["courses-per-room"], rooms[0]["one-per-bench"]],
    [true, 1, false],
  );
  const roomsOf = async (course) =>
    Object.values(await seatsIn(page, course)).map((seat) => seat.split(" ")[0]);
  const [biology, chemistry] = [await roomsOf("BIO1"), await roomsOf("CHEM2")];
  assert.deepEqual(
    biology.filter((room) => chemistry.includes(room)),
    [],
  );
});

test("numbered places have no drawing and no rule, and stay so through edits", async ({ page }) => {
  await drop(page, { "rooms.csv": ROOMS });
  await press(page, /^Gym/);
  await page.getByRole("heading", { name: "Gym has 6 numbered places" }).waitFor();
  assert.equal(await page.getByRole("application").count(), 0);
  assert.equal(await page.getByLabel("Who can copy").count(), 0);
  await page.getByLabel("Most students").fill("5");
  await press(page, "Duplicate");
  await page.getByText("Added Gym 2").waitFor();
  const { rooms } = await savedExam(page);
  assert.deepEqual(
    rooms.slice(2).map(({ spaced, limit }) => [spaced, limit]),
    [
      [true, 5],
      [true, 5],
    ],
  );
});

for (const [name, device] of [
  ["laptop-light", { ...LAPTOP, colorScheme: "light" }],
  ["phone-dark", { ...PHONE, viewport: { width: 360, height: 740 }, colorScheme: "dark" }],
]) {
  test(
    `a period's screens are accessible: ${name}`,
    async ({ page, way }) => {
      const folder = freshFolder(`app-period-${name}-${way}`);
      const check = async (screen) => {
        await page.screenshot({ path: join(folder, `${screen}.png`) });
        assert.deepEqual(await accessibilityViolations(page), [], screen);
        const width = await page.evaluate(() => document.documentElement.scrollWidth);
        assert.equal(width, device.viewport.width, screen);
      };
      await seatPeriod(page);
      await find(page, "101 BIO1", "Student 1x");
      await check("seats");
      await step(page, "Rooms");
      await press(page, /^Gym/);
      await check("places");
      await step(page, "Students");
      await check("students");
      await press(page, "Show the timetable");
      await check("timetable");
      await press(page, "Done");
      await drop(page, { "new.csv": timetable({ ...TIMES, MATH3: MONDAY }) });
      await page.getByRole("button", { name: "Go ahead" }).waitFor();
      await check("obstacles");
      await press(page, "Go ahead");
      await status(page, "12 clashes");
      await step(page, "Seats");
      await page.getByLabel("Find a student or a seat").fill("");
      await check("clashes");
      await step(page, "Rules");
      await page.getByLabel("One student to a bench").check();
      await status(page, "1 sitting does not fit");
      await step(page, "Seats");
      await check("refusal");
    },
    { device },
  );
}
