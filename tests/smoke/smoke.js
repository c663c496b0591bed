// The shortest whole story, in the engines other than Chromium. Run with `scripts/test smoke`.

import assert from "node:assert/strict";
import { test } from "node:test";
import { By, until } from "selenium-webdriver";
import { serveDist } from "../browser/support/server.js";
import { BROWSERS, startBrowser } from "./drivers.js";

const PATIENCE = 30_000;

const OUTSIDE_SHELL = "not(ancestor::*[@id='shell'])";
const NAMED_ROLL = "starts-with(@aria-label, 'Roll') or not(@aria-label) and starts-with(normalize-space(), 'Roll')";
const ROLL = By.xpath(`//button[${OUTSIDE_SHELL}][${NAMED_ROLL}]`);

const shownTotal = (driver) =>
  driver.wait(
    () => driver.executeScript(() => document.querySelector("[role=status] .total, output .total")?.textContent),
    PATIENCE,
    "no total is shown",
  );

const storedRolls = (driver) =>
  driver.executeScript(() => Object.keys(localStorage).filter((key) => key.startsWith("rollcall:roll:")).length);

async function roll(driver, expectedCount) {
  await driver.wait(until.elementLocated(ROLL), PATIENCE).click();
  await driver.wait(async () => (await storedRolls(driver)) === expectedCount, PATIENCE, "the roll was not stored");
  return shownTotal(driver);
}

/** As a user would. In Firefox, WebDriver's own refresh bypasses the service worker. */
async function reload(driver) {
  const loadedAt = () => driver.executeScript(() => performance.timeOrigin);
  const before = await loadedAt();
  await driver.executeScript(() => void setTimeout(() => location.reload()));
  // A script that runs just as the page unloads fails.
  await driver.wait(async () => (await loadedAt().catch(() => before)) !== before, PATIENCE, "the page did not reload");
}

for (const browser of BROWSERS) {
  const skip = !browser.installed && `not run: it needs ${browser.needs}`;

  test(`${browser.name} starts, rolls, reloads, and opens a call offline`, { skip, timeout: 240_000 }, async (t) => {
    const server = await serveDist();
    t.after(server.stop);
    const driver = await startBrowser(browser, t);
    t.diagnostic(`version ${(await driver.getCapabilities()).getBrowserVersion()}`);

    await driver.get(server.url);
    const total = await roll(driver, 1);
    assert.match(total, /\d/);

    await reload(driver);
    assert.equal(await shownTotal(driver), total);

    const cached = () => driver.executeScript(() => navigator.serviceWorker.controller?.state === "activated");
    await driver.wait(cached, PATIENCE, "the service worker did not take over");
    await server.stop();
    // The query makes this a new page load, and one that no HTTP cache can answer.
    await driver.get(`${server.url}?from=chat#/call?system=pf2e&check=Reflex&target=25&label=Fireball`);
    await driver.wait(until.elementLocated(By.xpath("//body//*[contains(., 'Fireball')]")), PATIENCE);
    assert.match(await roll(driver, 2), /\d/);

    assert.deepEqual(await driver.findElements(By.id("boot-notices")), [], "the page reported a failure");
  });
}
