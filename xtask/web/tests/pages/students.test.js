// The sealed page on which students look up their seat.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { test } from "node:test";
import { accessibilityViolations, LAPTOP, PHONE, ZOOMED } from "../../harness/browser.js";
import { ROOMS, unseatedExam, writePages } from "./fixtures/exam.js";
import { lectureHall } from "./fixtures/halls.js";
import { print } from "./fixtures/paper.js";
import { choose, fitsAcross, isInView, seatShown, visit } from "./fixtures/session.js";

const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };
const SCREENS = { phone: SMALL_PHONE, laptop: LAPTOP, zoomed: ZOOMED };

const { folder, packet, studentsPage, students } = writePages("students", unseatedExam(330));

for (const [name, screen] of Object.entries(SCREENS)) {
  test(`shows the room, the whole hall and a seat that can be read: ${name}`, async (t) => {
    const page = await visit(t, studentsPage, screen);
    for (const hall of ROOMS) {
      const { id, room, seat } = students.findLast((student) => student.room === hall.name);
      await page.locator("#query").fill(id);
      await page.getByRole("button", { name: "Find my seat" }).click();
      await page.screenshot({ path: join(folder, `${name} ${room}.png`) });

      assert.equal(await page.locator("#answer-room").textContent(), room);
      assert.equal(await seatShown(page), seat);
      assert.equal(await page.locator(".map:visible figcaption").textContent(), `Front of ${room}`);
      assert.equal(await page.locator(".map:visible .seat").count(), hall.seats.length);
      for (const part of ["#answer-room", "#answer-seat", ".map:visible", ".map .chosen"]) {
        assert.ok(await isInView(page.locator(part)), `${part} in ${room}`);
      }
      assert.ok((await page.locator("#answer-seat").boundingBox()).height > 40);
      assert.ok((await page.locator(".map:visible .row-name text:visible").count()) >= 3, room);

      const labelled = page.locator(".labelled .chosen:visible");
      assert.equal(await labelled.textContent(), seat);
      assert.ok(await isInView(labelled), room);
      assert.ok((await labelled.boundingBox()).width >= 20, room);
      assert.ok((await labelled.locator("text").boundingBox()).height >= 10, room);
      assert.ok(await fitsAcross(page));
    }
  });
}

test("holds no ID, no name and nothing for the staff", () => {
  const source = readFileSync(studentsPage, "utf8");
  for (const { id, name } of students) {
    assert.ok(!source.includes(id) && !source.includes(name), name);
  }
  const markup = source.slice(0, source.indexOf("<script"));
  assert.doesNotMatch(markup, /version|wheelchair|spare|copy|proctor|sign-in|broken|team \d/i);
});

test("has the packet's fingerprint", async (t) => {
  const fingerprint = async (url) => (await visit(t, url)).locator(".masthead b").textContent();
  assert.equal(await fingerprint(studentsPage), await fingerprint(packet));
});

test("follows a link with a whole ID, and opens nothing for a part of one", async (t) => {
  const { id, seat } = students[100];
  const page = await visit(t, `${studentsPage}#${id}`, PHONE);
  assert.equal(await seatShown(page), seat);
  await page.goto(`${studentsPage}#${id.slice(0, -1)}`);
  await page.locator("#answer").waitFor({ state: "hidden" });
  for (const part of [id.slice(0, -1), id.slice(1), id.slice(-4), `0${id}`, "-"]) {
    await choose(page, part);
    assert.equal(await seatShown(page), null, part);
  }
});

test("forgives how an ID is typed, unless that is all that tells two apart", async (t) => {
  const quiet = { ...lectureHall("Quiet Room", 2, [4]), private: true };
  const exam = unseatedExam(8, [quiet, lectureHall("Annex", 6, [8])], { spare: 0 });
  const ids = ["AB-12.3", "Åsa@x.edu", "xy1", "XY1", "7", "007", "zz9", "ZZ9"];
  exam.roster = {
    headers: ["id", "name", "room"],
    rows: ids.map((id, row) => [id, `Student ${row}`, id === "ZZ9" ? quiet.name : "Annex"]),
    columns: { id: 0, name: 1, room: 2 },
  };
  const written = writePages("typing", exam);
  const page = await visit(t, written.studentsPage);
  const typed = {
    " ab 123 ": "AB-12.3",
    ＡＢ１２３: "AB-12.3",
    "åsa@X.EDU": "Åsa@x.edu",
    "xy1 ": "xy1",
    XY1: "XY1",
    7: "7",
    "007": "007",
    zz9: "zz9",
  };
  for (const [query, id] of Object.entries(typed)) {
    await choose(page, query);
    assert.equal(await seatShown(page), written.students[ids.indexOf(id)].seat, query);
  }

  // The last of these sits in the private room.
  const screens = new Set();
  for (const query of ["Xy1", "07", "unknown", "ZZ9"]) {
    await choose(page, query);
    screens.add(await page.locator("body").innerText());
  }
  assert.equal(screens.size, 1);
  assert.match([...screens][0], /No seat is listed.*Some seats are sent separately/);
});

test("works from a server, without the browser's own cryptography", async (t) => {
  // Chromium trusts the loopback address, so the page is given what plain HTTP elsewhere has.
  const server = createServer((_, response) =>
    response.setHeader("content-type", "text/html").end(readFileSync(studentsPage)),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  const page = await visit(t, `http://127.0.0.1:${server.address().port}/`);
  t.after(() => server.close());
  await page.addInitScript(() => delete Crypto.prototype.subtle);
  await page.reload();
  assert.equal(await page.evaluate(() => crypto.subtle), undefined);
  await choose(page, students[5].id);
  assert.equal(await seatShown(page), students[5].seat);
});

test("says how to open it where scripts are blocked, and only there", async (t) => {
  const advice = (page) => page.getByText("open it in a web browser").isVisible();
  assert.ok(await advice(await visit(t, studentsPage, { ...PHONE, javaScriptEnabled: false })));
  assert.ok(!(await advice(await visit(t, studentsPage, PHONE))));
});

test("prints the answer on one sheet", async (t) => {
  const { id, room, seat } = students[7];
  const page = await visit(t, `${studentsPage}#${id}`);
  const { pages } = await print(page, join(folder, "answer.pdf"), "Letter");
  assert.equal(pages.length, 1);
  assert.ok(pages[0].includes(`Room ${room} Seat ${seat}`) && !pages[0].includes(id));
});

test("passes axe-core with no answer and with one", async (t) => {
  const page = await visit(t, studentsPage, PHONE);
  await choose(page, "202400");
  assert.deepEqual(await accessibilityViolations(page), []);
  await choose(page, students.find(({ room }) => room === "Great Hall").id);
  assert.deepEqual(await accessibilityViolations(page), []);
});
