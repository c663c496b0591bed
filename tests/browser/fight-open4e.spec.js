// The sample has a greataxe (+7, 1d12+4, critical on 19), Athletics +7, Endurance +6 and a Resolve save of +5,
// with class bonuses to saves of +2, and +5 against charm.

import { expect, test } from "./support/encounter.js";
import { readFixture, startWith } from "./support/storage.js";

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

test("a new character's power fells a typed foe, and dying ends in an extended rest", async ({ player, gm }) => {
  await player.create("open4e", "Hale", { Constitution: 2, "Armor bonus": 3, "Maximum hit points": 30 });
  await player.tap("Add a power");
  await player.tap("Daily");
  await player.fill({
    "Power name": "Storm",
    Check: { label: "A bonus of its own" },
    "Attack bonus": 5,
    "Its dice": "2d6",
  });
  await player.tap("Done");
  await expect(player.state).toContainText(/13\s*Armor.*12\s*Fort/);
  await player.pick("Storm");
  await player.rollReal(12);
  await player.follow("Damage", 4, 5);
  await expect(player.damage).toHaveText("9 damage");

  await gm.meet("open4e", "Thug", { "Foe name": "Thug", "Hit points": 9 });
  await gm.type(9);
  await gm.tap("Take damage");
  await expect(gm.row("Thug")).toContainText("Out of the fight");

  await player.goTo("Sheet");
  await player.apply(25, "Take damage");
  await expect(player.state).toContainText("Bloodied");
  await player.apply(25, "Take damage");
  await expect(player.state).toContainText(/5\s*Vitality/);
  await player.tap("With real dice: Save against Dying");
  await player.enter(15);
  await expect(player.state).not.toContainText("Dying");
  await player.tap("Damage or heal");
  await player.tap(/^Spend a reserve: heal 8/);
  await player.expectLeft(8);
  await player.tap("Cancel");
  await player.rest("Extended rest");
  await player.expectLeft(30);
  await expect(player.state).toContainText(/6\s*Vitality/);
});

test("an older sheet is asked once for its level and armor", async ({ player, page }) => {
  await startWith(page, await readFixture("v1/store.json"), "#/characters");
  await player.tap(/^Brannoch Vale Training/);
  await player.tap(/^\?\s*Armor/, player.state);
  await player.fill({ "Armor bonus": 2 }, player.pad);
  await player.tap("Save");
  await page.reload();
  await expect(player.state).toContainText(/13\s*Armor/);
  await player.expectStat("Greataxe", "+7");
});
