import { caster, focus, play } from "./support/caster.js";
import { expect, test } from "./support/player.js";

/** The tap on a line of the sheet, and the tap on Roll. */
const use = (player, name) =>
  player.inTaps(2, async () => {
    await player.pick(name);
    await player.roll();
  });

test("three rounds of a prepared cleric", async ({ player }) => {
  const lists = [["Divine Lance"], ["Bless"], [], ["Heroism"]];
  const font = caster("Font", "prepared", "wis", [0, 0, 0, 2], [[], ["Heal"]]);
  await play(player, { spellCasters: [caster("Cleric", "prepared", "wis", [5, 3, 0, 1], lists), font] });

  // Round 1: a buff, and a cantrip that has it.
  await use(player, "Bless");
  await player.expectResult("", "Done");
  await expect(player.state).toContainText("Bless");
  await player.expectCounter("Cleric rank 1", "2/3");
  await player.pick("Divine Lance");
  await player.aim(20);
  await player.rollReal(8);
  await player.expectResult(20, "Success");
  await player.follow("Damage", 1, 2, 3, 4);
  await expect(player.damage).toHaveText("10 damage");
  await player.tap("End turn");

  // Round 2: she heals herself, with two actions and then with one.
  await player.apply(45, "Take damage");
  await player.pick("Heal");
  await expect(player.rollButton).toContainText("3d8+24");
  await player.rollReal(1, 2, 3);
  await player.expectResult(30, "Healing");
  await player.inTaps(1, () => player.tap(/^Regain 30/));
  await player.expectLeft(38);
  await player.inTaps(3, async () => {
    await player.pick("Heal");
    await player.tap("1 action", player.panel);
    await player.roll();
  });
  await expect(player.result).toContainText("3d8 =");
  await player.tap("End turn");

  // Round 3: the font is empty, which can be overruled.
  await use(player, "Heal");
  await expect(player.panel).toContainText("Font rank 3: none left.");
  await player.tap("Go ahead anyway");
  await player.roll();
  await expect(player.result).toContainText("Overruled");
  await use(player, "Heroism");
  await player.expectCounter("Cleric rank 3", "0/1");
  await player.voidRoll();
  await player.expectCounter("Cleric rank 3", "1/1");
  await expect(player.state).not.toContainText("Heroism");

  await player.tap("Rest");
  await player.tap(/^Rest for the night/);
  await player.expectCounter("Font rank 3", "2/2");
  await player.expectHistory("6 rolls");
});

test("three rounds of a magus", async ({ player }) => {
  const spellCasters = [caster("Magus", "prepared", "int", [5, 2], [["Ignition", "Shield"], ["Thunderstrike"]])];
  await play(player, { spellCasters, specials: ["Spellstrike", "Arcane Cascade"], ...focus("Force Fang") });

  // Round 1: Spellstrike counts as two attacks.
  await player.inTaps(3, async () => {
    await player.pick("Spellstrike");
    await player.tap("Ignition", player.panel);
    await player.roll();
  });
  await expect(player.result).toContainText("Spellstrike: Ignition (melee) with Longsword");
  await expect(player.button(/^Damage/, player.result)).toContainText("1d8+4 + 4d6");
  await player.expectCounter("Spellstrike", "0/1");
  await expect(player.button(/^Next strike/)).toContainText("+4");
  await player.tap("End turn");

  // Round 2: a conflux spell recharges it, and the stance follows.
  await use(player, "Force Fang");
  await player.expectCounter("Focus points", "0/1");
  await player.expectCounter("Spellstrike", "1/1");
  await player.inTaps(2, async () => {
    await player.tapOnSheet("Arcane Cascade");
    await player.tap("Fire", player.pad);
  });
  await player.expectConditions("Arcane Cascade (Fire) this fight");
  await player.tap("End turn");

  // Round 3: a spell with a save rides on the strike.
  await player.pick("Spellstrike");
  await player.tap("Thunderstrike, rank 1", player.panel);
  await player.aim(20);
  await player.rollReal(10, 7, 2);
  await player.expectResult(24, "Success");
  await expect(player.result).toContainText("DC 21 basic Reflex save: 9 damage");
  await player.expectCounter("Magus rank 1", "1/2");
  await player.follow("Next strike", 10);
  await player.expectResult(14, "Failure");
  await player.expectCounter("Magus rank 1", "1/2");
  await player.inTaps(2, async () => {
    await player.tap("Rest");
    await player.tap(/^Refocus/);
  });
  await player.expectCounter("Focus points", "1/1");
});

