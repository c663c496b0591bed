// The sample has a proficiency bonus of 2, Dexterity 3 and Knowledge 2, and is proficient with lockpicks and
// a shortbow (1d6+3). Bless is a d4 on attacks and saves, Inspired a d6 once, and Ambush 2d6 damage.

import { expect, test } from "./support/player.js";

test.beforeEach(({ player }) => player.playSample("psr"));

test("any ability goes with a skill, and only the best proficiency counts", async ({ player }) => {
  await player.inTaps(3, async () => {
    await player.choose("Lockpicks");
    await player.aim(15);
    await player.roll();
  });
  await expect(player.result).toContainText("against mark 15");
  await player.openOptions();
  await player.fill({ Ability: { label: "Knowledge" } });
  await player.rollReal(10);
  await player.expectResult(14, "Failure");
  await player.openOptions();
  await player.tap("Stealth", player.panel);
  await player.rollReal(10);
  await player.expectResult(16, "Success");
});

test("Bless reaches saves but not checks", async ({ player }) => {
  await player.inTaps(1, () => player.toggle("Bless"));
  await player.choose("Dexterity save");
  await player.inTaps(3, () => player.rollReal(10, 3));
  await player.expectResult(18);
  await player.choose("Lockpicks");
  await player.rollReal(10);
  await player.expectResult(15);
});

test("the larger bonus die counts unless the player picks, and one not rolled is not spent", async ({ player }) => {
  await player.toggle("Bless");
  await player.toggle("Inspired");
  await player.choose("Shortbow");
  await expect(player.button(/^Inspired/, player.panel)).toHaveAttribute("aria-pressed", "true");
  await player.tap(/^Bless/, player.panel);
  await player.rollReal(10, 4);
  await player.expectDice("d20 showing 10", "d4 showing 4, bonus");
  await player.choose("Dexterity save");
  await player.rollReal(10, 6);
  await player.expectResult(21);
  await expect(player.button(/^Inspired/, player.sheet)).toHaveAttribute("aria-pressed", "false");
});

test("with disadvantage, the one reroll improves a die before the lower is kept", async ({ player }) => {
  await player.choose("Shortbow");
  await player.aim(15);
  await player.tap("Disadvantage");
  await player.rollReal(3, 12);
  await player.expectResult(8, "Failure");
  await player.inTaps(2, () => player.follow("Reroll left 3", 18));
  await player.expectResult(17, "Success");
  await expect(player.button(/^Reroll (left|right)/)).toHaveCount(0);
});

test("damage with advantage leaves bonus dice outside it", async ({ player }) => {
  await player.toggle("Ambush");
  await player.choose("Shortbow");
  await player.aim(15);
  await player.rollReal(10);
  await player.follow("Damage with advantage", 2, 5, 1, 4);
  await expect(player.damage).toHaveText(`${5 + 3 + 1 + 4} damage`);
  await player.tap("Reroll a die");
  await player.follow("Reroll the d6 showing 1", 6);
  await expect(player.damage).toHaveText(`${5 + 3 + 6 + 4} damage`);
});

test("naturals decide an attack only with the 5e option", async ({ player }) => {
  await player.choose("Shortbow");
  await player.target.fill("30");
  await player.rollReal(20);
  await player.expectResult(25, "Failure");
  await player.edit();
  await player.tap(/^5e attacks/);
  await player.tap("Done");
  await player.rollReal(20);
  await player.expectResult(25, "Critical hit");
  await player.target.fill("5");
  await player.rollReal(1);
  await player.expectResult(6, "Failure");
});
