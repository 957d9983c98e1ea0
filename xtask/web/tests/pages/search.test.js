// The search box, which the packet and the students' list share.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { unseatedExam, writePages } from "./fixtures/exam.js";
import { lectureHall } from "./fixtures/halls.js";
import { MARKUP } from "./fixtures/names.js";
import { choose, search, seatShown, visit } from "./fixtures/session.js";

const exam = unseatedExam(120, [lectureHall("Great Hall", 12, [12, 12])]);
const { packet, studentsPage, students } = writePages("search", exam, ["--students-by", "name"]);

const TYPED = {
  oneil: "O'Neil, Siobhan",
  "o’neil": "O'Neil, Siobhan",
  soren: "Kierkegaard, Søren",
  lukasz: "Nowak, Łukasz",
  dang: "Đặng, Thị Phương Thảo",
  "thao DANG": "Đặng, Thị Phương Thảo",
  yilmaz: "Yılmaz, İpek",
  ipek: "Yılmaz, İpek",
  strauss: "Strauß, Jörg",
  annemarie: "Dubois, Anne-Marie",
  "anne marie dubois": "Dubois, Anne-Marie",
  vanderlinden: "van der Linden, Pieter",
  김민준: "김, 민준",
  محمد: "الخطيب, محمد",
};

for (const [name, url] of Object.entries({ packet, "students' page": studentsPage })) {
  describe(`search on the ${name}`, () => {
    test("finds names as people type them, and nobody else", async (t) => {
      const page = await visit(t, url);
      for (const [query, found] of Object.entries(TYPED)) {
        assert.deepEqual(await search(page, query), [found], query);
      }
    });

    test("lists every match and announces how many there are", async (t) => {
      const page = await visit(t, url);
      const count = students.filter(({ name }) => name.includes("w") || name.includes("W")).length;
      assert.ok(count > 8);
      assert.equal((await search(page, "w")).length, count);
      const status = page.getByRole("search").getByRole("status");
      assert.equal(await status.textContent(), `${count} matches`);
      assert.deepEqual(await search(page, "nobody at all"), []);
      assert.equal(await status.textContent(), "Nobody matches.");
    });

    test("works by keyboard, and never loses the focus", async (t) => {
      const page = await visit(t, url);
      const [, second] = await search(page, "abbott");
      await page.keyboard.press("ArrowDown");
      await page.keyboard.press("ArrowDown");
      const { room, seat } = students.find(({ name }) => name === second);
      const marked = page.getByRole("option", { name: `${second}: ${room}, seat ${seat}` });
      const active = await page.locator("#query").getAttribute("aria-activedescendant");
      assert.equal(active, await marked.getAttribute("id"));

      await page.keyboard.press("Enter");
      assert.equal(await page.locator(":focus h2").textContent(), second);
      await page.keyboard.press("Escape");
      assert.equal(await page.locator(":focus").getAttribute("id"), "query");
    });

    test("shows markup as text", async (t) => {
      const page = await visit(t, url);
      await search(page, "onerror");
      await page.locator("#results li").click();
      assert.equal(await page.locator(":focus h2").textContent(), MARKUP);
      assert.equal(await page.locator("img").count(), 0);
      assert.match(await page.title(), /^CS 101 final/);
    });

    test("allows no script but its own", async (t) => {
      const page = await visit(t, url);
      const policy = await page.locator("meta[http-equiv]").getAttribute("content");
      assert.match(policy, /^default-src 'none';.* script-src( 'sha256-[^ ]+')+$/);
      assert.doesNotMatch(policy, /unsafe/);
    });
  });
}

test("Enter opens a student's seat only for their whole name", async (t) => {
  const page = await visit(t, studentsPage);
  await choose(page, "siobhan");
  assert.equal(await seatShown(page), null);
  await choose(page, "siobhan oneil");
  assert.equal(await seatShown(page), students[0].seat);
});
