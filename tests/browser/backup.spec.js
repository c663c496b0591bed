import { writeFile } from "node:fs/promises";
import { expect, test } from "./support/fixtures.js";
import { addSample, button, chooseStat, field, go, rename, rollFaces, spendHeroPoint } from "./support/gm.js";
import {
  backUp,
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
  const backup = await backUp(page);
  const before = await ownRecords(page);
  await wipe(page);
  await restore(page, backup);
  expect(await ownRecords(page)).toEqual(before);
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

test("a restore merges with what is here, and a second adds nothing", async ({ page, openProfile }) => {
  await play(page);
  const backup = await backUp(page);
  const other = await openProfile();
  await addSample(other, "PSR");
  await chooseStat(other, "Tracking");
  await rollFaces(other, 9);
  await restore(other, backup);
  expect(await names(other)).toEqual(["Odile Fenn", "Tamsin Reed"]);
  expect(await stored(other, "roll")).toMatchObject([{ label: "Stealth" }, { label: "Tracking" }]);
  await pickBackup(other, backup);
  await expect(preview(other)).toContainText("here already");
  await expect(button(preview(other), "Restore")).toHaveCount(0);
});

test("a reroll and its spent point win over an older copy, in either direction", async ({ page, openProfile }) => {
  await play(page);
  const older = await backUp(page);
  await go(page, "#/");
  await spendHeroPoint(page, 15);
  const newer = await backUp(page);
  await pickBackup(page, older);
  await expect(preview(page)).toContainText("here already");

  const other = await openProfile();
  await restore(other, older);
  await pickBackup(other, newer);
  await button(preview(other), "Restore").click();
  await go(other, "#/");
  await expect(other.getByRole("group", { name: "Hero points" })).toContainText("0");
  expect(await stored(other, "roll")).toMatchObject([{ total: 26 }]);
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

test("a restore cut off by full storage damages nothing, and a second finishes it", async ({ page }) => {
  const backup = await readFixture("v1/backup.json");
  await go(page, "./");
  await fillStorage(page, JSON.stringify(backup).length >> 1);
  await pickBackup(page, JSON.stringify(backup));
  await button(preview(page), "Restore").click();
  await expect(page.getByRole("alert").filter({ hasText: /full.*could not be restored/ })).toBeVisible();
  const partial = await ownRecords(page);
  expect(Object.keys(partial).length).toBeGreaterThan(0);
  expect(backup.records).toMatchObject(partial);

  await freeStorage(page);
  await page.reload();
  await restore(page, JSON.stringify(backup));
  expect(await ownRecords(page)).toEqual(backup.records);
});

const BAD_FILES = {
  empty: [() => "", /empty/],
  "cut off": [(text) => text.slice(0, -200), /cut off/],
  damaged: [(text) => text.replace('"records":', '"records";'), /damaged/],
  "holding another app's key": [(text) => text.replace('"rollcall:roll:', '"other:roll:'), /damaged/],
  "from another app": [() => '{"success":true,"build":{}}', /not a Rollcall backup/],
  "not JSON": [() => "Time,Roll\r\n", /not a Rollcall backup/],
  "from a newer version": [(text) => text.replace('"version":1', '"version":2'), /newer version/],
  "over 20 MB": [(text) => text.padEnd(20 * 1024 * 1024 + 1), /20 MB/],
};
for (const [fault, [damage, message]] of Object.entries(BAD_FILES)) {
  test(`a file that is ${fault} is refused by name`, async ({ page }, testInfo) => {
    const path = testInfo.outputPath("backup.json");
    await writeFile(path, damage(JSON.stringify(await readFixture("v1/backup.json"))));
    await go(page, "#/settings");
    await page.getByLabel("Restore from a file").setInputFiles(path);
    await expect(page.getByRole("alert")).toContainText(message);
    expect(await page.evaluate(() => localStorage.length)).toBe(0);
  });
}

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
