// What release 1.1.0 kept in the browser, and the files that it saved, still open with nothing lost.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { appTests, drop, saved } from "../../harness/app.js";
import { press, savedExam, status, step } from "../../harness/exam.js";
import { answer, savedField } from "../../harness/minefield.js";
import { root } from "../../harness/project.js";

/** @typedef {import("playwright-core").Page} Page */

const test = appTests();

const FOLDER = join(root, "testdata/releases/1.1.0/browser");
const FIELD_FILES = ["field.txt", "costs.csv", "hazards.csv"];

/** @param {string} path */
const released = (path) => readFileSync(join(FOLDER, path), "utf8");

/**
 * Leaves the browser as the release did. Each file of `storage` is named by its key.
 * @param {Page} page
 */
async function restore(page) {
  const keys = readdirSync(join(FOLDER, "storage"));
  const entries = keys.map((key) => [key, released(`storage/${key}`)]);
  await page.evaluate((entries) => {
    for (const [key, text] of entries) localStorage.setItem(key, text);
  }, entries);
  await page.reload();
}

/** @param {Page} page */
async function assertSameExam(page) {
  await status(page, "All 12 seated");
  const [now, then] = [await savedExam(page), JSON.parse(released("saved/exam.json"))];
  for (const key of ["settings", "roster", "seats", "spares"]) {
    assert.deepEqual(now[key], then[key], key);
  }
  assert.deepEqual(
    now.rooms.map(({ shared, ...room }) => room),
    then.rooms,
  );
  await step(page, "Hand out");
  const table = await saved(page, () => press(page, "Save as CSV"));
  assert.equal(table.bytes.toString(), released("saved/seats.csv"));
}

/** @param {Page} page */
async function assertSameField(page) {
  const field = await savedField(page);
  const lines = (name) => released(`saved/${name}`).trimEnd().split("\n");
  const rows = lines("field.txt").slice(2);
  assert.deepEqual(
    field.rows,
    rows.map((row) => row.replace(/[SG]/, ".")),
  );
  const [[start], [goal]] = [field.starts, field.goals];
  assert.equal([start, goal].map(([row, col]) => rows[row - 1][col - 1]).join(""), "SG");
  const costs = field["cost-rows"].map((row) => [...row].map((own) => field["cost-legend"][own]));
  assert.deepEqual(costs.map(String), lines("costs.csv"));
  const hazards = field.hazards.map(({ cell, radius }) => `${cell},${radius}`);
  assert.deepEqual(hazards, lines("hazards.csv").slice(1));
}

test("the stored exam has the same seats, versions, spares, settings and rooms", async ({
  page,
}) => {
  await restore(page);
  await assertSameExam(page);
});

test("so has the exam that was saved as a file", async ({ page }) => {
  await drop(page, { "exam.json": released("saved/exam.json") });
  await assertSameExam(page);
});

test("the stored rooms are offered again", async ({ page }) => {
  await restore(page);
  await step(page, "Rooms");
  for (const name of ["Old theatre", "Library"]) {
    await press(page, "Add a room");
    await press(page, new RegExp(`^${name}`));
    await page.getByText(`Added ${name}.`).waitFor();
  }
  const { rooms } = await savedExam(page);
  assert.deepEqual(rooms.slice(3), JSON.parse(released("storage/puzzles.rooms")));
});

test(
  "the stored field has the same cells, costs, hazards, settings and route",
  async ({ page }) => {
    await restore(page);
    await page.getByText("60 cells, cost 60, 5 turns").waitFor();
    assert.equal(await page.getByLabel("Margin").inputValue(), "1");
    const zone = page.getByLabel("Shape of a mine’s zone").locator(":checked");
    assert.equal(await zone.textContent(), "Round");
    await assertSameField(page);
  },
  { hash: "#minefield" },
);

test(
  "a stored route at any angle is still one",
  async ({ page }) => {
    const stored = released("storage/puzzles.minefield").replace('"moves":"4"', '"moves":"any"');
    await page.evaluate((text) => localStorage.setItem("puzzles.minefield", text), stored);
    await page.reload();
    await answer(page, /Route: [\d.]+ cells, \d+ turn/);
    const { settings } = await savedField(page);
    assert.deepEqual([settings["any-angle"], settings.margin], [true, 1]);
  },
  { hash: "#minefield" },
);

test(
  "the field that was saved as files opens as it was",
  async ({ page }) => {
    await drop(page, { "other.txt": "S.G\n" });
    await page.getByText("Field of 1 × 3").waitFor();
    const files = FIELD_FILES.map((name) => [name, released(`saved/${name}`)]);
    await drop(page, Object.fromEntries(files));
    await page.getByText("Field of 24 × 36").waitFor();
    await assertSameField(page);
  },
  { hash: "#minefield" },
);

test(
  "the stored lesson and theme are kept",
  async ({ page }) => {
    await restore(page);
    await page.getByText("1 pair can copy: 1,1 and 2,2.").waitFor();
    await page.getByRole("link", { name: "Answers" }).click();
    const input = page.locator("textarea:not([readonly])");
    assert.equal(await input.inputValue(), "1\n2 3\n...\n...\n");
    assert.equal(await page.locator("html").getAttribute("data-theme"), "dark");
  },
  { hash: "#learn" },
);

test("a stored room that was not reserved stays open to everybody after an edit", async ({
  page,
}) => {
  await restore(page);
  await step(page, "Rooms");
  await press(page, /^Lab/);
  // The room is shown only once the engine has brought the stored exam up to date.
  await page.locator('button[aria-current="true"]', { hasText: "Lab" }).waitFor();
  await page.getByLabel("Most students").fill("4");
  const { version, rooms } = await savedExam(page);
  assert.deepEqual(
    [version, rooms[1].shared, rooms[2].shared, rooms[2].limit],
    [2, false, true, 4],
  );
  await status(page, "All 12 seated");
});
