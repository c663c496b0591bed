// localStorage and the files that come from it.

import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { expect } from "@playwright/test";
import { parse } from "csv-parse/sync";
import { storedRecords } from "./first-roll.js";
import { button, go } from "./gm.js";
import { ofKind, recordsIn } from "./journal.js";

export { storedRecords };

const OLDER_KEY = /^rollcall:(roll|reply|answer|combatant|event|step|ledger):/;

export const fixturePath = (name) => fileURLToPath(new URL(`../../fixtures/${name}`, import.meta.url));
export const readFixture = async (name) => JSON.parse(await readFile(fixturePath(name), "utf8"));

/** The parsed records of one kind, oldest first. */
export const stored = async (page, kind) =>
  ofKind(recordsIn(await storedRecords(page)), kind)
    .sort(([one], [other]) => (one < other ? -1 : 1))
    .map(([, record]) => record);

/** Waits until what older versions kept under keys of its own has all gone into packs. */
export async function expectUpgraded(page) {
  const older = async () => Object.keys(await storedRecords(page)).filter((key) => OLDER_KEY.test(key));
  await expect.poll(older, { timeout: 30_000 }).toEqual([]);
}

/** Leaves the app, and adds `records` to its storage. */
export async function seed(page, records) {
  const body = '<link rel="icon" href="data:,">';
  await page.route("**/blank", (request) => request.fulfill({ contentType: "text/html", body }), { times: 1 });
  await page.goto("blank");
  await page.evaluate((all) => void Object.assign(localStorage, all), records);
}

/** Starts the app afresh at `route`, with `records` added to its storage. */
export async function startWith(page, records, route = "#/") {
  await seed(page, records);
  await go(page, `./${route}`);
}

export async function wipe(page) {
  await page.evaluate(() => localStorage.clear());
  await page.reload();
}

/** Each is half the last, so some of them add up to any amount, and none is written twice. */
const BALLAST = Array.from({ length: 24 }, (_, place) => [`ballast ${place}`, 2 ** (23 - place)]);

/** Fills the origin's real quota with another app's keys, to within `spare` characters. */
export const fillStorage = (page, spare = 0) =>
  page.evaluate(
    ([ballast, room]) => {
      // The keys take room too, so they go in first.
      for (const [key] of ballast) localStorage.setItem(key, "");
      localStorage.setItem("spare", "x".repeat(room));
      for (const [key, size] of ballast) {
        try {
          localStorage.setItem(key, "x".repeat(size));
        } catch {
          // Too much: the next is half of it.
        }
      }
      localStorage.setItem("spare", "");
    },
    [BALLAST, spare],
  );

export const freeStorage = (page) =>
  page.evaluate((ballast) => {
    for (const [key] of ballast) localStorage.removeItem(key);
  }, BALLAST);

/** Rollcall's own keys, with their texts. */
export async function ownRecords(page) {
  const isRecord = ([key]) => key.startsWith("rollcall:");
  return Object.fromEntries(Object.entries(await storedRecords(page)).filter(isRecord));
}

export const blockStorage = (page) =>
  page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    });
  });

/** The text of the file that a button downloads. */
export async function downloadedBy(page, name) {
  const downloading = page.waitForEvent("download");
  await button(page, name).first().click();
  return readFile(await (await downloading).path(), "utf8");
}

export async function backUp(page) {
  await go(page, "#/settings");
  return downloadedBy(page, "Download backup");
}

/** History as an object a row, keyed by the headings. */
export async function exportCsv(page) {
  await go(page, "#/history");
  return parse(await downloadedBy(page, "Export all as CSV"), { bom: true, columns: true });
}

export async function exportMarkdown(page) {
  await go(page, "#/history");
  return downloadedBy(page, /Markdown/);
}

export const preview = (page) => page.getByRole("group", { name: "What restoring will do" });

export async function pickBackup(page, text) {
  await go(page, "#/settings");
  await page
    .getByLabel("Restore from a file")
    .setInputFiles({ name: "backup.json", mimeType: "application/json", buffer: Buffer.from(text) });
}

export async function restore(page, text) {
  await pickBackup(page, text);
  await button(preview(page), "Restore").click();
  await expect(page.getByText("Restored.")).toBeVisible();
}

/** With the trim controls open: exports, which a trim waits for, and deletes as many game sessions as they show. */
export async function exportAndTrim(page) {
  await downloadedBy(page, "Export all as CSV");
  await button(page, /^Delete \d+ old/).click();
  await expect(page.getByText("History trimmed.")).toBeVisible();
}

export async function startSession(page) {
  await go(page, "#/history");
  await button(page, "New session").click();
}