test("three rounds of a spontaneous caster of level 20", async ({ player }) => {
  const lists = [["Electric Arc"], ["Magic Missile", "Fear"], ["Sallow's Sting"], ["Fireball"]];
  const slots = [5, 4, 4, 4, 4, 4, 4, 4, 4, 4, 1];
  await play(player, { level: 20, spellCasters: [caster("Sorcerer", "spontaneous", "cha", slots, lists)] });

  // Round 1: the sheet opens on the spells.
  await use(player, "Fireball");
  await expect(player.result).toContainText("DC 36 basic Reflex save");
  await expect(player.result).toContainText("6d6 =");
  await player.expectCounter("Sorcerer rank 3", "3/4");
  await player.tap("End turn");

  // Round 2: found by the search, under either name, and heightened.
  await player.fill({ "Search stats": "force barr" });
  await expect(player.sheet.locator(".stat")).toHaveText(["Magic Missile"]);
  await player.fill({ "Search stats": "missile" });
  await expect(player.sheet.locator(".stat")).toHaveText(["Magic Missile"]);
  await player.inTaps(3, async () => {
    await player.pick("Magic Missile");
    await player.tap("Rank 5", player.panel);
    await player.roll();
  });
  await expect(player.result).toContainText("9d4+9 =");
  await player.expectCounter("Sorcerer rank 5", "3/4");
  await player.tap("End turn");

  // Round 3: a spell that the table lacks takes typed dice.
  await player.pick("Sallow's Sting");
  await expect(player.panel).toContainText("not in the table");
  await player.openOptions();
  await player.fill({ "Its dice": "2d6+1" });
  await player.rollReal(2, 4);
  await player.expectResult(7, "Damage");
  await player.expectCounter("Sorcerer rank 2", "3/4");
});

test("three rounds of a d616 hero with a Focus power", async ({ player }) => {
  await player.playSample("d616");
  for (const left of [55, 50]) {
    await use(player, "Furnace blast");
    await player.expectLeft(left, "Focus");
    await player.tap("End turn");
  }
  await player.pick("Furnace blast");
  await player.aim(14);
  await player.rollReal(4, "M", 3);
  await player.expectResult(16, "Fantastic success");
  await expect(player.damage).toHaveText("42 damage");
  await expect(player.result).toContainText("The target is ablaze");
  await player.expectLeft(45, "Focus");
  await player.voidRoll();
  await player.expectLeft(50, "Focus");
});

test("common actions count as attacks or heal, and a companion is one tap away", async ({ player, page }) => {
  await play(player, { pets: [{ name: "Burr", animal: "Bear" }] });
  await player.pick("Trip");
  await expect(player.panel).toContainText("Reflex DC");
  await player.aim(20);
  await player.rollReal(9);
  await player.expectResult(20, "Success");
  await expect(player.result).toContainText("prone");
  await player.pick("Grapple");
  await expect(player.rollButton).toContainText("+6");
  await player.choose("Athletics");
  await expect(player.rollButton).toContainText("+11");

  await player.apply(20, "Take damage");
  await player.pick("Battle Medicine");
  await player.rollReal(5);
  await player.follow("Healing", 3, 4);
  await player.tap(/^Regain 7/);
  await player.expectLeft(40);

  await player.inTaps(1, () => player.tapOnSheet("Play Burr"));
  await expect(player.stat("Jaws")).toBeVisible();
  await player.inTaps(1, () => player.tapOnSheet("Play Imre Sallow"));
  await expect(page.getByRole("heading", { name: "Imre Sallow" })).toBeVisible();
});

