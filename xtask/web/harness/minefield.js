// Steps through the app's Minefield part as a user takes them.

import { saved } from "./app.js";
import { press, settled } from "./exam.js";

/** @typedef {import("playwright-core").Page} Page */

/**
 * Waits until the answer to the field as it is now says `text`.
 * @param {Page} page
 * @param {string | RegExp} text
 */
export function answer(page, text) {
  // "8 cells" must not be found in an earlier "48 cells".
  const whole =
    typeof text === "string" ? new RegExp(`(?<![\\d.])${text.replaceAll(".", "\\.")}`) : text;
  return page.locator('.answer[aria-busy="false"]').getByText(whole).waitFor();
}

/**
 * Waits until the line about the cell under the pointer says `text`.
 * @param {Page} page
 * @param {string | RegExp} text
 */
export const readout = (page, text) => page.locator(".readout").getByText(text).waitFor();

/**
 * The box called `label` of the start or of a goal.
 * @param {Page} page
 * @param {string} end
 * @param {string} label
 */
export const endBox = (page, end, label) =>
  page.getByRole("group", { name: end, exact: true }).getByLabel(label, { exact: true });

/**
 * Types into the boxes of the start or of a goal.
 * @param {Page} page
 * @param {string} end
 * @param {Record<string, number>} values By the label of each box.
 */
export async function typeEnd(page, end, values) {
  for (const [label, value] of Object.entries(values)) {
    await endBox(page, end, label).fill(String(value));
    await endBox(page, end, label).blur();
  }
  await settled(page);
}

/**
 * Types a setting.
 * @param {Page} page
 * @param {string} label
 * @param {number} value
 */
export async function set(page, label, value) {
  await page.getByLabel(label).fill(String(value));
  await page.getByLabel(label).blur();
}

/**
 * The file that the button "Field" saves.
 * @param {Page} page
 */
export const fieldFile = (page) => saved(page, () => press(page, "Field"));

/**
 * What that file holds.
 * @param {Page} page
 */
export const savedField = async (page) => JSON.parse(String((await fieldFile(page)).bytes));
