// Files into and out of the Exam part, and their agreement with `puzzles assign`.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { appTests, drop, saved } from "../../harness/app.js";
import {
  dialogText,
  exam,
  names,
  openExam,
  press,
  room,
  savedExam,
  settled,
  status,
  step,
} from "../../harness/exam.js";
import { freshFolder, puzzles } from "../../harness/project.js";

const test = appTests();

const HALL = [..."ABCDEFGH"]
  .map((row) => Array.from({ length: 12 }, (_, col) => `${row}${col + 1}${col ? "" : " (left)"}`))
  .map((row) => row.join(","))
  .join("\n");
const CLASS = ["id,name,team,needs,prefers"]
  .concat(
    names(30).map(
      (name, n) => `${700 + n},${name},${n % 15},${n < 2 ? "left" : ""},${n % 9 ? "" : "front"}`,
    ),
  )
  .join("\n");

/** A folder with a saved exam that `assign` has written. */
function assigned(name) {
  const folder = freshFolder(name);
  writeFileSync(join(folder, "hall.csv"), HALL);
  writeFileSync(join(folder, "class.csv"), CLASS);
  const flags = "--seed 18446744073709551615 --versions A,B --spare 2 --apart team --title Final";
  const outputs =
    "-o exam.json -o seats.csv -o seats.xlsx -o packet.html --students-page page.html";
  puzzles(folder, `assign --room hall.csv --roster class.csv ${flags} ${outputs}`.split(" "));
  return (file) => readFileSync(join(folder, file));
}

test("the same files, settings and seed give the same outputs as assign", async ({ page, way }) => {
  const expected = assigned(`app-same-${way}`);
  await drop(page, { "class.csv": CLASS, "hall.csv": HALL });
  await status(page, "30 students, room for 48");
  await step(page, "Rules");
  await page.getByLabel("Versions of the paper").selectOption({ label: "2" });
  await page.getByLabel("Spare seats").fill("2");
  await press(page, "team");
  await page.getByLabel("Seed").fill("18446744073709551615");
  await page.getByLabel("Seed").blur();
  await page.getByRole("button", { name: "Undo set the seed" }).waitFor();
  await press(page, "Seat the class");
  await status(page, "All 30 seated");
  await step(page, "Hand out");
  await page.getByLabel("Title", { exact: true }).fill("Final");
  for (const [label, file] of [
    ["Save as CSV", "seats.csv"],
    ["Save the packet", "packet.html"],
    ["Save the students’ page", "page.html"],
  ]) {
    const { bytes } = await saved(page, () => press(page, label));
    assert.equal(bytes.toString(), expected(file).toString(), file);
  }

  const workbook = await saved(page, () => press(page, "Save for Excel"));
  assert.equal(workbook.name, "final-seats.xlsx");
  await drop(page, { [workbook.name]: workbook.bytes });
  await press(page, "They are not pins");
  await press(page, "Accept");
  await page.getByText("The class has 30 students").waitFor();
});

test("a saved exam comes back from the app byte for byte", async ({ page, way }) => {
  const written = assigned(`app-back-${way}`)("exam.json");
  await drop(page, { "exam.json": written });
  await status(page, "All 30 seated");
  await page.reload();
  const { bytes } = await saved(page, () => page.keyboard.press("Control+s"));
  assert.equal(bytes.toString(), written.toString());
});

test("bad files get a message and lose no work", async ({ page }) => {
  await openExam(page, exam([room("hall", 2, 3)], ["Ann/hall/A1"]));
  const before = await savedExam(page);
  await step(page, "Rooms");
  for (const [name, content, message] of [
    ["twice.csv", "A1,A2\nB1,A2", /A2.*Line 2/s],
    ["later.json", '{"format":"puzzles-exam","version":3}', /version 3/],
    ["cut.json", '{"format":"puzzles-exam","version":1,"rooms":[', /cut\.json was not opened/],
    ["empty.csv", "", /empty\.csv was not opened/],
    ["broken.xlsx", Buffer.from("PK\x03\x04 not a workbook"), /broken\.xlsx was not opened/],
  ]) {
    await drop(page, { [name]: content });
    assert.match(await page.getByRole("dialog").innerText(), message);
    await page.keyboard.press("Escape");
    await page.getByRole("dialog").waitFor({ state: "detached" });
  }
  assert.deepEqual(await savedExam(page), before);
});

test("a doubt in a file is asked once, with a button for each answer", async ({ page }) => {
  const plan = "A1,Heater,A3 (low)\nB1,B2,B3\n,FRONT,";
  await step(page, "Rooms");
  await drop(page, { "hall.csv": plan });
  assert.match(await dialogText(page, "A question first"), /Heater.*is it a seat/s);
  await press(page, "No");
  await page.getByText("Added 1 room").waitFor();
  await drop(page, { "hall.csv": plan });
  await page.getByText("Replaced the room").waitFor();

  await drop(page, { "class.csv": "name,id,Special Needs\nAnn,11,low\nSum,12," });
  await press(page, "Yes");
  await press(page, "It holds needs");
  await step(page, "Rules");
  await press(page, "Seat the class");
  await status(page, "All 2 seated");
  const { rooms, seats, answers } = await savedExam(page);
  assert.deepEqual([rooms[0].seats.length, rooms[0]["drawn-front"]], [5, "bottom"]);
  assert.equal(seats[0].seat, "A3");
  assert.deepEqual(answers, {
    take: ["Sum 12"],
    skip: ["Heater"],
    "needs-columns": ["Special Needs"],
  });
});

test(
  "a stopped engine is reported, and the exam can still be saved",
  async ({ page, stop, problems }) => {
    await openExam(page, exam([room("hall", 2, 3)], ["Ann/hall/A1"]));
    await status(page, "All 1 seated");
    await stop();
    await press(page, "Shuffle");
    await page.getByRole("alert").getByText("The engine has stopped").first().waitFor();
    assert.deepEqual((await savedExam(page)).seats, [{ room: "hall", seat: "A1" }]);
    // The browser logs each request that fails.
    problems.splice(0, Infinity, ...problems.filter((problem) => !problem.includes("net::ERR_")));
  },
  { only: "server" },
);

const named = join(freshFolder("app-named"), "named.json");
writeFileSync(named, JSON.stringify(exam([room("hall", 2, 3)], ["Ann/hall/A1"])));

test(
  "the file on the command line is opened once, and not again over later work",
  async ({ page }) => {
    await status(page, "All 1 seated");
    await step(page, "Hand out");
    await page.getByLabel("Title", { exact: true }).fill("Changed");
    await page.keyboard.press("Enter");
    await settled(page);
    await page.reload();
    await status(page, "All 1 seated");
    assert.equal((await savedExam(page)).settings.title, "Changed");
  },
  { only: "server", args: [named] },
);
