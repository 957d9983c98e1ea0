// Every screen of the Exam part passes axe-core and fits its window. The pictures are left in
// target/browser to be looked at.

import assert from "node:assert/strict";
import { join } from "node:path";
import { appTests, drop } from "../../harness/app.js";
import { accessibilityViolations, LAPTOP, PHONE } from "../../harness/browser.js";
import { find, fromMenu, press, status, step } from "../../harness/exam.js";
import { freshFolder } from "../../harness/project.js";

const test = appTests();

for (const [name, device] of [
  ["laptop-light", { ...LAPTOP, colorScheme: "light" }],
  ["phone-dark", { ...PHONE, viewport: { width: 360, height: 740 }, colorScheme: "dark" }],
]) {
  test(
    `every screen is accessible: ${name}`,
    async ({ page, way }) => {
      const folder = freshFolder(`app-${name}-${way}`);
      const check = async (screen) => {
        await page.screenshot({ path: join(folder, `${screen}.png`) });
        assert.deepEqual(await accessibilityViolations(page), [], screen);
        const width = await page.evaluate(() => document.documentElement.scrollWidth);
        assert.equal(width, device.viewport.width, screen);
      };
      await check("welcome");
      await press(page, "Try an example");
      await status(page, "All 56 seated");
      await find(page, "240117", "Amara Adeyemi");
      await check("seats");
      await step(page, "Rooms");
      await check("rooms");
      await press(page, "Relabel…");
      await check("relabel");
      await press(page, "Cancel");
      await step(page, "Students");
      await check("students");
      await page.getByLabel("Select Amara Adeyemi").check();
      await check("student");
      await step(page, "Rules");
      await check("rules");
      await step(page, "Hand out");
      await check("out");

      await drop(page, {
        "few.csv": "Student ID,Name\n240117,Amara Adeyemi\n240154,Hana García\n",
      });
      await page.getByRole("dialog", { name: "A question first" }).waitFor();
      await check("question");
      await press(page, "It is the whole class now");
      await page.getByRole("dialog", { name: "Who is affected" }).waitFor();
      await check("preview");
      await press(page, "Cancel");

      await step(page, "Rooms");
      await press(page, "Remove Lecture hall");
      await page.getByRole("button", { name: "Go ahead" }).waitFor();
      await check("obstacle");
      await press(page, "Cancel");
      await press(page, /^Seminar room/);
      await page.getByText("This room’s own rule and tags").click();
      await page.getByLabel("Add to “Tags of every seat”").fill("left");
      await page.keyboard.press("Enter");
      await page.getByRole("button", { name: "Open it to everybody" }).scrollIntoViewIfNeeded();
      await check("room-question");
      await press(page, "Keep it for those who ask");
      await status(page, "problems with the seats");
      await page.getByRole("combobox", { name: "Private" }).scrollIntoViewIfNeeded();
      await check("room-kept");

      await fromMenu(page, "Open the example");
      await page.getByRole("dialog", { name: "This exam is not saved" }).waitFor();
      await check("unsaved");
    },
    { device },
  );
}
