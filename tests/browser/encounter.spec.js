import { BOG_LURKER, EMBER_HUSK, expect, test } from "./support/encounter.js";
import {
  accept,
  addSample,
  button,
  field,
  go,
  rollFaces,
  rows,
  SAMPLES,
  shareCharacter,
  shownLink,
} from "./support/gm.js";
import { Player, SYSTEMS, starting } from "./support/player.js";
import { stored } from "./support/storage.js";

const PARTY = ["Ada", "Bo", "Cyr", "Dot"];
const LURKERS = [1, 2, 3, 4, 5].map((number) => `Bog Lurker ${number}`);

test("four characters fight five foes for three rounds, with a reload", async ({ gm, page, openProfile }) => {
  test.slow();
  await gm.gather(await openProfile(), "pf2e", PARTY);
  await gm.saveLurker();
  await gm.prepare("The ford");
  await gm.inTaps(3, () => gm.addFoes("Bog Lurker", 4));
  await gm.addFoes("Bog Lurker", 1);
  await gm.inTaps(1, () => gm.tap("Roll foes’ initiative"));
  for (const [index, name] of PARTY.entries()) await gm.setInitiative(name, [30, 20, 15, 2][index]);

  const totals = (await gm.order.locator(".initiative").allTextContents()).map(Number);
  expect(totals).toEqual(totals.toSorted((a, b) => b - a));
  const order = await gm.order.locator(".name").allTextContents();
  expect(order.toSorted()).toEqual([...PARTY, ...LURKERS].toSorted());

  const strike = async (target) => {
    const before = await gm.hitPoints(target);
    await gm.inTaps(3, async () => {
      await gm.tap(/^Jaws/, gm.turn);
      await expect(gm.button(starting(target), gm.pad)).toContainText("AC 20 · 100% to hit");
      await gm.tap(starting(target), gm.pad);
      const damage = await gm.results.locator(".harm b").textContent();
      await gm.expectHitPoints(target, before);
      await gm.tap("Apply damage");
      await gm.expectHitPoints(target, before - damage);
    });
    await expect(gm.button(/^Jaws/, gm.turn)).toContainText("+35");
  };
  const fireball = async () => {
    const before = await Promise.all(LURKERS.map((name) => gm.hitPoints(name)));
    await gm.inTaps(3, async () => {
      await gm.tap("Saves");
      await gm.fill({ "Target DC": 16, Damage: 8, "Damage type": { label: "fire" } }, gm.pad);
      await gm.tap("Reflex");
      await expect(gm.results).toHaveCount(5);
      // Its weakness adds 3 to any fire that it takes.
      const shares = { "Critical failure": 19, Failure: 11, Success: 7, "Critical success": 0 };
      const verdicts = [];
      for (const name of LURKERS) {
        verdicts.push(await gm.results.filter({ hasText: name }).locator(".verdict").textContent());
      }
      await gm.tap("Apply damage");
      for (const [index, name] of LURKERS.entries()) {
        await gm.expectHitPoints(name, before[index] - shares[verdicts[index]]);
      }
    });
  };

  const next = gm.button(/^(Start the fight|Next turn)$/);
  const place = await next.boundingBox();
  for (const round of [1, 2, 3]) {
    for (const name of order) {
      await gm.inTaps(1, () => gm.tap(next));
      await expect(gm.acting).toHaveText(name);
      await expect(gm.acting).toBeInViewport();
      await expect(gm.round).toHaveText(`Round ${round}`);
      expect(await next.boundingBox()).toEqual(place);
      await expect(gm.turn.locator(".turn-body")).toHaveJSProperty("scrollTop", 0);
      if (name === "Ada") await fireball();
      if (LURKERS.includes(name)) await strike(PARTY[(LURKERS.indexOf(name) + round) % 4]);
      if (name === "Cyr" && round === 2) {
        const before = await gm.order.allTextContents();
        await page.reload();
        await expect(gm.order).toHaveText(before);
        await expect(gm.acting).toHaveText("Cyr");
      }
    }
  }
  await gm.tap("Encounter options");
  await gm.tap("End the encounter");
  await expect(gm.round).toHaveText("Over");
});

