// The sample has a greataxe (+7, 1d12+4, critical on 19), Athletics +7, Endurance +6 and a Resolve save of +5,
// with class bonuses to saves of +2, and +5 against charm.

import { expect, test } from "./support/player.js";

test.beforeEach(({ player }) => player.playSample("open4e"));

test("an attack hits for its damage, and is critical in its range only above the difficulty", async ({ player }) => {
  await player.inTaps(3, async () => {
    await player.choose("Greataxe");
    await player.aim(18);
    await player.roll();
  });
  await player.inTaps(2, () => player.rollReal(11));
  await player.expectResult(18, "Success");
  await expect(player.result).toContainText("Barely");
  await player.inTaps(2, () => player.follow("Damage", 9));
  await expect(player.damage).toHaveText("13 damage");
  await player.rollReal(19);
  await player.expectResult(26, "Critical hit");
  await player.inTaps(1, () => player.follow("Critical damage"));
  await expect(player.damage).toHaveText("16 damage");
  await player.target.fill("26");
  await player.rollReal(19);
  await player.expectResult(26, "Success");
});

test("a critical failure brings its reminder", async ({ player }) => {
  await player.choose("Javelin");
  await player.rollReal(1);
  await player.expectResult(8, "Critical failure");
  await expect(player.result).toContainText("advantage until the end of your next turn");
});

test("a conditional bonus competes only while it is on", async ({ player }) => {
  await player.choose("Resolve");
  await expect(player.target).toHaveValue("10");
  await player.rollReal(2);
  await player.expectResult(9, "Failure");
  await player.inTaps(1, () => player.toggle("Against charm"));
  await player.rollReal(2);
  await player.expectResult(12, "Success");
  await expect(player.result).toContainText("Stubborn +2: Against charm is the higher class bonus");
});

test("creativity eases a stunt's difficulty or adds to its check", async ({ player }) => {
  await player.choose("Athletics");
  await player.tap("Stunt");
  await player.aim(20);
  await player.openOptions();
  await player.fill({ Creativity: { label: "1 step easier" } });
  await player.rollReal(9);
  await player.expectResult(16, "Success");
  await expect(player.result).toContainText(/stunt.*against difficulty 15/i);
  await player.openOptions();
  await player.fill({ Creativity: { label: "Check +2" } });
  await player.rollReal(9);
  await player.expectResult(18, "Failure");
});

test("a saving throw ends an ongoing condition, and a void brings it back", async ({ player }) => {
  const save = player.button(/Poisoned.*difficulty 15/, player.sheet);
  await player.toggle("Poisoned");
  await player.tap(save);
  await player.rollReal(6);
  await player.expectResult(14, "Failure");
  await player.rollReal(7);
  await expect(player.result).toContainText("Poisoned ends");
  await expect(save).toHaveCount(0);
  await player.voidRoll();
  await expect(save).toBeVisible();
});
