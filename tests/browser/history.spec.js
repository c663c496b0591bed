import { expect, test } from "./support/player.js";

/** Real dice: Will succeeds with 23 and fails with 11, each at even odds. Then the app rolls Stealth. */
test.beforeEach(async ({ player }) => {
  await player.playSample();
  await player.choose("Will");
  await player.aim(19);
  await player.rollReal(15);
  await player.rollReal(3);
  await player.choose("Stealth");
  await player.roll();
  await player.goTo("History");
});

test("luck counts real dice apart, against what was expected", async ({ player, page }) => {
  await expect(player.history).toHaveCount(3);
  for (const folded of await page.getByRole("button", { name: /^Luck/, expanded: false }).all())
    await player.tap(folded);
  const source = (name) => page.locator(".luck .item").filter({ has: page.getByRole("heading", { name }) });
  await expect(source("Real dice")).toContainText("1 of 2 checks succeeded before rerolls, against 1 expected");
  await expect(source("Real dice").getByRole("img")).toHaveAccessibleName(/ 2: 0, 3: 1, .* 15: 1, /);
  await expect(source("The app's dice")).toContainText("1 throw of a d20");
});

test("filters narrow the list by words and by outcome, and a row opens to its dice", async ({ player }) => {
  const totals = player.history.locator(".sum");
  await player.fill({ "Character or stat": "will" });
  await expect(totals).toHaveText(["11", "23"]);
  await player.fill({ Show: { label: "Successes" } });
  await expect(totals).toHaveText(["23"]);
  await player.tap(/Will/, player.history);
  await expect(player.history.getByRole("img", { name: "d20 showing 15" })).toBeVisible();
});
