// The fixtures stand for what is on people's phones. They never change, and every release must open them whole.

import { expect, test } from "./support/fixtures.js";
import { button, go, result, rows, section } from "./support/gm.js";
import { onSheet, openSheetTab, sheetOf } from "./support/sheet.js";
import { shownOfLinks, shownOfReplies, shownOfStore } from "./support/shown.js";
import { expectUpgraded, exportCsv, fillStorage, readFixture, restore, seed, startWith } from "./support/storage.js";

const counter = (page, name) => onSheet(page, page.getByRole("group", { name, exact: true }).locator("b"));
const stat = (page, name) => onSheet(page, button(sheetOf(page), new RegExp(`^${name}`)).first());

async function playAs(page, name) {
  await go(page, "#/characters");
  await button(page, new RegExp(`^${name}`)).click();
}

const ROLLS_1 = [
  ["", "Check", "17", ""],
  ["Tamsin Reed", "Will", "23", "Success"],
  ["Tamsin Reed", "Stealth", "15", "Success"],
  ["Tamsin Reed", "Reflex", "21", "Success"],
  ["Tamsin Reed", "Athletics", "15", "Success"],
  ["Tamsin Reed", "Rapier, 2nd attack", "17", "Success"],
  ["Tamsin Reed", "Recovery check", "12", "Success"],
  ["Captain Kiln", "Melee", "20", "Fantastic success"],
  ["Captain Kiln", "Agility vs. Agility", "15", "Success"],
  ["Odile Fenn", "Tracking with Knowledge", "18", "Success"],
  ["Brannoch Vale", "Save against Poisoned", "21", "Success"],
  ["Brannoch Vale", "Stunt with Athletics", "19", "Failure"],
  ["Brannoch Vale", "Greataxe", "26", "Critical success"],
];

async function expectVersion1(page) {
  await go(page, "#/");
  await expect(result(page)).toContainText("Tamsin Reed, Perception: 16 against DC 18, failure");
  for (const [name, value] of Object.entries({ "Hero points": "2", Dying: "1", Wounded: "1", Doomed: "1" })) {
    await expect(await counter(page, name)).toHaveText(value);
  }
  await openSheetTab(page, "Fight");
  await expect(section(page, "Pinned").last()).toContainText("Stealth");
  await expect(await stat(page, "Sailing")).toContainText("+5");
  await expect(await stat(page, "Society")).toContainText(/overridden.*\+12/);
  await playAs(page, "Captain Kiln");
  await expect(await counter(page, "Karma")).toHaveText("1");
  for (const [name, own, value] of [
    ["Odile Fenn", "Tracking", "+4"],
    ["Brannoch Vale", "Greataxe", "+7"],
    ["Ysolde Marrow", "Thievery", "+2"],
  ]) {
    await playAs(page, name);
    await expect(await stat(page, own)).toContainText(value);
  }

  await go(page, "#/dice");
  await expect(button(page, "Throw Ability score 4d6kh3")).toBeVisible();
  await go(page, "#/gm/party");
  await expect(rows(page, "Party")).toHaveText([/Bo Ørsted.*\+11 Reflex/]);
  await go(page, "#/gm");
  await expect(rows(page, "Results")).toHaveText([/Creature 1/, /Creature 2/]);
  await expect(section(page, "Kept calls")).toContainText(/Siren.*Will, DC 21/);
  await page.getByRole("link", { name: /^Pit trap/ }).click();
  await button(page, "Uncover results").click();
  await expect(rows(page, "Replies")).toHaveText([/Bo Ørsted.*Success.*25/]);

  const csv = await exportCsv(page);
  await expect(page.getByText("20 rolls", { exact: true })).toBeVisible();
  const checks = csv.map((row) => [row.Character, row.Roll, row.Total, row.Outcome.replace("hit", "success")]);
  expect(checks.slice(0, ROLLS_1.length)).toEqual(ROLLS_1);
  expect(csv[2].Marks).toBe("Void, Real dice");
  expect(csv[3]).toMatchObject({ Damage: "10", "Dice and modifiers": expect.stringContaining("Dice (4) 9") });
  expect(csv[5]).toMatchObject({ Damage: "9", Marks: "Edited, Real dice" });
  expect(csv[14]).toMatchObject({ Roll: "2d6+3 vs 10", Total: "12", Outcome: "Success" });
  expect(csv[15]).toMatchObject({ Character: "Bo Ørsted", Total: "", Marks: "Secret" });

  await go(page, "#/settings");
  await expect(button(page, "Vibrate on a roll")).toHaveAttribute("aria-pressed", "true");
  await expect(page.getByText("cannot be read")).toHaveCount(0);
}

/** Opens the app on a store that has no room for one more character. */
async function startFull(page, store) {
  await seed(page, store);
  await fillStorage(page);
  await go(page, "./");
}

test("a version-1 store opens whole with storage full", async ({ page }) => {
  await startFull(page, await readFixture("v1/store.json"));
  await expectVersion1(page);
});

test("a version-1 backup restores whole", async ({ page }) => {
  await restore(page, JSON.stringify(await readFixture("v1/backup.json")));
  await expectVersion1(page);
});

/** The defenses, pools and initiative that the other games did not have in that release. */
const NEW = [
  /^(Tenacity|Vitality|Reserves):/,
  /^\? /,
  /^\d+ (Tenacity|Fortitude|Reflex|Will|Vitality|Reserves|Ego|Logic)$/,
  /^(Fortitude|Reflex|Will) \d+$/,
  /^Initiative [+−]\d+$/,
];

/** It had Pathfinder's words in every game, and no save against Open 4E's ongoing damage. */
const inOldWords = (text) =>
  text
    .replaceAll(" ongoing ", " persistent ")
    .replace(/"(\d+) (Defense|Armor)"/g, '"$1 AC"')
    .replace(/ after its save[^"]*/g, "");

/** Conditions are listed in the order gained, which version 2 did not keep, and stats and counters by tab. */
const inOneOrder = (shown) =>
  JSON.parse(inOldWords(JSON.stringify(shown)), (key, value) =>
    ["conditions", "due", "stats", "counters", "defenses"].includes(key)
      ? value.filter((line) => !NEW.some((pattern) => pattern.test(line))).toSorted()
      : value,
  );

/** That release added Mystic Armor to the item bonus of Imre's AC, which the rules do not. */
async function shownByRelease() {
  const text = JSON.stringify(await readFixture("v2/shown.json"));
  return inOneOrder(JSON.parse(text.replaceAll('"19 AC"', '"18 AC"').replaceAll('"AC 19"', '"AC 18"')));
}

test.describe("version 2 shows what its release showed", () => {
  test.slow();

  test("of a store, once it is packed", async ({ page }) => {
    await startWith(page, await readFixture("v2/store.json"));
    await expectUpgraded(page);
    await page.reload();
    await expect(result(page)).toContainText("Perception");
    expect(inOneOrder(await shownOfStore(page))).toEqual((await shownByRelease()).store);
    await expect(page.getByText("cannot be read")).toHaveCount(0);
  });

  test("of each kind of link", async ({ page, openProfile }) => {
    const shown = await shownByRelease();
    await startWith(page, await readFixture("v2/store.json"));
    for (const [system, links] of Object.entries(await readFixture("v2/links.json"))) {
      expect(inOneOrder(await shownOfLinks(await openProfile(), links))).toEqual(shown.links[system]);
      expect(await shownOfReplies(page, links)).toEqual(shown.replies[system]);
    }
  });
});
