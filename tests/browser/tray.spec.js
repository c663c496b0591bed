import { expect, test } from "./support/player.js";

test.beforeEach(({ page }) => page.goto("#/dice"));

async function rollTyped(player, notation, ...faces) {
  await player.fill({ Notation: notation });
  await player.rollReal(...faces);
}

test("the keypad builds a roll that goes to history", async ({ player }) => {
  for (const key of ["d6", "d6", "+", "3", "4", "Delete the last character"]) await player.tap(key);
  await expect(player.field("Notation")).toHaveValue("2d6+3");
  await player.roll();
  const dice = player.result.getByRole("img", { name: /^d6/ });
  await expect(dice).toHaveCount(2);
  const [first, second] = (await dice.allTextContents()).map(Number);
  await player.expectResult(first + second + 3);
  await player.tap("Clear");
  await expect(player.field("Notation")).toHaveValue("");
  await player.expectHistory("1 roll");
});

test("notation is read in words as it is typed", async ({ player }) => {
  await player.field("Notation").pressSequentially("/r 4D6kh3");
  await expect(player.field("Notation")).toHaveAccessibleDescription("4 six-sided dice, keep the highest 3");
});

test("a pasted attack rolls to hit, and then its damage with every part shown", async ({ player, page }) => {
  await rollTyped(
    player,
    "Bite. Melee Weapon Attack: +5 to hit, reach 5 ft. Hit: 13 (2d8 + 4) piercing damage plus 7 (2d6) fire damage.",
    12,
  );
  await player.expectResult(17);
  await player.tap("Damage with real dice");
  await player.enter(3, 5, 1, 2);
  await player.expectResult(15);
  await expect(page.locator(".working")).toContainText("+ 4");
});

test("an error marks its place and rolls nothing", async ({ player, page }) => {
  await player.fill({ Notation: "1d20+@str" });
  await expect(page.getByRole("alert").locator("mark")).toHaveText("@str");
  await player.fill({ Notation: "2d6>=7" });
  await expect(page.getByRole("alert")).toContainText("vs 7");
  await player.roll();
  await expect(player.field("Notation")).toHaveValue("2d6>=7");
  await player.expectHistory("0 rolls");
});

test("every die is shown with what happened to it", async ({ player }) => {
  await rollTyped(player, "3d6kh2", 5, 1, 3);
  await player.expectDice("d6 showing 5", "d6 showing 1, dropped", "d6 showing 3");
  await player.expectResult(8);
  await rollTyped(player, "1d4!+1d8r1", 4, 2, 1, 7);
  await player.expectDice("d4 showing 4, exploded", "d4 showing 2, extra", "d8 showing 1, rerolled", "d8 showing 7");
  await player.expectResult(13);
});

test("d100 is two d10s, tens first, and two zeros are 100", async ({ player }) => {
  await player.tap("d100");
  await player.rollReal(90, 3);
  await player.expectResult(93);
  await player.rollReal("00", 0);
  await player.expectResult(100);
});

test("advantage rolls the whole set twice", async ({ player }) => {
  await player.fill({ Notation: "2d6+1" });
  await player.tap("Adv, advantage");
  await player.rollReal(6, 1, 4, 4);
  await player.expectResult(9);
  await expect(player.result).toContainText("8 not kept");
});

test("one die is rerolled once, and the higher face stands", async ({ player }) => {
  await rollTyped(player, "2d6", 2, 5);
  await player.tap("Reroll a die");
  await player.follow("Reroll the d6 showing 2", 4);
  await player.expectResult(9);
  await expect(player.button(/^Reroll the/)).toHaveText([/5/]);
  await player.follow("Reroll the d6 showing 5", 1);
  await player.expectResult(9);
});

test("a mistyped real die can be taken back", async ({ player }) => {
  await player.fill({ Notation: "2d6 vs 7" });
  await player.inTaps(1, () => player.tap("Real dice"));
  await player.tap("1", player.pad);
  await player.tap("Back one die");
  await player.enter(4, 3);
  await player.expectResult(7, "Success");
});

test("a saved roll outlasts a reload and takes one tap", async ({ player, page }) => {
  await player.fill({ Notation: "6d6" });
  await player.tap("Save this roll");
  await player.fill({ Name: "Fireball" });
  await player.tap("Save");
  await player.tap("Clear");
  await page.reload();
  await player.inTaps(1, () => player.tap(/^Throw Fireball/));
  await expect(player.result).toContainText("Fireball");
  await expect(player.result.getByRole("img", { name: /^d6/ })).toHaveCount(6);
  await player.tap("Delete Fireball");
  await expect(player.button(/^Throw/)).toHaveCount(0);
});

test("the chart gives the mean, and the chances of the rolled total", async ({ player, page }) => {
  await rollTyped(player, "2d6", 6, 4);
  const table = page.getByRole("region", { name: "Table" });
  await expect(table).toContainText("Mean 7, from 2 to 12. You rolled 10: 8% exactly, 17% at least.");
  const bars = table.getByRole("img", { name: /^Chances of the totals/ }).locator(".marked");
  const exactly = await bars.getAttribute("d");
  await player.tap("At least");
  await expect(bars).not.toHaveAttribute("d", exactly);
});

test("an empty tray offers examples that roll in one tap", async ({ player, page }) => {
  const examples = player.button(/^Try /);
  await player.inTaps(1, () => player.tap(/^Try 4d6kh3/));
  await expect(player.result.getByRole("img", { name: /^d6/ })).toHaveCount(4);
  await expect(page.getByRole("img", { name: /^Chances of the totals/ })).toBeVisible();
  await expect(examples).toHaveCount(0);
});

test("the text outlasts a visit to another tab, and after a reload is the last roll's", async ({ player, page }) => {
  await rollTyped(player, "1d8+2", 5);
  await player.fill({ Notation: "3d4" });
  await player.goTo("History");
  await player.goTo("Dice");
  await expect(player.field("Notation")).toHaveValue("3d4");
  await page.reload();
  await expect(player.field("Notation")).toHaveValue("1d8+2");
});

for (const [width, height] of [
  [390, 844],
  [844, 390],
  [1280, 800],
]) {
  test(`at ${width} by ${height} the keys stay put as the reading grows`, async ({ player, page }) => {
    await page.setViewportSize({ width, height });
    const keys = ["d6", "Delete the last character", "Roll"];
    const places = () => Promise.all(keys.map((key) => player.button(key).boundingBox()));
    const before = await places();
    await player.fill({ Notation: "4d6r1kh3+2d8!+3d10kl1+1d12r2+5d4kh2+2d20kl1+7 vs 15" });
    await expect(player.field("Notation")).toHaveAccessibleDescription(/.{150}/);
    expect(await places()).toEqual(before);
  });
}
