// One short evening, in the engines other than Chromium. Run with `scripts/test smoke`.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { describe, test } from "node:test";
import { serveDist } from "../browser/support/server.js";
import { BROWSERS, startBrowser } from "./drivers.js";
import { User } from "./user.js";

const { build } = JSON.parse(await readFile(new URL("../fixtures/pathbuilder.json", import.meta.url), "utf8"));
/** Ysolde Marrow, with Will +14 and 85 hit points. */
const EXPORT = JSON.stringify({ build: { ...build, attributes: { ancestryhp: 8, classhp: 10 } } });
const RESULT = "[aria-label=Result]";
const LEFT = /68\/85/;

async function importAndFight(user) {
  await user.follow("#/import");
  await user.pickFile(/^Choose a file/, EXPORT);
  await user.tap("Add this character");
  await user.see("h1", /Ysolde Marrow/);

  await user.tap("Fight", /^Will/, "DC 25", "Real dice", "4");
  await user.see(`${RESULT} .verdict`, /^Failure$/);
  await user.tap(/^Spend a hero point/, "12");
  await user.see(`${RESULT} .verdict`, /^Success$/);

  await user.tap("Damage or heal", "1", "7", "Take damage");
  await user.see("[role=meter]", LEFT);

  await user.reload();
  await user.see(`${RESULT} .total`, /^26$/);
  await user.see("[role=meter]", LEFT);
}

async function callAndReplyOffline(user, server) {
  await user.until("the service worker", () => navigator.serviceWorker.controller?.state === "activated");
  await server.stop();
  // The query makes this a new page load, and one that no HTTP cache can answer.
  await user.driver.get(`${server.url}?from=chat#/gm`);
  await user.type("What to roll", "Will");
  await user.type(/^Target/, "20");
  await user.tap("Make the link");
  await user.follow(await user.value("Link"));
  await user.tap(/^Roll\b/);
  await user.see(`${RESULT} .verdict`, /[Ss]uccess|[Ff]ailure/);
  await user.follow(await user.value("Link"));
  await user.tap("Add to the call");
  await user.see("[aria-label=Replies]", /Ysolde Marrow/);
}

async function backUpAndRestore(user) {
  await user.tap("Settings");
  const backup = await user.download("Download backup");
  await user.driver.executeScript(() => localStorage.clear());
  await user.reload();
  await user.see("main", /for 0 rolls/);
  await user.pickFile("Restore from a file", backup);
  await user.tap("Restore");
  await user.see("main", /for 2 rolls/);
  await user.tap("Sheet");
  await user.see("[role=meter]", LEFT);
}

// Each mostly waits for its driver, so they share the time.
describe("other engines", { concurrency: true }, () => {
  for (const [place, browser] of BROWSERS.entries()) {
    const skip = !browser.installed && `not run: it needs ${browser.needs}`;

    test(`${browser.name} imports, fights, answers a call offline and restores`, {
      skip,
      timeout: 240_000,
    }, async (t) => {
      const server = await serveDist(place);
      t.after(server.stop);
      const driver = await startBrowser(browser, t);
      t.diagnostic(`version ${(await driver.getCapabilities()).getBrowserVersion()}`);
      const user = new User(driver);

      await driver.get(server.url);
      await user.find("button", /^Roll\b/);
      await importAndFight(user);
      await callAndReplyOffline(user, server);
      await backUpAndRestore(user);
      assert.equal(await driver.executeScript(() => document.getElementById("boot-notices")?.textContent ?? ""), "");
    });
  }
});
