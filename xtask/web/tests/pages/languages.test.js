// Both pages in other languages, on paper and on a small phone. Every word must be whole and in its
// place, and in a made-up language none may be left in Latin letters.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { PHONE } from "../../harness/browser.js";
import { writePages } from "./fixtures/exam.js";
import {
  idOf,
  koreanExam,
  koreanPeriod,
  nameOf,
  overfullExam,
  pseudoLanguage,
} from "./fixtures/languages.js";
import { brokenWords, misfits, print } from "./fixtures/paper.js";
import { writePeriod } from "./fixtures/period.js";
import { choose, fitsAcross, visit } from "./fixtures/session.js";

const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 700 } };

/** The words in Latin letters in all that the page says, whether or not it is showing. */
function latinWords(page) {
  return page.evaluate(() => {
    const copy = document.body.cloneNode(true);
    for (const script of copy.querySelectorAll("script")) script.remove();
    const labels = Array.from(copy.querySelectorAll("*")).flatMap((element) =>
      ["aria-label", "placeholder", "title", "alt"].map((name) => element.getAttribute(name)),
    );
    const texts = document.createTreeWalker(copy, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) labels.push(texts.currentNode.data);
    const text = [document.title, ...labels].join(" ").replace(/[\dA-F]{4}-[\dA-F]{4}/g, "");
    return Array.from(new Set(text.match(/[a-z]{2,}/gi)));
  });
}

for (const [tag, lang] of Object.entries({ ko: "ko", de: "de", ru: pseudoLanguage() })) {
  const write = (name, exam, flags) => writePages(`languages/${tag}-${name}`, exam, flags);
  const single = write("single", koreanExam(lang));
  const period = write("period", koreanPeriod(lang));

  async function checkWords(page) {
    assert.equal(await page.locator("html").getAttribute("lang"), tag);
    assert.deepEqual(await brokenWords(page), []);
    if (lang.words) assert.deepEqual(await latinWords(page), []);
  }

  /** Leaves a picture in `folder`, to be looked at. */
  async function checkScreen(page, folder, name) {
    await page.screenshot({ path: join(folder, `${name}.png`) });
    assert.ok(await fitsAcross(page), name);
    await checkWords(page);
  }

  async function checkPaper(page, folder, name) {
    assert.deepEqual(await misfits(page), []);
    await page.emulateMedia({ media: "print" });
    await checkWords(page);
    const sheets = await page.locator(".sheet:visible").count();
    await page.emulateMedia({ media: null });
    const { pages, smallest } = await print(page, join(folder, `${name}.pdf`), "A4");
    assert.equal(pages.length, sheets);
    assert.ok(smallest >= 7, `${smallest} pt`);
  }

  async function pickSitting(page, index) {
    await page.locator("#sitting").selectOption({ index });
    await page.locator("#section-1").waitFor();
  }

  test(`prints every kind of sheet in ${tag}`, async (t) => {
    const kinds = new Set();
    for (const { packet, folder } of [single, write("overfull", overfullExam(lang)), period]) {
      const page = await visit(t, packet);
      await page.locator('#picked-kinds [value="all"]').click();
      const checkSheets = async (name) => {
        await checkPaper(page, folder, name);
        const sheets = page.locator(".sheet");
        for (const kind of await sheets.evaluateAll((all) => all.map((own) => own.dataset.kind))) {
          kinds.add(kind);
        }
      };
      await checkSheets("packet");
      if (packet !== period.packet) continue;
      await pickSitting(page, 1);
      await checkSheets("sitting");
    }
    assert.equal(kinds.size, 11);
  });

  test(`keeps each Korean name on one line of its chart and its card in ${tag}`, async (t) => {
    const page = await visit(t, single.packet);
    for (const kind of ["chart", "desk-cards"]) {
      const lines = new Set(await page.locator(`[data-kind="${kind}"] text`).allTextContents());
      const named = single.students.filter(({ name, room }) => name && room !== "체육관");
      assert.deepEqual(
        named.filter(({ name }) => !lines.has(name)),
        [],
      );
    }
  });

  test(`has the packet's tools in ${tag} on a small phone`, async (t) => {
    const page = await visit(t, single.packet, SMALL_PHONE);
    const check = (name) => checkScreen(page, single.folder, name);
    await page.locator("#picker summary").click();
    await page.locator("#query").fill("없는사람");
    await check("picker");
    await page.locator("#query").fill("남궁");
    await check("matches");
    await choose(page, idOf(2));
    await check("chosen");
    await page.locator("#close-chosen").click();
    await page.locator("#open-roll").click();
    await page.locator("#roll-room").selectOption({ index: 1 });
    await page.locator("#roll-students input").first().check();
    await check("roll");
    await page.locator("#roll-tick-all").click();
    await check("question");

    const sittings = await visit(t, period.packet, SMALL_PHONE);
    await checkScreen(sittings, period.folder, "period");
    await pickSitting(sittings, 2);
    await checkScreen(sittings, period.folder, "sitting");
  });

  test(`looks up a seat and a timetable in ${tag} on a small phone`, async (t) => {
    for (const { studentsPage, folder } of [single, period]) {
      const page = await visit(t, studentsPage, SMALL_PHONE);
      await choose(page, "404");
      await checkScreen(page, folder, "not-found");
      await choose(page, idOf(1));
      await page.locator("#answer").waitFor();
      if (studentsPage === period.studentsPage)
        await page.locator("#timetable button").first().click();
      await checkScreen(page, folder, "answer");
    }
  });

  test(`has the lists to post in ${tag}`, async (t) => {
    const byName = write("by-name", koreanExam(lang), ["--students-by", "name"]);
    const byEnding = write("by-ending", koreanPeriod(lang), ["--id-digits", "4"]);
    for (const [{ studentsPage, folder }, query] of [
      [byName, nameOf(20)],
      [byEnding, idOf(20).slice(-4)],
    ]) {
      await checkPaper(await visit(t, studentsPage), folder, "list");
      const page = await visit(t, studentsPage, SMALL_PHONE);
      await page.locator("#show-list").click();
      await choose(page, query.slice(0, 2));
      await checkScreen(page, folder, "matches");
      await choose(page, query);
      await page.locator("#answer").waitFor();
      await checkScreen(page, folder, "answer");
    }
  });
}