test("a foe's turn counts its conditions down and offers what is due", async ({ gm, page }) => {
  await gm.saveLurker();
  await gm.prepare();
  await gm.addFoes("Bog Lurker", 2);
  const [first, second] = LURKERS;
  await gm.setInitiative(first, 12);
  await gm.setInitiative(second, 8);
  for (const steps of [
    ["Frightened", "Frightened 2"],
    ["Persistent damage", "5", "Add"],
  ]) {
    await gm.open(first);
    for (const step of ["Conditions", ...steps]) await gm.tap(step, gm.pad);
  }
  await gm.tap("Start the fight");
  await expect(gm.row(first)).toContainText(/AC 14.*Frightened 2/);
  await expect(gm.button(/^Claw/)).toContainText("+7");
  await gm.tap("Next turn");
  await expect(gm.row(first)).toContainText("Frightened 1");
  await gm.tap(/^Settle/);
  await gm.expectHitPoints(first, 85);
  await gm.tap("Undo the last step");
  await gm.expectHitPoints(first, 90);

  await gm.tap("Delay");
  await expect(gm.acting).toHaveText(first);
  await gm.open(second);
  await gm.tap("Act now");
  await expect(gm.acting).toHaveText(second);

  await gm.inTaps(4, async () => {
    await gm.tap(`Damage or heal ${first}`);
    await gm.type(95);
    await gm.tap("Take damage");
  });
  await expect(gm.row(first)).toContainText("Out of the fight");
  await gm.tap("Next turn");
  await expect(gm.acting).toHaveText(second);

  await gm.tap(/^Use Mud Spray/);
  expect(await shownLink(page)).toMatch(/check=Reflex&mode=hidden/);
  await gm.tap(gm.link("Back to Encounter"));
  await expect(gm.button(/^Use Mud Spray/)).toBeDisabled();
});

test("a reply to the call for initiative takes its place, and its AC can be typed", async ({
  gm,
  page,
  openProfile,
}) => {
  await gm.saveLurker();
  await gm.prepare();
  await gm.addFoes("Bog Lurker", 1);
  await gm.fill({ "Foes roll": { label: "Stealth" } });
  await gm.tap("Roll foes’ initiative");
  await expect(gm.turn).toContainText("Initiative for 1 foe, with Stealth");
  await gm.setInitiative("Bog Lurker", 12);
  await gm.tap("Call for initiative");
  const bo = await openProfile(await shownLink(page));
  await field(bo, "Your name, for the reply").fill("Bo");
  await rollFaces(bo, 12);
  await accept(page, await shownLink(bo), "Add to the call");
  await gm.tap(gm.link("Back to Encounter"));
  await expect(gm.order).toHaveText([/^12Bog Lurker/, /^12Bo /]);

  await gm.tap("Start the fight");
  await gm.tap(/^Claw/);
  await gm.tap("Type the AC of Bo");
  await gm.type(20);
  await gm.tap("Save");
  await expect(gm.button(starting("Bo"), gm.pad)).toContainText("AC 20 · 50% to hit");
});

test("a partial stat block names what it lacks, and an elite foe can be edited in the fight", async ({ gm, page }) => {
  await gm.prepare();
  await gm.tap("Add foes and players");
  await gm.tap(gm.link("New foe"));
  await gm.fill({ "Paste a stat block": BOG_LURKER.replace(/^HP.*\n/m, "") });
  await expect(page.getByRole("alert")).toContainText(/Not in the text: (HP|hit points)/i);
  await expect(gm.field("AC")).toHaveValue("16");
  await expect(gm.field("Hit points")).toHaveValue("");
  await gm.tap("Save foe");
  await expect(page.getByText("Type its hit points")).toBeVisible();
  await gm.fill({ "Hit points": 30 });
  await gm.tap("Save foe");
  await gm.tap("Elite");
  await gm.tap("Add 1");
  await expect(gm.order).toHaveText([/Elite Bog Lurker.*AC 18.*45\/45/]);

  await gm.open("Elite Bog Lurker");
  await gm.tap(gm.link("Edit this foe"));
  await gm.fill({ AC: 20 });
  await gm.tap("Save foe");
  await expect(gm.order).toContainText("AC 22");
  await go(page, "#/gm/foes");
  await gm.fill({ "Search foes": "lurker 2" });
  await expect(rows(page, "Foes")).toHaveText([/Bog Lurker.*AC 16/]);
  await gm.tap("Delete Bog Lurker");
  expect(await stored(page, "foe")).toEqual([]);
  await gm.tap("Undo");
  await expect(rows(page, "Foes")).toHaveCount(1);
});

