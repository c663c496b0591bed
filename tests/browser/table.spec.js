// What every system shares at the table, played with the Pathfinder sample: Will +8, Stealth +11.

import { expect, test } from "./support/player.js";

test.beforeEach(({ player }) => player.playSample("pf2e"));

async function failWillByOne(player) {
  await player.choose("Will");
  await player.aim(20);
  await player.rollReal(11);
  await player.expectResult(19, "Failure");
}

test("a forgotten +1 takes two taps, keeps the die and is marked", async ({ player }) => {
  await failWillByOne(player);
  await player.inTaps(2, async () => {
    await player.tap("Edit");
    await player.tap("+1 status");
  });
  await player.expectResult(20, "Success");
  await player.expectDice("d20 showing 11");
  await player.expectHistory("1 roll");
  await expect(player.history).toContainText("Edited");
});

test("a target named after the roll judges it", async ({ player }) => {
  await player.choose("Will");
  await player.rollReal(11);
  await player.tap("Edit");
  await player.fill({ "Against DC": 19 });
  await player.expectResult(19, "Success");
});

test("a pending hero point outlasts a reload, and takes one tap", async ({ player, page }) => {
  await player.choose("Will");
  await player.roll();
  const total = await player.total.textContent();
  await page.reload();
  await expect(player.total).toHaveText(total);
  await player.inTaps(1, () => player.tap(/^Spend a hero point/));
  await expect(player.result.getByRole("img", { name: /^d20/ })).toHaveCount(2);
  await expect(player.counter("Hero points")).toHaveText("0");
});

test("cancelling a real reroll spends nothing", async ({ player }) => {
  await failWillByOne(player);
  await player.tap(/^Spend a hero point/);
  await player.tap("Cancel", player.pad);
  await player.expectDice("d20 showing 11");
  await expect(player.counter("Hero points")).toHaveText("1");
});

test("a copied result reads well in a chat", async ({ player, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await failWillByOne(player);
  await player.tap("Copy");
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toMatch(/^Tamsin Reed, Will: 19 against DC 20, failure.*\nDie 11, base \+8$/);
});

test("a pinned stat leads the sheet", async ({ player, page }) => {
  await player.tapOnSheet("Pin stats");
  for (const step of ["Thievery", "Done"]) await player.tap(step, player.pad);
  await page.reload();
  await expect(player.sheet.locator(".stat").first()).toContainText("Thievery");
});

test.describe("on a desktop", () => {
  test.use({ viewport: { width: 1280, height: 800 }, isMobile: false });

  test("keys set a target, roll, reroll, search and change screens", async ({ player, page }) => {
    await page.keyboard.type("t18");
    await page.keyboard.press("Enter");
    await expect(player.result).toContainText("against DC 18");
    await player.target.blur();
    await page.keyboard.press("h");
    await expect(player.counter("Hero points")).toHaveText("0");
    await page.keyboard.type("r/rapier");
    await expect(player.field("Search stats")).toHaveValue("rapier");
    await player.field("Search stats").blur();
    await page.keyboard.press("3");
    await expect(page.getByText("2 rolls", { exact: true })).toBeVisible();
  });
});

test.describe("on a small phone", () => {
  test.use({ viewport: { width: 360, height: 640 } });

  test("a strike's verdict, its damage and Roll need no scrolling", async ({ player }) => {
    await player.choose("Rapier, 2nd attack");
    await player.aim(18);
    await player.rollReal(13);
    for (const part of [player.verdict, player.button(/^Damage/, player.result), player.rollButton]) {
      await expect(part).toBeInViewport({ ratio: 0.9 });
    }
  });

  test("an edit shows its keys, and then the new verdict", async ({ player }) => {
    await player.choose("Rapier, 2nd attack");
    await player.aim(18);
    await player.rollReal(12);
    await player.tap("Edit");
    await expect(player.button("+1 status")).toBeInViewport({ ratio: 0.9 });
    await player.tap("+1 status");
    await expect(player.verdict).toBeInViewport();
  });
});
