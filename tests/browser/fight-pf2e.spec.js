// The sample is a level 3 rogue: Perception +8, Fortitude +6, Reflex +11, Athletics +7 with Assurance,
// a +1 rapier (+10, 1d6+2, deadly d8) and an agile dagger (+9, 1d4+2).

import { expect, test } from "./support/player.js";

test.beforeEach(({ player }) => player.playSample("pf2e"));

test("a stat takes two taps, a target three, and rolling again one", async ({ player }) => {
  await player.inTaps(2, async () => {
    await player.choose("Stealth");
    await player.roll();
  });
  await player.tap("Outcome by DC");
  await expect(player.bands.first()).toBeVisible();
  await player.inTaps(3, async () => {
    await player.choose("Reflex");
    await player.aim(20);
    await player.roll();
  });
  await expect(player.result).toContainText("against DC 20");
  await player.inTaps(1, () => player.roll());
  await expect(player.result).toContainText("against DC 20");
  await player.expectHistory("3 rolls");
});

test("a round of strikes takes the multiple attack penalty and remembers the AC", async ({ player }) => {
  await player.choose("Rapier");
  await player.aim(18);
  await player.inTaps(2, () => player.rollReal(9));
  await player.expectResult(19, "Success");
  await player.inTaps(2, () => player.follow("Damage", 5));
  await expect(player.damage).toHaveText("7 damage");
  await player.inTaps(2, () => player.follow("Next strike", 12));
  await player.expectResult(17, "Failure");
  await player.follow("Next strike", 8);
  await player.expectResult(8, "Critical failure");

  await player.choose("Reflex");
  await expect(player.target).toHaveValue("");
  await player.expectStat("Dagger, 3rd attack", "+1");
  await player.choose("Dagger, 2nd attack");
  await player.rollReal(13);
  await player.expectResult(18, "Success");
});

test("conditions reach the right totals, and End turn lowers frightened", async ({ player }) => {
  await player.inTaps(3, () => player.gain("Frightened", "Frightened 2"));
  await player.toggle("Clumsy");
  await player.toggle("Prone");
  await player.expectStat("Reflex", "+9");
  await player.expectStat("Rapier", "+6");
  await player.tap("End turn");
  await player.expectStat("Will", "+7");
  await player.tap("End turn");
  await player.expectStat("Will", "+8");
  await player.expectStat("Reflex", "+10");
});

test("a basic save shows the damage taken, and a hero point's worse die stands", async ({ player }) => {
  await player.choose("Reflex");
  await player.aim(22);
  await player.fill({ "Basic save damage": 21 });
  await player.rollReal(11);
  await expect(player.damage).toHaveText("Takes 10 damage");
  await player.tap("Raise Hero points");
  await player.inTaps(2, () => player.follow("Spend a hero point", 1));
  await player.expectResult(12, "Critical failure");
  await player.expectDice("d20 showing 11, out", "d20 showing 1, reroll");
  await expect(player.damage).toHaveText("Takes 42 damage");
  await expect(player.counter("Hero points")).toHaveText("1");
  await expect(player.button(/^Spend a hero point/)).toHaveCount(0);
});

test.describe("dying", () => {
  test("a hero point corrects a failed recovery check, and a void takes back both", async ({ player }) => {
    await player.tapOnSheet("Dropped by a critical");
    await player.tap("Recovery check, DC 12");
    await player.rollReal(11);
    await player.expectCounter("Dying", "3");
    await player.follow("Spend a hero point", 12);
    await player.expectResult(12, "Success");
    await player.expectCounter("Dying", "1");
    await player.voidRoll();
    await player.expectCounter("Dying", "2");
    await expect(player.counter("Hero points")).toHaveText("1");
  });
});
