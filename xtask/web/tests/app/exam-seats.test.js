// Changing a seating by hand, and changes that move people.

import assert from "node:assert/strict";
import { appTests, choose, drop, saved } from "../../harness/app.js";
import { PHONE } from "../../harness/browser.js";
import {
  column,
  exam,
  find,
  names,
  openExam,
  press,
  room,
  SEAT_PIXELS,
  savedExam,
  status,
  step,
  withColumn,
} from "../../harness/exam.js";

const test = appTests();

const TWO_ROOMS = exam(
  [room("hall", 2, 5), room("annex", 2, 3)],
  ["Ann/hall/A1", "Bo/hall/A3", "Cy/annex/A1"],
);

const placesIn = async (page) =>
  (await savedExam(page)).seats.map((place) => `${place.room} ${place.seat}`);

test("a drag shows its violation before the student is put down", async ({ page }) => {
  await openExam(page, TWO_ROOMS);
  const { x, y } = await find(page, "Ann");
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + SEAT_PIXELS, y, { steps: 3 });
  await page.getByText(/Ann.* on A2 .*Bo.* on A3 .*can copy/).waitFor();
  await page.mouse.up();
  assert.deepEqual(await placesIn(page), ["hall A2", "hall A3", "annex A1"]);
  await status(page, "1 problem");

  await press(page, "Repair");
  await page.getByRole("dialog").getByText("1 student moves").waitFor();
  await press(page, "Accept");
  await status(page, "All 3 seated");
});

test("the keyboard swaps students between rooms, and a pin outlives a shuffle", async ({
  page,
}) => {
  await openExam(page, TWO_ROOMS);
  await find(page, "Bo");
  await press(page, "Move or swap");
  for (const key of ["ArrowRight", "ArrowRight", "ArrowRight", "Enter"])
    await page.keyboard.press(key);
  assert.deepEqual(await placesIn(page), ["hall A1", "annex A1", "hall A3"]);
  await press(page, "Pin");
  await press(page, "Shuffle");
  await page.getByText("Seated 3 students").waitFor();
  assert.equal((await placesIn(page))[1], "annex A1");
});

test(
  "a finger moves a student",
  async ({ page }) => {
    await openExam(page, exam([room("hall", 1, 5)], ["Ann/hall/A3"]));
    const { x, y } = await find(page, "Ann");
    await page.getByRole("button", { name: "Move or swap" }).tap();
    await page.touchscreen.tap(x + 42, y);
    assert.deepEqual(await placesIn(page), ["hall A4"]);
  },
  { device: PHONE },
);

test("a cancelled room shows who would move, and changes nothing until accepted", async ({
  page,
}) => {
  await openExam(page, TWO_ROOMS);
  await step(page, "Rooms");
  await press(page, "Remove annex");
  assert.match(
    await page.getByRole("dialog").innerText(),
    /1 student moves.*Cy 1003\s+annex, A1\s+hall/s,
  );
  await press(page, "Cancel");
  assert.equal((await savedExam(page)).rooms.length, 2);

  await press(page, "Remove annex");
  const list = await saved(page, () => press(page, "Save this list"));
  assert.match(list.bytes.toString(), /1003,Cy,moved,annex,A1,hall,/);
  await press(page, "Accept");
  assert.match((await placesIn(page)).join(), /^hall A1,hall A3,hall /);
});

test("a new class list shows who comes and goes, and keeps the others’ seats and pins", async ({
  page,
}) => {
  await openExam(page, TWO_ROOMS);
  await find(page, "Ann");
  await press(page, "Pin");
  await drop(page, { "late.csv": "id,name\n1003,Cy\n1004,Di\n1001,Ann\n" });
  await page.getByText("Nobody moves. 1 student gets a seat. 1 student gives up a seat.").waitFor();
  await press(page, "Accept");
  const places = await placesIn(page);
  assert.deepEqual([places[0], places[2]], ["annex A1", "hall A1"]);
  assert.deepEqual((await savedExam(page)).roster.rows[2], ["1001", "Ann", "hall", "A1"]);
});

