// Fills storage with copies of records that the app itself made, so that nothing here knows their format.

import { randomInt } from "node:crypto";
import { newPhone, openApp, rollButton } from "./phone.js";

const ROLL = "rollcall:roll:";
const CHARACTER = "rollcall:character:";

/**
 * A phone that has been played on for a long time.
 *
 * @param {import("./run.js").Bench} bench
 * @param {{ rolls: number, characters?: number }} counts
 */
export async function seededPhone(bench, { rolls, characters = 0 }) {
  const records = await multiply(bench, ROLL, rolls, (page) => rollButton(page).tap());
  if (characters > 0) {
    /** @param {import("@playwright/test").Page} page */
    const addSample = (page) => page.getByRole("button", { name: "Try a sample" }).tap();
    Object.assign(records, await multiply(bench, CHARACTER, characters, addSample));
  }

  const phone = await newPhone(bench.browser);
  const page = await phone.newPage();
  // Any document of the origin will do, as long as it is not the app.
  await page.goto(`${bench.url}icons/icon.svg`);
  await page.evaluate((json) => {
    for (const [key, value] of Object.entries(JSON.parse(json))) localStorage.setItem(key, value);
  }, JSON.stringify(records));
  await page.close();
  return phone;
}

/**
 * Everything stored after one action on a first visit, with the record that it made copied until there are `count`.
 *
 * @param {import("./run.js").Bench} bench
 * @param {string} prefix
 * @param {number} count
 * @param {(page: import("@playwright/test").Page) => Promise<void>} act
 */
async function multiply({ browser, url }, prefix, count, act) {
  const phone = await newPhone(browser);
  const page = await phone.newPage();
  await openApp(page, url);
  await act(page);
  await page.waitForFunction((start) => Object.keys(localStorage).some((key) => key.startsWith(start)), prefix);
  /** @type {Record<string, string>} */
  const records = await page.evaluate(() => ({ ...localStorage }));
  await phone.close();

  const made = Object.keys(records).filter((key) => key.startsWith(prefix));
  const now = Date.now();
  for (let age = made.length; age < count; age++) records[prefix + recordId(now - age * 60_000)] = records[made[0]];
  return records;
}

/** @param {number} time */
function recordId(time) {
  const random = randomInt(36 ** 7);
  return time.toString(36).padStart(9, "0") + random.toString(36).padStart(7, "0");
}