test("real dice stay on after an ability's call, and after a reload", async ({ gm, page }) => {
  await gm.saveLurker();
  await gm.prepare();
  await gm.addFoes("Bog Lurker", 1);
  await gm.tap("Roll foes’ initiative");
  await gm.tap("Start the fight");
  await gm.useRealDice();
  await gm.tap(/^Use Mud Spray/);
  await gm.enter(1, 2, 3);
  await gm.tap(gm.link("Back to Encounter"));
  await page.reload();
  await gm.tap("Encounter options");
  await expect(gm.button("Real dice")).toHaveAttribute("aria-pressed", "true");
});

test("the keys of Saves are in view on a small phone, and a group needs no sheets", async ({ gm, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await gm.prepareWith(EMBER_HUSK, BOG_LURKER);
  await gm.tap("Saves");
  await gm.expectUncovered(gm.button(/^(Reflex|Close)$/));
  await gm.tap("A group");
  await gm.fill({ "Target DC": 18, Damage: 21, "Their modifier": 7, Creatures: 12 }, gm.pad);
  await gm.tap("Reflex");
  await expect(gm.results).toHaveCount(12);
  const degrees = ["Critical failure #.*42", "Failure #.*21", "Success #.*10", "Critical success #.*(0|no)"];
  const expected = (await stored(page, "roll")).map(({ total }, index) => {
    const degree = [9, 18, 27].filter((least) => total >= least).length;
    return new RegExp(`Creature ${index + 1}\\b.*${degrees[degree].replace("#", total)} damage`);
  });
  await expect(gm.results).toHaveText(expected);
});

test("a bonus that holds only at times is a chip under a strike's target", async ({ gm, openProfile }) => {
  const player = await openProfile();
  await addSample(player);
  await button(player, /^Buffs from allies/).click();
  await button(player, "Forbidding Ward").click();
  await accept(gm.page, await shareCharacter(player), "Add to my party");
  await gm.prepareWith(BOG_LURKER);
  await gm.tap("Start the fight");
  await gm.tap(/^Claw/);
  const target = gm.button(/^Tamsin Reed/, gm.pad);
  await expect(target).toContainText("AC 20 · 50% to hit");
  await gm.tap(/^Forbidding Ward \+1/, gm.pad);
  await expect(target).toContainText("AC 21 · 45% to hit");
  await gm.tap(target);
  await expect(gm.results).toContainText(/against .*21/);
});

test("a character shared again in a fight keeps the GM's damage, and asks about the player's", async ({
  gm,
  page,
  openProfile,
}) => {
  const [player, hero] = [new Player(await openProfile()), SAMPLES[SYSTEMS.pf2e]];
  await gm.gather(player.page, "pf2e");
  await gm.prepareWith(BOG_LURKER);
  await gm.tap("Start the fight");
  const [fight, before] = [page.url(), await gm.hitPoints(hero)];
  await gm.tap(`Damage or heal ${hero}`);
  await gm.type(7);
  await gm.tap("Take damage");

  await player.goTo("Sheet");
  await player.gain("Frightened", "Frightened 2");
  await player.apply(5, "Take damage");
  await go(page, await shareCharacter(player.page));
  await expect(page.getByText(/you recorded 7 damage.*the player 5/)).toBeVisible();
  await gm.tap("Separate: count both");
  await expect(rows(page, "Party")).toHaveCount(1);
  await go(page, fight);
  await gm.expectHitPoints(hero, before - 12);
  await expect(gm.row(hero)).toContainText("Frightened 2");
});