test("a solve can be cancelled, and the engine works afterwards", async ({ page }) => {
  await openExam(page, exam([room("hall", 20, 20)], names(90)));
  await step(page, "Seats");
  // Both presses come before any answer can, however fast the machine is.
  await page.getByRole("button", { name: "Seat the class" }).evaluate(async (seat) => {
    seat.click();
    await null;
    document.querySelector(".working button").click();
  });
  await page.getByText("Finding seats…").waitFor({ state: "detached" });
  assert.deepEqual((await savedExam(page)).seats.filter(Boolean), []);
  await press(page, "Seat the class");
  await status(page, "All 90 seated");
});

test("a student who is seated by hand gets a version", async ({ page }) => {
  const late = exam([room("hall", 1, 5)], ["Ann/hall/A1", "Bo"], { versions: ["A", "B"] });
  late.seats[0].version = "A";
  await openExam(page, late);
  await press(page, /^Bo/);
  for (const key of ["ArrowRight", "ArrowRight", "ArrowRight", "Enter"]) {
    await page.keyboard.press(key);
  }
  assert.deepEqual((await savedExam(page)).seats[1], { room: "hall", seat: "A3", version: "B" });
});

test("the versions can be dealt again with nobody moved, and a column pins them", async ({
  page,
}) => {
  const students = ["Ann/hall/A1", "Bo/hall/A3", "Cy/hall/A5"];
  const alike = exam([room("hall", 1, 5)], students, { versions: ["A", "B"] });
  for (const place of alike.seats) place.version = "A";
  const withPapers = withColumn(alike, "paper", ["B"]);
  delete withPapers.roster.columns.paper;
  await openExam(page, withPapers);
  await step(page, "Students");
  await page.getByLabel("Pinned version").selectOption({ label: "paper" });
  await step(page, "Seats");
  await press(page, "Deal the versions again");
  const dealt = await savedExam(page);
  assert.deepEqual(
    dealt.seats.map(({ seat, version }) => `${seat} ${version}`),
    ["A1 B", "A3 A", "A5 B"],
  );
  assert.deepEqual(column(dealt, "version"), ["B", "", ""]);
});

test("a seat can be made spare, given another version and marked as broken", async ({ page }) => {
  const one = exam([room("hall", 1, 5)], ["Ann/hall/A1"], { versions: ["A", "B"] });
  one.seats[0].version = "A";
  await openExam(page, one);
  await find(page, "A3", "Seat A3");
  await press(page, "Spare");
  await page.getByRole("heading", { name: "Spare seat" }).waitFor();
  assert.deepEqual((await savedExam(page)).spares, [{ room: "hall", seat: "A3", version: "B" }]);
  await page.getByLabel("Version of the paper").selectOption({ label: "A" });
  assert.equal((await savedExam(page)).spares[0].version, "A");
  await press(page, "Spare");
  await press(page, "Mark as broken");
  const { spares, rooms } = await savedExam(page);
  assert.deepEqual([spares, rooms[0].seats[2].tags], [[], ["broken"]]);
});

test("a room that is removed although the class no longer fits is in no output", async ({
  page,
}) => {
  const rooms = [room("hall", 1, 1), room("annex", 1, 1)];
  const full = withColumn(exam(rooms, ["Ann/hall/A1", "Bo/annex/A1"]), "room", ["", "annex"]);
  await openExam(page, full);
  await step(page, "Rooms");
  await press(page, "Remove annex");
  await page
    .getByRole("dialog")
    .getByText(/pin to .annex. of .*Bo/)
    .waitFor();
  await press(page, "Go ahead");
  await step(page, "Hand out");
  const table = await saved(page, () => press(page, "Save as CSV"));
  assert.match(table.bytes.toString(), /Ann,hall,A1/);
  assert.doesNotMatch(table.bytes.toString(), /annex/);

  await choose(page, () => press(page, "Compare…"), { "earlier.json": JSON.stringify(full) });
  assert.match(await page.getByRole("dialog").innerText(), /Bo 1002\s+annex, A1\s+none/);
});
