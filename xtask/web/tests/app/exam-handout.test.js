// The last step: whom to tell, and what is asked before paperwork is saved.

import assert from "node:assert/strict";
import { appTests, saved } from "../../harness/app.js";
import { dialogText, exam, openExam, press, room, step } from "../../harness/exam.js";

const test = appTests();

test("names those whom the students' page leaves out", async ({ page }) => {
  const rooms = [room("hall", 1, 3), { ...room("quiet", 1, 1), private: true }];
  const seated = exam(rooms, ["Ann/hall/A1", "Cyrus/hall/A3", "Bo/quiet/A1"]);
  seated.roster.rows[1][0] = "";
  await openExam(page, seated);
  await step(page, "Hand out");
  const card = page.getByRole("region", { name: "Not on the students’ page" });
  assert.equal(await card.getByRole("listitem").innerText(), "Bo (1003) on A1 in quiet");
  await page.getByText(/leaves out 1 student with no ID.*Cyrus/).waitFor();
  const { bytes } = await saved(page, () => press(page, "Save the students’ page"));
  assert.doesNotMatch(bytes.toString(), /quiet|Cyrus|"1001"/);
});

test("asks before it saves paperwork for a seating that is not ready", async ({ page }) => {
  await openExam(page, exam([room("hall", 1, 3)], ["Ann/hall/A1", "Ann/hall/A2"]));
  await step(page, "Hand out");
  await press(page, "Save the packet");
  assert.match(await dialogText(page, "The seating is not ready"), /1 problem/);
  const { name } = await saved(page, () => press(page, "Save it as it is"));
  assert.equal(name, "exam-packet.html");
});

test("the search tells namesakes apart by their IDs", async ({ page }) => {
  await openExam(page, exam([room("hall", 1, 3)], ["Min Park/hall/A1", "Min Park/hall/A3"]));
  await step(page, "Seats");
  await page.getByLabel("Find a student or a seat").fill("park");
  await page.getByRole("button", { name: /Min Park 1001.*A1/ }).waitFor();
  await page.getByRole("button", { name: /Min Park 1002.*A3/ }).waitFor();
});
