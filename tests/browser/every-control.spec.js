// No control may break the page, in any of the states that play brings about.

import { addCaster } from "./support/caster.js";
import { playClass } from "./support/classes.js";
import { go, makeCall, rollFaces, shareCharacter, shownLink } from "./support/gm.js";
import { test as base, expect } from "./support/live.js";
import { SYSTEMS, starting } from "./support/player.js";
import { Presser } from "./support/presser.js";
import { loadDice } from "./support/steady.js";
import { readFixture, startWith, wipe } from "./support/storage.js";

const test = base.extend({
  presser: ({ page, guard }, use) => use(new Presser(page, guard)),
});
test.describe.configure({ timeout: 400_000 });

/** Each sample's attack with the faces of a hit and of a miss, and its spell or power. */
const SAMPLE_PLAY = {
  pf2e: { attack: "Rapier", hit: [15], miss: [2], power: "Electric Arc", lasting: "Persistent" },
  d616: { attack: "Melee attack", hit: [5, "M", 4], miss: [1, 2, 2], power: "Furnace blast", lasting: "Ongoing" },
  psr: { attack: "Shortbow", hit: [15], miss: [2], power: "Dress a wound", lasting: "Ongoing" },
  open4e: { attack: "Greataxe", hit: [15], miss: [2], power: "Felling blow", lasting: "Ongoing" },
};

async function use(player, name, ...choices) {
  await player.pick(name);
  for (const choice of choices) await player.tap(choice, player.panel);
  await player.roll();
  await expect(player.result).toContainText(name);
}

/** Each with a control that it has. */
const SCREENS = {
  "#/characters": /Duplicate/,
  "#/dice": /Throw/,
  "#/history": /Export all/,
  "#/import": /Fetch/,
  "#/open": /Open/,
  "#/settings": /Download backup/,
  "#/gm": /Make the link/,
  "#/gm/party": /Effects/,
  "#/gm/encounters": /New encounter/,
  "#/gm/foes": /Delete/,
  "#/gm/new-foe": /Save foe/,
  "#/table": /End the table/,
};

test("the controls of the other screens", async ({ table, gm, page, presser, guard, openProfile }) => {
  const guest = await table.seat("Ashling");
  await guest.page.close();
  const invited = new Presser(await openProfile(table.invitation), guard);
  await invited.note("an invitation", [/Join/]);
  await invited.pressAll();
  const display = new Presser(await table.display(), guard);
  await display.note("a display", [/Leave the table/]);
  await display.pressAll();
  await gm.saveLurker();
  await gm.prepare();
  await startWith(page, await readFixture("v1/store.json"));
  for (const [address, control] of Object.entries(SCREENS)) {
    await go(page, address);
    await presser.note(address, [control]);
  }
  await presser.pressAll();
});

