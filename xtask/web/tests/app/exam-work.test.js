// No work is lost: not to another exam, and not to a change that overtakes the one before it.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { appTests, drop, saved } from "../../harness/app.js";
import {
  canvasCentre,
  dialogText,
  exam,
  fromMenu,
  openExam,
  press,
  room,
  SEAT_PIXELS,
  savedExam,
  settled,
  status,
  step,
} from "../../harness/exam.js";
import { freshFolder } from "../../harness/project.js";

/** @typedef {import("playwright-core").Page} Page */

const test = appTests();

const UNSAVED = "This exam is not saved";
const SMALL = exam([room("hall", 2, 3)], ["Ann/hall/A1"]);

/**
 * @param {Page} page
 * @param {string} text
 */
async function setTitle(page, text) {
  await step(page, "Hand out");
  await page.getByLabel("Title", { exact: true }).fill(text);
  await page.keyboard.press("Enter");
  await settled(page);
}

test("the example asks before it replaces unsaved work, which can be saved first", async ({
  page,
}) => {
  await setTitle(page, "Mine");
  await fromMenu(page, "Open the example");
  await press(page, "Cancel");
  assert.equal(await page.getByLabel("Title", { exact: true }).inputValue(), "Mine");

  await fromMenu(page, "Open the example");
  const file = await saved(page, () => press(page, "Save it first"));
  assert.equal(JSON.parse(file.bytes.toString()).settings.title, "Mine");
  await status(page, "All 56 seated");
});

test("a dropped exam asks too, also after a reload", async ({ page }) => {
  await setTitle(page, "Mine");
  await page.reload();
  await drop(page, { "exam.json": JSON.stringify(SMALL) });
  assert.match(await dialogText(page, UNSAVED), /opening exam\.json replaces this one/);
  await press(page, "Replace it");
  await status(page, "All 1 seated");
});

test("nothing is asked about the example, an exam as it was opened, or a saved one", async ({
  page,
}) => {
  await press(page, "Try an example");
  await status(page, "All 56 seated");
  await openExam(page, SMALL);
  await page.reload();
  await fromMenu(page, "Open the example");
  await status(page, "All 56 seated");

  await setTitle(page, "Mine");
  await savedExam(page);
  await page.reload();
  await openExam(page, SMALL);
  assert.equal((await savedExam(page)).settings.title, undefined);
});

const named = join(freshFolder("app-reopened"), "named.json");
writeFileSync(named, JSON.stringify(SMALL));

test(
  "the address with a file to open asks when it is used again over later work",
  async ({ page }) => {
    await status(page, "All 1 seated");
    await setTitle(page, "Mine");
    await page.goto(new URL("?open", page.url()).href);
    assert.match(await dialogText(page, UNSAVED), /named\.json/);
    await press(page, "Cancel");
    assert.equal((await savedExam(page)).settings.title, "Mine");
  },
  { only: "server", args: [named] },
);

/**
 * Does `actions` while the engine makes no change, as if it were slow.
 * @param {Page} page
 * @param {() => Promise<void>} actions
 */
async function beforeAnyAnswer(page, actions) {
  let release = () => {};
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/engine", async (route) => {
    if (route.request().postData().startsWith('{"exam":{"apply"')) await released;
    await route.continue();
  });
  await actions();
  release();
}

test(
  "settings and an undo that come faster than the engine all count, in their order",
  async ({ page }) => {
    await openExam(page, SMALL);
    await step(page, "Rules");
    await beforeAnyAnswer(page, async () => {
      await page.getByLabel("Spare seats").fill("20");
      await page.getByLabel("Spare seats").blur();
      await page.getByLabel("Counted in").selectOption({ label: "% of the class" });
      await page.getByLabel("Row to row").fill("2");
      await page.getByLabel("Seat to seat").fill("3");
      await page.getByRole("radio", { name: "All round" }).check();
      await page.getByRole("radio", { name: "In order" }).check();
      await page.keyboard.press("Control+z");
      assert.equal(await page.getByLabel("Spare seats").inputValue(), "20");
    });
    const { settings } = await savedExam(page);
    assert.deepEqual(settings, { rule: "around", pitch: [2, 3], spare: "20%" });
  },
  { only: "server" },
);

test(
  "so do strokes, even if the first moves the whole drawing",
  async ({ page }) => {
    await openExam(page, exam([room("hall", 1, 1)], []));
    const { x, y } = await canvasCentre(page);
    await beforeAnyAnswer(page, async () => {
      await page.getByRole("radio", { name: "Add" }).check();
      await page.mouse.click(x - SEAT_PIXELS, y);
      await page.mouse.click(x + SEAT_PIXELS, y);
      await page.getByRole("radio", { name: "Tag" }).check();
      await page.mouse.click(x + SEAT_PIXELS, y);
      await page.getByRole("radio", { name: "Erase" }).check();
      await page.mouse.click(x, y);
    });
    assert.deepEqual((await savedExam(page)).rooms[0].seats, [
      { label: "A2", cell: [1, 1] },
      { label: "A3", cell: [1, 3], tags: ["left"] },
    ]);
  },
  { only: "server" },
);

test(
  "a second click on a button that removes a student does not remove the next one",
  async ({ page }) => {
    await openExam(page, exam([room("hall", 2, 3)], ["Ann", "Bo"]));
    await step(page, "Students");
    await page.getByLabel("Select Ann").check();
    await beforeAnyAnswer(page, async () => {
      await press(page, "Remove from the class");
      await press(page, "Remove from the class");
    });
    assert.deepEqual((await savedExam(page)).roster.rows, [["1002", "Bo"]]);
  },
  { only: "server" },
);

test(
  "quick taps on a pattern all count, and so do the room and the seat of a pin",
  async ({ page }) => {
    await openExam(page, exam([room("hall", 2, 3)], ["Ann"], { rule: "offsets=0,3" }));
    await step(page, "Rules");
    await beforeAnyAnswer(page, async () => {
      await press(page, "2 rows behind");
      await press(page, "3 rows behind");
      await step(page, "Students");
      await page.getByLabel("Select Ann").check();
      await page.getByText("Must sit in").click();
      await page.getByRole("combobox", { name: "Room" }).selectOption({ label: "hall" });
      await page.getByRole("textbox", { name: "Seat" }).fill("B2");
      await page.keyboard.press("Enter");
    });
    const { settings, roster } = await savedExam(page);
    assert.equal(settings.rule, "offsets=0,3/2,0/3,0");
    assert.deepEqual(roster.rows, [["1001", "Ann", "hall", "B2"]]);
  },
  { only: "server" },
);
