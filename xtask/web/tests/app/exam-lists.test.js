// A new class list over a class that the exam has already.

import assert from "node:assert/strict";
import { appTests, choose, drop, saved } from "../../harness/app.js";
import {
  column,
  dialogText,
  exam,
  fromMenu,
  openExam,
  press,
  room,
  savedExam,
  status,
  step,
  withColumn,
} from "../../harness/exam.js";

const test = appTests();

const PREVIEW = "Who is affected";
const HALL = room("hall", 3, 7);
const SEATED = exam([HALL], ["Ann/hall/A1", "Bo/hall/A3", "Cy/hall/A5", "Di/hall/A7"]);
const WITH_NEEDS = withColumn(exam([HALL], ["Ann", "Bo", "Cy"]), "needs", [
  "front",
  "back",
  "aisle",
]);

const seatsIn = (document) => document.seats.map((place) => place.seat);

test("a fresh export keeps the needs, and is shown first although nobody is seated", async ({
  page,
}) => {
  await openExam(page, WITH_NEEDS);
  await drop(page, { "fresh.csv": "name,id,needs\nCy,1003,\nDi,1004,\nAnne,1001,\nBo,1002,\n" });
  const preview = await dialogText(page, PREVIEW);
  assert.match(preview, /has 3 students, and will have 4/);
  assert.match(preview, /Kept .* .needs. for 3 students/);
  await press(page, "Accept");
  assert.deepEqual(column(await savedExam(page), "needs"), ["aisle", "", "front", "back"]);
});

test("the preview names each need that goes", async ({ page }) => {
  await openExam(page, WITH_NEEDS);
  await drop(page, { "fresh.csv": "id,name,needs\n1001,Ann,front\n1002,Bo,\n" });
  const preview = await dialogText(page, PREVIEW);
  assert.match(preview, /Bo.* no longer needs .back./);
  assert.match(preview, /Cy.*, who needed .aisle./);
  assert.doesNotMatch(preview, /front/);
});

test("a list that is cancelled leaves no trace", async ({ page }) => {
  await openExam(page, SEATED);
  await step(page, "Students");
  const before = await savedExam(page);
  await drop(page, { "fresh.csv": "id,name\n1001,Ann\n1002,Bo\n1003,Cy\n" });
  assert.match(await dialogText(page, PREVIEW), /1 student gives up a seat/);
  await press(page, "Cancel");
  assert.deepEqual(await savedExam(page), before);
  assert.equal(await page.getByText("Freed").count(), 0);
});

test("a list that shares nobody with the class is taken for latecomers", async ({ page }) => {
  await openExam(page, SEATED);
  await drop(page, { "late.csv": "id,name\n1005,Ed\n" });
  assert.match(await dialogText(page, PREVIEW), /will have 5.*1 student gets a seat/s);
  await press(page, "Accept");
  await status(page, "All 5 seated");
});

test("its preview offers to take it for the whole class instead", async ({ page }) => {
  await openExam(page, WITH_NEEDS);
  await drop(page, { "right.csv": "id,name\n1005,Ed\n" });
  await press(page, "It is the whole class now");
  await page.getByText(/Ann.*, who needed .front./).waitFor();
  await press(page, "Accept");
  assert.deepEqual(column(await savedExam(page), "name"), ["Ed"]);
});

for (const [answer, people, seats] of [
  ["Only add its newcomers", ["Ann", "Bo", "Cy", "Di", "Ed"], 5],
  ["It is the whole class now", ["Ann", "Ed"], 2],
  ["It is another class", ["Ann", "Ed"], 0],
]) {
  test(`a list that would drop most of the class asks: ${answer}`, async ({ page }) => {
    await openExam(page, SEATED);
    await drop(page, { "few.csv": "id,name\n1001,Ann\n1005,Ed\n" });
    await press(page, answer);
    await press(page, "Accept");
    const changed = await savedExam(page);
    assert.deepEqual(column(changed, "name"), people);
    assert.equal(changed.seats.filter(Boolean).length, seats);
  });
}

for (const [label, size] of [
  ["Add a list…", 5],
  ["Replace the list…", 2],
]) {
  test(`a button says what a list is, so it is not asked: ${label}`, async ({ page }) => {
    await openExam(page, SEATED);
    await step(page, "Students");
    await choose(page, () => press(page, label), { "few.csv": "id,name\n1001,Ann\n1005,Ed\n" });
    await press(page, "Accept");
    await status(page, `All ${size} seated`);
  });
}

test("a Canvas latecomer without a SIS ID costs nobody their seat", async ({ page }) => {
  const gradebook = (last) =>
    [
      "Student,ID,SIS User ID,SIS Login ID,Section,Quiz (12)",
      "    Points Possible,,,,,10.00",
      '"Acorn, Ada",501,20240071,ada,S1,',
      '"Birch, Bo",502,20240072,bo,S1,',
      last,
    ].join("\n");
  await openExam(page, exam([HALL], []));
  const testStudent = '"Student, Test",503,,0123456789abcdef0123456789abcdef01234567,S1,';
  await drop(page, { "before.csv": gradebook(testStudent) });
  await status(page, "Fits: 2 students");
  await step(page, "Rules");
  await press(page, "Seat the class");
  await status(page, "All 2 seated");
  const before = await savedExam(page);

  await drop(page, { "after.csv": gradebook('"Cedar, Cy",504,,cy,S1,') });
  assert.match(await dialogText(page, PREVIEW), /Nobody moves\. 1 student gets a seat\./);
  await press(page, "Accept");
  await status(page, "All 3 seated");
  const after = await savedExam(page);
  assert.deepEqual(seatsIn(after).slice(0, 2), seatsIn(before));
  assert.deepEqual(column(after, "id"), ["20240071", "20240072", ""]);
});

test("the app’s own table as the next class list asks whether its seats are pins", async ({
  page,
}) => {
  await openExam(page, SEATED);
  await step(page, "Hand out");
  const table = await saved(page, () => press(page, "Save as CSV"));
  await fromMenu(page, "New exam…");
  await press(page, "Start");
  await page.getByText("Started a new exam.").waitFor();
  await drop(page, { [table.name]: table.bytes });
  await press(page, "They are not pins");
  await press(page, "Accept");
  const next = await savedExam(page);
  assert.deepEqual(column(next, "seat"), ["", "", "", ""]);
  assert.deepEqual(next["apart-pairs"], [
    [0, 1],
    [1, 2],
    [2, 3],
  ]);
});

test("the seats of an earlier table can be taken", async ({ page }) => {
  await openExam(page, exam([HALL], ["Ann", "Bo"]));
  await step(page, "Seats");
  await choose(page, () => press(page, "Take the seats from a spreadsheet…"), {
    "seats.csv": "id,name,room,seat\n1002,Bo,hall,C1\n1001,Ann,hall,A7\n",
  });
  await status(page, "All 2 seated");
  assert.deepEqual(seatsIn(await savedExam(page)), ["A7", "C1"]);
});

test("a list whose encoding was guessed can be read again in another", async ({ page }) => {
  await openExam(page, exam([HALL], []));
  await drop(page, { "class.csv": Buffer.from("id,name\n1,Ren\xe9e Dupr\xe9\n2,Bo\n", "latin1") });
  await page.getByLabel("The file’s text is").selectOption({ label: "Cyrillic" });
  await page.getByLabel("Select Renйe Duprй").waitFor();
  assert.deepEqual(column(await savedExam(page), "name"), ["Renйe Duprй", "Bo"]);
});
