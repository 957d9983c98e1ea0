// What every part gets from the shell: undo, storage, and messages when something gives way.

import assert from "node:assert/strict";
import { appTests } from "../../harness/app.js";
import { press, settled } from "../../harness/exam.js";

const test = appTests();
const OUT = { hash: "#exam/out" };

/** @param {import("playwright-core").Page} page */
const title = (page) => page.getByLabel("Title", { exact: true });

/**
 * @param {import("playwright-core").Page} page
 * @param {string} text
 */
async function setTitle(page, text) {
  await title(page).fill(text);
  await title(page).blur();
  await settled(page);
}

test(
  "the engine answers",
  async ({ page }) => {
    await page.getByRole("button", { name: "Menu" }).click();
    await page.getByText(/^puzzles \d+\.\d+/).waitFor();
  },
  OUT,
);

test("a click chooses the theme", async ({ page }) => {
  await press(page, "Menu");
  await page.getByRole("radio", { name: "Dark" }).check();
  assert.equal(await page.locator("html").getAttribute("data-theme"), "dark");
});

test(
  "a change can be undone and redone, and outlives a reload",
  async ({ page }) => {
    await setTitle(page, "Midterm");
    await setTitle(page, "Final");
    await page.keyboard.press("Control+z");
    assert.equal(await title(page).inputValue(), "Midterm");
    await page.getByRole("button", { name: /^Redo/ }).click();
    await page.reload();
    assert.equal(await title(page).inputValue(), "Final");
  },
  OUT,
);

test(
  "shortcuts wait while a dialog is open, and work the moment that it has closed",
  async ({ page }) => {
    await setTitle(page, "Final");
    await page.getByRole("button", { name: "Menu" }).click();
    await page.getByRole("button", { name: "Clear this browser’s copy…" }).click();
    await page.keyboard.press("Control+z");
    assert.equal(await title(page).inputValue(), "Final");

    // As after Escape, the key comes before the `close` event, however fast the machine is.
    await page.getByRole("dialog").evaluate((dialog) => {
      dialog.close();
      dispatchEvent(new KeyboardEvent("keydown", { key: "z", ctrlKey: true }));
    });
    assert.equal(await title(page).inputValue(), "");
  },
  OUT,
);

test("a box in a dialog that has closed does not keep a shortcut for itself", async ({ page }) => {
  await press(page, "Rows");
  await press(page, "Add the room");
  await press(page, "Add a room");
  await press(page, "Rows");
  await page
    .getByRole("dialog")
    .getByLabel("Name")
    .evaluate((box) => {
      box.closest("dialog").close();
      box.dispatchEvent(new KeyboardEvent("keydown", { key: "z", ctrlKey: true, bubbles: true }));
    });
  assert.ok(await page.getByRole("button", { name: /^Redo/ }).isEnabled());
});

test("a dialog that replaced another returns the focus to what opened the first", async ({
  page,
}) => {
  await press(page, "Rows");
  await press(page, "Add the room");
  await press(page, "Add a room");
  await press(page, "Rows");
  await page.keyboard.press("Escape");
  await page.locator("dialog").waitFor({ state: "detached" });
  assert.equal(await page.evaluate(() => document.activeElement.textContent), "Add a room");
});

test(
  "two tabs do not overwrite each other",
  async ({ page, context }) => {
    const other = await context.newPage();
    await other.goto(page.url());
    await setTitle(other, "Theirs");
    await page.getByText("changed in another tab").waitFor();
    await setTitle(page, "Mine");
    await other.reload();
    assert.equal(await title(other).inputValue(), "Theirs");

    await page.getByRole("button", { name: "Keep this version" }).click();
    await other.getByRole("button", { name: "Take the other tab’s version" }).click();
    assert.equal(await title(other).inputValue(), "Mine");
    await other.getByRole("button", { name: /^Undo/ }).click();
    assert.equal(await title(other).inputValue(), "Theirs");
  },
  OUT,
);

test(
  "the page says so if the browser refuses storage, and still works",
  async ({ page }) => {
    await page.addInitScript(() => {
      const get = () => {
        throw new DOMException("denied", "SecurityError");
      };
      Object.defineProperty(window, "localStorage", { get });
    });
    await page.reload();
    await page.getByText("refuses to keep your work").waitFor();
    await setTitle(page, "Final");
    await page.getByRole("button", { name: "Undo set the title" }).waitFor();
  },
  OUT,
);

test(
  "clearing leaves nothing in the browser",
  async ({ page }) => {
    await setTitle(page, "Final");
    await page.getByRole("button", { name: "Menu" }).click();
    await page.getByRole("button", { name: "Clear this browser’s copy…" }).click();
    const reloaded = page.waitForEvent("load");
    await page.getByRole("button", { name: "Clear everything" }).click();
    await reloaded;
    assert.equal(await page.evaluate(() => localStorage.length), 0);
    assert.equal(await title(page).inputValue(), "");
  },
  OUT,
);
