import { expect, SYSTEMS, test } from "./support/player.js";

const STORIES = {
  pf2e: {
    dice: [12],
    sheet: { Level: 5, Dexterity: 4, "Reflex rank": { label: "Expert" } },
    stat: "Reflex",
    bonus: "+13",
    target: 22,
    faces: [4],
    total: 17,
    reroll: { step: "Spend a hero point", face: 9, total: 22, purse: "Hero points", left: "0" },
  },
  d616: {
    dice: [3, 4, 5],
    sheet: { Rank: 2, Agility: 3 },
    stat: "Agility",
    bonus: "+3",
    target: 14,
    faces: [1, 4, 3],
    total: 11,
    reroll: { step: "Reroll left 1", face: 5, total: 15, purse: "Karma", left: "1" },
  },
  psr: {
    dice: [12],
    sheet: { Dexterity: 3, "Dexterity save": { label: "Proficient" } },
    stat: "Dexterity save",
    bonus: "+5",
    target: 15,
    faces: [6],
    total: 11,
    reroll: { step: "Reroll the 6", face: 10, total: 15 },
  },
  open4e: { dice: [12], sheet: { Dexterity: 4 }, stat: "Stealth", bonus: "+4", target: 12, faces: [7], total: 11 },
};

for (const [system, { dice, sheet, stat, bonus, target, faces, total, reroll }] of Object.entries(STORIES)) {
  test(`${SYSTEMS[system]}: from a first visit to a character that outlasts a reload`, async ({ player, page }) => {
    await player.visit(system);
    await player.fill({ Modifier: 7 });
    await player.rollReal(...dice);
    await expect(player.total).toHaveText("19");

    await player.openCharacters();
    await player.tap(`New ${SYSTEMS[system]} character`);
    await player.fill({ "Character name": "Wren", ...sheet });
    await player.tap("Done");
    await player.choose(stat);
    await player.aim(target);
    await player.rollReal(...faces);
    await player.expectResult(total, "Failure");
    if (reroll) await player.follow(reroll.step, reroll.face);
    else await expect(player.button(/Spend|Reroll/, player.result)).toHaveCount(0);

    await page.reload();
    await expect(page.getByRole("heading", { name: "Wren" })).toBeVisible();
    await player.expectStat(stat, bonus);
    await player.expectResult(reroll?.total ?? total, reroll ? "Success" : "Failure");
    if (reroll?.purse) await expect(player.counter(reroll.purse)).toHaveText(reroll.left);
    await player.roll();
    await player.expectHistory("3 rolls");
  });
}

test.describe("characters", () => {
  test("a duplicate is edited apart, and switching brings back the original", async ({ player, page }) => {
    await player.playSample();
    await player.openCharacters();
    await player.tap("Duplicate Tamsin Reed");
    await player.tap(page.getByRole("link", { name: "Edit Tamsin Reed (copy)" }));
    await player.fill({ Level: 4 });
    await player.tap("Done");
    await player.expectStat("Reflex", "+12");
    await player.openCharacters();
    await player.tap(/^Tamsin Reed Level 3/);
    await player.expectStat("Reflex", "+11");
  });

  test("undo brings back a deleted character with its hero points", async ({ player }) => {
    await player.playSample();
    await player.tap("Raise Hero points");
    await player.openCharacters();
    await player.tap("Delete Tamsin Reed");
    await expect(player.button(/^Tamsin Reed/)).toHaveCount(0);
    await player.tap("Undo");
    await player.tap(/^Tamsin Reed/);
    await expect(player.counter("Hero points")).toHaveText("2");
  });

  test("deleting the character in play keeps its rolls, and the panel still rolls", async ({ player }) => {
    await player.playSample();
    await player.roll();
    await player.openCharacters();
    await player.tap("Delete Tamsin Reed");
    await player.goTo("Sheet");
    await player.fill({ Modifier: 2 });
    await player.rollReal(10);
    await player.expectResult(12);
    await player.expectHistory("2 rolls");
  });

  test("an effect toggles, reaches only its rolls, and stacks by type", async ({ player, page }) => {
    await player.playSample();
    await player.edit();
    await player.tap("Add an effect");
    await player.fill({ Name: "Ward", Value: 2, Type: { label: "status" } });
    await player.tap("Saves", page.getByRole("group", { name: "Applies to" }));
    await player.tap("Done");
    await player.expectStat("Stealth", "+11");
    await player.toggle("Heroism");
    await player.choose("Will");
    await player.rollReal(10);
    await player.expectResult(20);
    await expect(player.result).toContainText("Heroism +1: Ward is the higher status bonus");
    await player.toggle("Ward");
    await player.expectStat("Will", "+9");
  });
});

test.describe("typed numbers", () => {
  test("signs, spaces and a real minus are ordinary", async ({ player }) => {
    await player.visit();
    for (const [typed, total] of [
      ["+7", 8],
      ["−2", -1],
      [" 7 ", 8],
    ]) {
      await player.field("Modifier").clear();
      await player.field("Modifier").pressSequentially(typed);
      await expect(player.field("Modifier")).toHaveValue(typed);
      await player.rollReal(1);
      await player.expectResult(total);
    }
  });

  test("the ± key makes a negative number, before or after the digits", async ({ player, page }) => {
    await player.visit();
    const flip = player.button("Flip the sign").first();
    await player.tap(flip);
    await expect(player.field("Modifier")).toBeFocused();
    await page.keyboard.type("3");
    await expect(player.rollButton).toContainText("−3");
    await player.tap(flip);
    await expect(player.rollButton).toContainText("+3");
  });

  test("a word gets a message, blocks the roll and loses nothing", async ({ player }) => {
    await player.visit();
    await player.aim(15);
    await player.fill({ Modifier: "abc" });
    await player.roll();
    await expect(player.field("Modifier")).toHaveAccessibleDescription(/whole number/);
    await expect(player.field("Modifier")).toHaveValue("abc");
    await player.fill({ Modifier: 5 });
    await player.rollReal(10);
    await player.expectResult(15, "Success");
    await player.expectHistory("1 roll");
  });

  test("a bad target blocks the next strike as it blocks Roll", async ({ player }) => {
    await player.playSample();
    await player.choose("Rapier");
    await player.roll();
    await player.target.fill("2o");
    await expect(player.panel.getByRole("alert")).toContainText("whole number");
    if (await player.button(/^Next strike/).isVisible()) await player.tap(/^Next strike/);
    await player.expectHistory("1 roll");
  });

  test("a word in the editor holds Done and keeps the stored value", async ({ player, page }) => {
    await player.playSample();
    await player.edit();
    await player.fill({ Level: "abc", Wisdom: 3 });
    await player.tap("Done");
    await expect(player.field("Level")).toBeFocused();
    await page.reload();
    await expect(player.field("Level")).toHaveValue("3");
    await expect(player.field("Wisdom")).toHaveValue("3");
  });
});
