import { newPhone, openApp } from "../phone.js";
import { median, milliseconds } from "../statistics.js";

const REPEATS = 5;

const DISTRIBUTIONS = ["100d6", "10d10kh3", "20d20kh10", "50d10kh25", "8d6!"];

/** Within the notation's limits. The app may decline to chart one, but must not stall on it. */
const WORST_CASES = [
  "1000d6",
  "1000d10000",
  "100d100",
  "10d10000",
  "1000d20kh500",
  "100d100kh50",
  "200d6!",
  "20d10!!kh10",
  "1000d10>=8",
  "500d6rr1min3",
  "d10000*d10000",
  "d1000*d1000/d100",
  "300d20 adv",
  Array(100).fill("d100").join("+"),
  `${"(".repeat(32)}50d20${"+d20)".repeat(32)}`,
];

/** @param {import("../run.js").Bench} bench */
export async function measure({ browser, url }) {
  /**
   * @param {string} route
   * @param {string} label
   */
  const openField = async (route, label) => {
    const page = await (await newPhone(browser)).newPage();
    await openApp(page, url + route);
    return page.getByLabel(label, { exact: true });
  };

  const rows = [];
  const notation = await openField("#/dice", "Notation");
  for (const text of [...DISTRIBUTIONS, ...WORST_CASES]) {
    const name = text.length > 24 ? `${text.slice(0, 12)}… (${text.length} characters)` : text;
    rows.push([`${DISTRIBUTIONS.includes(text) ? "Distribution" : "Worst case"} ${name}`, await time(notation, text)]);
  }
  const modifier = await openField("#/call?system=d616&check=Melee&target=20&edges=5", "Modifier");
  rows.push(["d616 odds with five edges", await time(modifier, "5")]);
  return rows;
}

/**
 * @param {import("@playwright/test").Locator} field
 * @param {string} text
 */
async function time(field, text) {
  const times = [];
  for (let turn = 0; turn < REPEATS; turn++) {
    // Something else in between, or the app would see no change and do nothing.
    await field.evaluate(typeAndTime, "1");
    const { elapsed, changed } = await field.evaluate(typeAndTime, text);
    if (!changed) throw new Error(`Typing ${text} changed nothing on the page, so there is nothing to time`);
    times.push(elapsed);
  }
  return `${milliseconds(median(times))} (slowest of ${REPEATS}: ${milliseconds(Math.max(...times))})`;
}

/**
 * Times one input event, through the app's updates to the layout that follows. Runs in the page.
 *
 * @param {HTMLInputElement} input
 * @param {string} text
 */
async function typeAndTime(input, text) {
  const before = document.body.innerHTML;
  input.value = text;
  const start = performance.now();
  input.dispatchEvent(new Event("input", { bubbles: true }));
  // Leptos updates the DOM in a chain of microtasks. Waiting for a task instead would count idle time.
  for (let link = 0; link < 200; link++) await undefined;
  document.body.getBoundingClientRect();
  const elapsed = performance.now() - start;
  return { elapsed, changed: document.body.innerHTML !== before };
}
