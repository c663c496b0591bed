// What follows from a roll stays right when the roll, its target or its sheet changes afterwards.

import { expect, test } from "./support/player.js";

test("a target and damage reduction named after an attack both count", async ({ player }) => {
  await player.playSample("d616");
  await player.choose("Melee attack");
  await player.rollReal(5, 5, 5);
  await player.target.fill("12");
  await player.fill({ "Damage reduction": 2 });
  await player.tap("Judge the last 19 against TN 12");
  await player.expectResult(19, "Success");
  await expect(player.damage).toHaveText("14 damage");
});

test("with no AC, rolled damage can still be made critical", async ({ player }) => {
  await player.playSample();
  await player.choose("Dagger");
  await player.rollReal(8);
  await player.follow("Damage", 3);
  await player.follow("Critical damage", 3);
  await expect(player.damage).toHaveText("10 damage");
});

test("undoing a removal keeps a later edit", async ({ player }) => {
  await player.playSample();
  await player.edit();
  await player.tap(/^Sneak attack/);
  await player.tap("Remove");
  await expect(player.button("Undo")).toBeVisible();
  await player.fill({ "Character name": "Tam" });
  await player.tap("Undo");
  await player.page.reload();
  await expect(player.button(/^Sneak attack/)).toBeVisible();
  await expect(player.page.getByLabel("Character name")).toHaveValue("Tam");
});

test("a half-typed modifier that is out of sight does not block the roll", async ({ player }) => {
  await player.visit();
  await player.openOptions();
  await player.tap("+1 status");
  await player.fill({ Value: "" });
  await player.openOptions();
  await player.rollReal(10);
  await player.expectResult(11);
});

test("a cancelled next strike with real dice leaves the attack penalty as it was", async ({ player }) => {
  await player.playSample("pf2e");
  await player.choose("Rapier");
  await player.rollReal(10);
  await player.tap(/^Next strike/);
  await player.tap("Cancel");
  await player.follow("Next strike", 10);
  await player.expectResult(15);
});

test("rolling again reads none of history", async ({ player, page }) => {
  await page.addInitScript(() => {
    localStorage.setItem("another-app", "");
    const { getItem } = Storage.prototype;
    window.keysRead = [];
    Storage.prototype.getItem = function (key) {
      const text = getItem.call(this, key);
      if (text !== null) window.keysRead.push(key);
      return text;
    };
  });
  await player.playSample("pf2e");
  await player.choose("Reflex");
  await player.aim(20);
  for (const _ of [1, 2, 3, 4, 5]) await player.roll();
  await expect(player.total).toBeVisible();
  // Soon after start-up the app reads every key to see how full storage is, which is no cost of a roll.
  await expect.poll(() => page.evaluate(() => window.keysRead)).toContain("another-app");
  await page.evaluate(() => window.keysRead.splice(0));
  await player.roll();
  await expect(player.total).toBeVisible();
  const kinds = (await page.evaluate(() => [...new Set(window.keysRead)])).map((key) => key.split(":")[1]);
  // A command checks that its sheet is as it was, and that no other tab has packed the oldest entry.
  const lasting = kinds.filter((kind) => ["character", "roll", "entry", "pack", "standing"].includes(kind));
  expect(lasting.toSorted()).toEqual(["character", "entry"]);
});

test("a screen can be left while a field holds bad text", async ({ player }) => {
  await player.playSample();
  await player.edit();
  await player.fill({ Level: "x" });
  await expect(player.field("Level")).toHaveAttribute("aria-invalid", "true");
  await player.expectHistory("0 rolls");
});

test("a forgotten trouble rerolls the best die of a finished roll", async ({ player }) => {
  await player.playSample("d616");
  await player.choose("Agility");
  await player.rollReal(6, 3, 2);
  await player.tap("Edit");
  await player.tap("Raise Troubles", player.result);
  await player.enter(1);
  await player.expectResult(9);
});