test("keeps long German words whole and in sight on a small phone", async (t) => {
  const [room, course] = ["Großer Physikhörsaal", "Wahrscheinlichkeitstheorie"];
  const enrolment = ["101", "102"].flatMap((id) =>
    [course, "Analysis"].map((own) => [id, `Zimmermann, ${id}`, own]),
  );
  const tables = {
    rooms: [
      ["room", "rows", "columns"],
      [room, 4, 6],
    ],
    enrolment: [["id", "name", "course"], ...enrolment],
    timetable: [
      ["course", "date", "time", "end"],
      [course, "2027-02-01", "9:00", "11:00"],
      ["Analysis", "2027-02-02", "9:00", "11:00"],
    ],
  };
  const flags = ["--lang", "de", "--title", "Prüfungszeitraum", "--versions", "2"];
  const { packet, studentsPage, folder } = writePeriod("languages/long-words", tables, flags);
  const page = await visit(t, studentsPage, SMALL_PHONE);
  async function check(name) {
    await page.screenshot({ path: join(folder, `${name}.png`), fullPage: name !== "roll" });
    assert.deepEqual(await brokenWords(page, course.length), []);
    const widths = await page.$$eval('[data-kind="overview"] .columns > div', (all) =>
      all.map((own) => own.scrollWidth - own.clientWidth),
    );
    assert.ok(widths.every((hidden) => hidden === 0));
  }
  await choose(page, "101");
  await page.locator("#timetable button").first().click();
  await check("timetable");
  await page.goto(packet.href);
  await check("period");
  await page.locator("#sitting").selectOption({ index: 1 });
  await page.locator("#section-1").waitFor();
  await check("sitting");

  const fill = (id) => page.$eval(id, (own) => getComputedStyle(own).backgroundColor);
  assert.equal(await fill("#print"), "rgb(255, 255, 255)");
  assert.equal(await fill("#open-roll"), await fill("#roll-save"));
  await page.locator("#open-roll").click();
  await check("roll");
  const spare = await page.$eval("#roll-room", (own) => {
    const given = own.offsetWidth;
    own.style.width = "max-content";
    return given - own.offsetWidth;
  });
  assert.ok(spare >= 0);
});

test("has its scripts choose plural forms by the rules of the language", async (t) => {
  const forms =
    "[0] нет\n [one] { $count } лист\n [few] { $count } листа\n *[many] { $count } листов";
  const words = `language-tag = ru\nprint-sheets = { $count ->\n ${forms}\n }`;
  const page = await visit(t, writePages("languages/plurals", overfullExam({ words })).packet);
  const counts = [0, 1, 3, 11, 21, 200, 211, 1022];
  assert.deepEqual(
    await page.evaluate(`${JSON.stringify(counts)}.map((count) => say("print-sheets", { count }))`),
    ["нет", "1 лист", "3 листа", "11 листов", "21 лист", "200 листов", "211 листов", "1022 листа"],
  );
});
