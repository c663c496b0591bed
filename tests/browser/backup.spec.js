import { writeFile } from "node:fs/promises";
import { expect, test } from "./support/fixtures.js";
import { addSample, button, chooseStat, field, go, rename, rollFaces } from "./support/gm.js";
import { entriesIn, recordsIn } from "./support/journal.js";
import {
  backUp,
  expectUpgraded,
  exportCsv,
  exportMarkdown,
  fillStorage,
  freeStorage,
  ownRecords,
  pickBackup,
  preview,
  readFixture,
  restore,
  startWith,
  stored,
  wipe,
} from "./support/storage.js";

/** Tamsin, with a Stealth roll of 15. */
async function play(page) {
  await addSample(page);
  await chooseStat(page, "Stealth");
  await rollFaces(page, 4);
}

const names = async (page) => (await stored(page, "character")).map(({ name }) => name).sort();

test("backup, wipe, restore: every record is equal", async ({ page }) => {
  await startWith(page, await readFixture("v1/store.json"));
  await expectUpgraded(page);
  const before = await ownRecords(page);
  const backup = await backUp(page);
  await wipe(page);
  await restore(page, backup);
  const after = await ownRecords(page);
  expect(recordsIn(after)).toEqual(recordsIn(before));
  expect(entriesIn(after)).toEqual(entriesIn(before));
});

test("a restore says what it will do, and Cancel does nothing", async ({ page }) => {
  await play(page);
  await rollFaces(page, 5);
  const backup = await backUp(page);
  await wipe(page);
  await pickBackup(page, backup);
  await expect(preview(page)).toContainText(/Add 1 character.*Add 2 rolls/);
  await button(preview(page), "Cancel").click();
  await expect(preview(page)).toHaveCount(0);
  expect(await ownRecords(page)).toEqual({});
});

for (const [choice, expected] of [
  [undefined, ["Renamed", "Tamsin Reed (from backup)"]],
  ["Use the backup's", ["Tamsin Reed"]],
]) {
  test(`a character that differs: ${choice ?? "both are kept unless the user chooses"}`, async ({ page }) => {
    await addSample(page);
    const backup = await backUp(page);
    await rename(page, "Renamed");
    await pickBackup(page, backup);
    await expect(preview(page)).toContainText(/Different.*Tamsin Reed/);
    if (choice) await button(preview(page), choice).click();
    await button(preview(page), "Restore").click();
    expect(await names(page)).toEqual(expected);
  });
}

for (const keepsOwn of [false, true]) {
  test(`the backup's settings ${keepsOwn ? "can be left out" : "come back"}`, async ({ page }) => {
    await addSample(page);
    await go(page, "#/settings");
    await button(page, "Dark").click();
    const backup = await backUp(page);
    await wipe(page);
    await button(page, "Light").click();
    await pickBackup(page, backup);
    await expect(preview(page)).toContainText("The backup's settings come back.");
    if (keepsOwn) await button(preview(page), "Keep this device's settings").click();
    await button(preview(page), "Restore").click();
    await expect(page.getByText("Restored.")).toBeVisible();
    await expect(page.locator("html")).toHaveAttribute("data-theme", keepsOwn ? "light" : "dark");
  });
}

test("a second tab on History keeps up with a restore of 10,000 rolls", async ({ page, openTab }) => {
  test.slow();
  await play(page);
  const roll = JSON.stringify({ ...(await stored(page, "roll"))[0], v: 2 });
  const id = (index) => `${(1_700_000_000_000 + index).toString(36).padStart(9, "0")}0000000`;
  const records = Object.fromEntries(
    Array.from({ length: 10_000 }, (_, index) => [`rollcall:roll:${id(index)}`, roll]),
  );
  const other = await openTab("#/history");
  await expect(other.getByText("1 roll", { exact: true })).toBeVisible();
  await pickBackup(page, JSON.stringify({ app: "rollcall", version: 2, saved: 1, records }));
  await expect(preview(page)).toContainText("Add 10,000 rolls", { timeout: 60_000 });

  const timeOf = async (tab, text) => {
    const isShown = (words) => document.body.textContent.includes(words) && Date.now();
    return (await tab.waitForFunction(isShown, text, { polling: 20 })).jsonValue();
  };
  const began = Date.now();
  const [restored, shown] = await Promise.all([
    timeOf(page, "Restored."),
    timeOf(other, "10,001 rolls"),
    button(preview(page), "Restore").dispatchEvent("click"),
  ]);
  test.info().annotations.push({ type: "ms", description: `restored ${restored - began}, shown ${shown - began}` });
  expect(shown - began).toBeLessThanOrEqual(2 * (restored - began));
  await expect(other.locator(".luck")).toContainText("10,001 throws of a d20", { timeout: 60_000 });
});

test.describe("on an iPhone", () => {
  test.use({ userAgent: "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15" });

  test("Settings shows how to install, and hides what the browser lacks", async ({ page }) => {
    await page.addInitScript(() => {
      delete Navigator.prototype.vibrate;
      delete Navigator.prototype.wakeLock;
    });
    await go(page, "#/settings");
    await expect(page.getByText("tap Share, then Add to Home Screen")).toBeVisible();
    await expect(button(page, /^(Vibrate|Keep the screen|Keyboard)/)).toHaveText(["Keyboard shortcuts"]);
  });

  test("the installed app does not say how to install, and says when the screen can stay on", async ({ page }) => {
    await page.addInitScript(() => Object.assign(navigator, { standalone: true }));
    await go(page, "#/settings");
    await expect(page.getByText("Rollcall is installed, and works offline.")).toBeVisible();
    await expect(page.getByText("Add to Home Screen")).toHaveCount(0);
    await expect(page.getByText("only from iOS 18.4")).toBeVisible();
  });

  test("the installed app shares a backup, which counts only if the sheet was not closed", async ({ page }) => {
    await page.addInitScript(() => {
      navigator.standalone = true;
      navigator.share = async ({ files: [file] }) => {
        if (!window.acceptsShare) throw new DOMException("Share canceled", "AbortError");
        window.shared = { name: file.name, ...JSON.parse(await file.text()) };
      };
    });
    await go(page, "#/settings");
    await button(page, "Download backup").click();
    await expect(page.getByText("No backup was made")).toBeVisible();
    await expect(page.getByText("Last backup: never")).toBeVisible();

    await page.evaluate(() => Object.assign(window, { acceptsShare: true }).acceptsShare);
    await button(page, "Download backup").click();
    await expect(page.getByText(/^Last backup: .*\d{4}/)).toBeVisible();
    expect(await page.evaluate(() => window.shared)).toMatchObject({
      name: expect.stringMatching(/^rollcall-backup/),
      app: "rollcall",
    });
  });
});