test("a reload keeps the chosen spell with its variant, and the chosen action", async ({ player, page }) => {
  await play(player, { spellCasters: [caster("Font", "prepared", "wis", [0, 0, 0, 2], [[], ["Heal"]])] });
  await player.pick("Heal");
  await player.tap("1 action", player.panel);
  await player.rollReal(1, 2, 3);
  await page.reload();
  await player.expectResult(6, "Healing");
  await expect(player.rollButton).toHaveText(/3d8$/);
  await player.rollReal(4, 5, 6);
  await player.expectResult(15, "Healing");
  await player.expectCounter("Font rank 3", "0/2");

  await player.pick("Trip");
  await page.reload();
  await expect(player.panel).toContainText("Against: Reflex DC");
  await player.rollReal(9);
  await expect(player.result).toContainText("Trip");
});

test("a character deleted in another tab takes the chosen action along", async ({ player, page, openTab }) => {
  await play(player, {});
  await player.pick("Trip");
  const other = await openTab(new URL("#/characters", page.url()).href);
  await other.getByRole("button", { name: /^Delete/ }).click();
  await expect(player.field("Modifier")).toBeVisible();
  await player.rollReal(9);
  await player.expectResult(9);
});

test("spells, counters and powers can be typed in", async ({ player, page }) => {
  await player.create("pf2e", "Wren");
  await player.tap("Add a list of spells");
  await page.getByText("Spells", { exact: true }).last().tap();
  await player.fill({ Spell: "Fireball" });
  await player.tap("Add the spell");
  await expect(player.button("Remove Fireball")).toBeVisible();
  await player.tap("Add a counter");
  await player.field("Name").last().fill("Bombs");
  await player.fill({ Maximum: 3 });
  await player.addAction({ Name: "Toss", "Its dice": "1d6", "Paid from": { label: "Bombs" }, Cost: 2 });
  await player.tap("Done");

  await use(player, "Toss");
  await player.expectCounter("Bombs", "1/3");
  await player.tapOnSheet("Raise Bombs");
  await player.expectCounter("Bombs", "2/3");
  await use(player, "Fireball");
  await player.expectCounter("Spells rank 3", "0/1");
});

test("long buffs count in minutes and hours, and history names one that a roll used up", async ({ player }) => {
  await play(player, {});
  await player.tapOnSheet(/^Buffs from allies/);
  for (const buff of ["Heroism", "Mystic Armor", "Sure Strike"]) {
    await player.tap(buff, player.sheet.getByRole("group", { name: "Buffs" }));
  }
  await expect(player.state).toContainText(/Heroism.* 10 minutes/);
  await expect(player.state).toContainText(/Mystic Armor.* 8 hours/);
  await player.choose("Longsword");
  await player.roll();
  await player.goTo("History");
  await expect(player.button("Undo: Sure Strike off")).toBeVisible();
});

test("a Spellstrike's expected damage says that it leaves out the spell", async ({ player }) => {
  const spellCasters = [caster("Magus", "prepared", "int", [5, 2], [[], ["Thunderstrike"]])];
  await play(player, { spellCasters, specials: ["Spellstrike"] });
  await player.pick("Spellstrike");
  await player.tap("Thunderstrike, rank 1", player.panel);
  await player.aim(20);
  // A hit on 6 to 15 for 8.5, and a critical one on 16 to 20 for 17.
  await expect(player.panel).toContainText("Expected damage 8.5 without the spell");
});

test("companions can be added by hand", async ({ player, page }) => {
  await player.create("pf2e", "Wren");
  await player.tap("Add an animal");
  await player.fill({ Kind: "Wolf" });
  await expect(page.getByRole("link", { name: "Edit Wolf" })).toBeVisible();
  await player.tap("Add a companion");
  await expect(player.field("Character name")).toHaveValue("Companion");
  await player.tap("Done");
  await expect(player.button("Play Wren")).toBeVisible();
  await player.tapOnSheet("Play Wolf");
  await expect(player.stat("Jaws")).toBeVisible();
});