test("a player's controls in each system", async ({ player, page, presser }) => {
  for (const [system, { attack, hit, miss, power, lasting }] of Object.entries(SAMPLE_PLAY)) {
    const note = (title, ...terms) => presser.note(`${SYSTEMS[system]}, ${title}`, ...terms);
    await player.visit(system);
    await note("no character", [/Real dice/]);
    await player.playSample(system);
    for (const [state, faces] of Object.entries({ "a hit": hit, "a miss": miss })) {
      await player.choose(attack);
      await player.target.fill("14");
      await loadDice(page, faces);
      await player.roll();
      await expect(player.verdict).toHaveText(faces === hit ? /success/i : /failure/i);
      await note(state, [/Result › Void/, /End turn/]);
    }
    await use(player, power);
    await note("a cast", [/Result › Void/, /End turn/]);
    await note("an amount typed", [/Take damage/], {
      opening: [/Damage or heal/, /dialog.* › #$/],
      only: /Take damage|Heal$|Set temporary|another type/,
    });

    await player.gain(`${lasting} damage`, "Add");
    await player.tap("End turn");
    await player.apply(await page.getByRole("meter").first().getAttribute("aria-valuenow"), "Take damage");
    await note("dying, with damage due", [/Skip: Take/]);
    await player.edit();
    await note("the editor", [/Done/]);
    await presser.pressAll();
    await wipe(page);
  }
});

test("a foe's turn and an offer in each system", async ({ table, gm, relay, guard, openProfile }) => {
  // The relay would bring back what an earlier press had sent.
  guard.allow(new RegExp(`net::ERR_.* ${relay.url}/`));
  const presser = new Presser(await openProfile(), guard);
  await presser.page.route(`${relay.url}/**`, (request) => request.abort());
  for (const [system, { attack }] of Object.entries(SAMPLE_PLAY)) {
    const hero = await table.seat(`Ash of ${system}`, system);
    const note = (title, { page }, expected, only) =>
      presser.note(`${SYSTEMS[system]}, ${title}`, expected, { from: page, only });
    await go(gm.page, "#/gm/encounters");
    await gm.tap(SYSTEMS[system]);
    await gm.prepare();
    await gm.addThug(system);
    await gm.setInitiative("Thug", 9);
    await gm.setInitiative(hero.name, 1);
    await gm.tap("Start the fight");
    await gm.tap(/^Club/);
    await gm.tap(starting(hero.name), gm.pad);
    await gm.tap("Apply damage");
    await hero.goTo("Sheet");
    await expect(hero.offer).toBeVisible();
    await gm.tap(/^Club/);
    await gm.tap(starting(hero.name), gm.pad);
    await note("a foe's turn", gm, [/Apply damage/, /Next turn/]);
    await note("an offer", hero, [/An offer for you › Accept/], /^Live table/);
    await hero.choose(attack);
    await hero.tap("Thug", hero.panel);
    await note("aiming", hero, [/Thug/], /Aim at|Against which|End turn/);
    await loadDice(hero.page, SAMPLE_PLAY[system].hit);
    await hero.roll();
    await expect(gm.button("Deal it")).toBeVisible();
    await note("a player's hit", gm, [/Deal it/], /From a player/);
    await hero.page.context().close();
    await presser.pressAll();
    await go(gm.page, "#/gm");
  }
});

test("the controls of a party with no phones", async ({ gm, page, presser }) => {
  await gm.saveLurker();
  await gm.prepare();
  await gm.typeParty({ Ada: 18 });
  await gm.editMember("Ada", { "Hit points": 30, Reflex: 5 });
  await gm.addFoes("Bog Lurker", 1);
  await presser.note("before the fight", [/Enter initiatives/], { only: /initiative|Ada|share one/i });
  await presser.note("the party's saves", [/Roll the rest/], {
    opening: [/This turn › Saves/, /The party/, /Reflex/],
    only: /Failure|Roll the rest|link/,
  });
  await go(page, "#/gm/party");
  await presser.note("the party", [/Edit Ada/], { only: /Edit Ada|New players/ });
  await presser.pressAll();
});

test("the controls of a foe from the bestiary", async ({ gm, presser }) => {
  await gm.prepare();
  await gm.typeParty({ Bo: 17 });
  await gm.tap("Add");
  await gm.fill({ "Search foes": "Dark Naga" });
  await gm.tap(/^Dark Naga/);
  await gm.tap("Add 1");
  await gm.setInitiative("Dark Naga", 9);
  await gm.tap("Start the fight");
  await gm.tap(/^Fangs/);
  await gm.tap(/^Bo/, gm.pad);
  await presser.note("a creature's turn", [/Spells/, /All abilities/], {
    only: /Spells|abilities|Venom|Match-up|Use /,
  });
  await presser.pressAll();
});

test("the controls of feats and of effects by name", async ({ player, presser }) => {
  await playClass(player, "Sorcerer");
  await presser.note("feats", [/Add Sparrow Whistling by hand/], {
    opening: [/Sheet › More/, /Not applied/],
    only: /Sparrow|Add the effect|Cancel/,
  });
  await presser.note("effects by name", [/Find an effect/], {
    opening: [/State › Conditions/],
    only: /Find an effect/,
  });
  await presser.pressAll();
});

test("a caster's controls", async ({ player, presser }) => {
  await addCaster(player);
  await player.apply(20, "Take damage");
  // The sample's test has the conditions, buffs and skills.
  const only = /^(?!State|Sheet › (Conditions|Buffs|.*(Trained|Expert) #$))/;
  for (const [spell, ...choices] of [["Fireball"], ["Heal"], ["Spellstrike", "Ignition"]]) {
    await use(player, spell, ...choices);
    await presser.note(spell, [/Result › Void/, /Sheet › Spells/], { only });
  }
  await presser.pressAll();
});

test("the controls of a call and its reply", async ({ page, presser }) => {
  await startWith(page, await readFixture("v1/store.json"));
  const sheet = await shareCharacter(page);
  await go(page, await makeCall(page, { check: "Reflex", target: 20, mode: "Hidden" }));
  await rollFaces(page, 7);
  const reply = await shownLink(page);
  await presser.note("an answered call", [/Result › Void/]);
  await go(page, reply);
  await presser.note("a reply", [/Add to the call/]);
  await page.getByRole("button", { name: "Add to the call" }).click();
  await expect(page).not.toHaveURL(reply);
  await presser.note("a sent call", [/Uncover results/]);
  await go(page, sheet);
  await presser.note("a shared character", [/Add to my party/]);
  await presser.pressAll();
});