test("a restore with no room for the characters says so, and a second finishes it", async ({ page }) => {
  const backup = await readFixture("v1/backup.json");
  await go(page, "./");
  await fillStorage(page, 3000);
  await pickBackup(page, JSON.stringify(backup));
  await button(preview(page), "Restore").click();
  const alert = page.getByRole("alert").filter({ hasText: "could not be restored" });
  await expect(alert).toContainText(/^Storage is full.*records of characters, foes or fights and \d game session/);
  const partial = recordsIn(await ownRecords(page));
  expect(Object.keys(partial).length).toBeGreaterThan(0);
  expect(recordsIn(backup.records)).toMatchObject(partial);

  await freeStorage(page);
  await page.reload();
  await restore(page, JSON.stringify(backup));
  const lasting = Object.entries(recordsIn(backup.records)).filter(([key]) => !key.includes(":ledger:"));
  expect(recordsIn(await ownRecords(page))).toEqual(Object.fromEntries(lasting));
});

const BAD_FILES = {
  empty: [() => "", /empty/],
  "cut off": [(text) => text.slice(0, -200), /cut off/],
  damaged: [(text) => text.replace('"records":', '"records";'), /damaged/],
  "holding another app's key": [(text) => text.replace('"rollcall:roll:', '"other:roll:'), /damaged/],
  "from another app": [() => '{"success":true,"build":{}}', /not a Rollcall backup/],
  "not JSON": [() => "Time,Roll\r\n", /not a Rollcall backup/],
  "from a newer version": [(text) => text.replace('"version":1', '"version":4'), /newer version/],
  "saved again as Latin-1": [(text) => Buffer.from(text, "latin1"), /not UTF-8.*Latin-1/],
  "over 20 MB": [(text) => text.padEnd(20 * 1024 * 1024 + 1), /20 MB/],
};
test("each bad file is refused by name", async ({ page }, testInfo) => {
  await go(page, "#/settings");
  for (const [fault, [damage, message]] of Object.entries(BAD_FILES)) {
    const path = testInfo.outputPath(`${fault}.json`);
    await writeFile(path, damage(JSON.stringify(await readFixture("v1/backup.json"))));
    await page.getByLabel("Restore from a file").setInputFiles(path);
    await expect(page.getByRole("alert"), fault).toContainText(message);
    expect(await page.evaluate(() => localStorage.length)).toBe(0);
    await go(page, "#/dice");
    await go(page, "#/settings");
    await expect(page.getByRole("alert")).toHaveCount(0);
  }
});

test("in the CSV a user's text is never a formula, and numbers stay numbers", async ({ page }) => {
  await play(page);
  const formulas = ['=HYPERLINK("x","y")', "+1+1", "-2+3", "@SUM(A1)"];
  for (const name of formulas) {
    await rename(page, name);
    await button(page, /^Roll/).click();
  }
  await go(page, `#/call?system=psr&check=Luck&target=5&label=${encodeURIComponent("=1+1")}`);
  await field(page, "Modifier").fill("-9");
  await rollFaces(page, 2);

  const csv = await exportCsv(page);
  expect(csv[0]).toMatchObject({ Character: "Tamsin Reed", Roll: "Stealth", System: "Pathfinder 2e", Total: "15" });
  expect(csv.slice(1, -1).map((row) => row.Character)).toEqual(formulas.map((name) => `'${name}`));
  expect(csv.at(-1)).toMatchObject({ Roll: "'=1+1: Luck", Target: "5", Total: "-7", Outcome: "Failure" });
});

test("the CSV names the first session, has a typed roll's target, and no damage for a miss", async ({ page }) => {
  await go(page, "#/dice");
  await field(page, "Notation").fill("2d6+3 vs 10");
  await rollFaces(page, 4, 5);
  await addSample(page, "Marvel d616");
  await chooseStat(page, "Melee");
  await page.getByRole("textbox", { name: /^Target/ }).fill("30");
  await rollFaces(page, 2, 3, 2);
  const [typed, miss] = await exportCsv(page);
  expect(typed).toMatchObject({ Target: "10", Total: "12", Session: expect.stringMatching(/^\d{4}-/) });
  expect(miss).toMatchObject({ Outcome: "Failure", Damage: "", Session: typed.Time });
});

test("Markdown holds one game session, with markup escaped", async ({ page }) => {
  await play(page);
  await go(page, "#/history");
  await button(page, "New session").click();
  await rename(page, "*Tam* <b>");
  await chooseStat(page, "Will");
  await rollFaces(page, 10);
  expect((await exportMarkdown(page)).trim().split("\n")).toEqual([
    expect.stringMatching(/^# Session of /),
    "",
    expect.stringContaining(String.raw`** \*Tam\* \<b\>, Will: 18 (real dice). Die 10, base +8`),
  ]);
});
