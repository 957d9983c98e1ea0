// The staff's packet on a screen.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { accessibilityViolations, LAPTOP, PHONE, ZOOMED } from "../../harness/browser.js";
import { ROOMS, unseatedExam, writePages } from "./fixtures/exam.js";
import { lectureHall } from "./fixtures/halls.js";
import { choose, fitsAcross, isInView, visit } from "./fixtures/session.js";

const large = writePages("packet", unseatedExam(330));

// Every seat of this room is taken, so everybody has neighbours on all sides and can copy.
const full = unseatedExam(20, [lectureHall("Annex", 4, [5], "bottom")], { spare: 0 });
for (const seat of full.rooms[0].seats) seat.tags = seat.tags.filter((tag) => tag !== "broken");
const crowded = writePages("crowded", full, ["--overfull"]);

for (const [name, screen] of Object.entries({ phone: PHONE, laptop: LAPTOP, zoomed: ZOOMED })) {
  test(`brings the chosen seat into view: ${name}`, async (t) => {
    const page = await visit(t, large.packet, screen);
    assert.ok(await fitsAcross(page));
    for (const hall of ROOMS) {
      const { id, room, seat } = large.students.findLast((student) => student.room === hall.name);
      await choose(page, id);
      assert.equal(await page.locator("#chosen-place").textContent(), `${room}, seat ${seat}`);
      assert.match(await page.locator(".chosen").textContent(), new RegExp(`^${seat} `));
      assert.ok(await isInView(page.locator(".chosen")), room);
      assert.ok(await isInView(page.locator("#chosen-name")), room);
      await page.screenshot({ path: join(large.folder, `${name} ${room}.png`) });
    }
  });

  test(`passes axe-core with a student chosen: ${name}`, async (t) => {
    const page = await visit(t, crowded.packet, screen);
    await page.locator("#query").fill("a");
    assert.deepEqual(await accessibilityViolations(page), []);
    await page.keyboard.press("Enter");
    assert.deepEqual(await accessibilityViolations(page), []);
  });
}

test("shows a chosen seat whose sheet is not picked", async (t) => {
  const page = await visit(t, crowded.packet);
  await page.getByRole("button", { name: "No sheets" }).click();
  assert.ok(await page.locator("#print").isDisabled());
  await choose(page, "soren");
  assert.ok(await isInView(page.locator(".chosen")));
});

test("names who sits around a student, as seen when facing the front", async (t) => {
  const page = await visit(t, crowded.packet);
  await page.locator(".chart g", { hasText: "B103" }).click();
  const around = await page.locator("#around button").allTextContents();
  // The front of this room is at the bottom, so its row C is in front of row B.
  const expected = { C103: "in front", A103: "behind", B104: "left", C102: "front right" };
  for (const [label, direction] of Object.entries(expected)) {
    const { name, version } = crowded.students.find(({ seat }) => seat === label);
    assert.ok(around.includes(`${name} ${direction}, ${label}, version ${version}`), label);
  }
});

test("joins and names every pair who can copy", async (t) => {
  const page = await visit(t, crowded.packet);
  // Each of 4 rows has 4 pairs side by side, and two rows have 8 diagonal pairs between them.
  const pairs = 4 * 4 + 3 * 8;
  assert.equal(await page.locator(".join.copying").count(), pairs);
  const remarks = page.locator('[data-kind="chart"] :is(li, tr)', { hasText: "Can copy" });
  assert.equal(await remarks.count(), pairs);
});
