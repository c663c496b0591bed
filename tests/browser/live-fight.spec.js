// A fight at a live table, with one turn on every device. The players' dice are the app's.

import { go, rows } from "./support/gm.js";
import { bar, expect, expectAccessible, expectState, test } from "./support/live.js";
import { SYSTEMS, starting } from "./support/player.js";
import { leaves, unseal } from "./support/relay.js";
import { loadDice } from "./support/steady.js";

const GAMES = {
  pf2e: { foe: "Bog Lurker", claw: /^Jaws/, weapon: "Rapier", again: /^Next strike/, second: 15, hitPoints: 90 },
  psr: { foe: "Thug", claw: /^Club/, weapon: "Shortbow", again: /^Roll/, second: 1, hitPoints: 20 },
};
const ALIAS = "Shadow";

/** One foe in plain view, a second under another name, and a third that is hidden. */
async function prepareAmbush(gm, system) {
  const { foe } = GAMES[system];
  if (system === "pf2e") await gm.saveLurker();
  await go(gm.page, "#/gm/encounters");
  await gm.tap(SYSTEMS[system]);
  await gm.prepare("Ambush");
  await (system === "pf2e" ? gm.addFoes(foe, 1) : gm.addThug(system));
  await gm.addFoes(foe, 2);
  for (const [place, name] of [foe, `${foe} 2`, `${foe} 3`].entries()) await gm.setInitiative(name, 3 - place);
  await gm.open(`${foe} 2`);
  await gm.tap(/^What players see/);
  await gm.fill({ "Name for players": ALIAS });
  await gm.tap("Use this name");
  await gm.tap("Close");
  await gm.open(`${foe} 3`);
  await gm.tap(/^What players see/);
  await gm.tap("Hide it");
  await gm.tap("Show who is badly hurt");
  await gm.tap("Close");
  await expect(gm.row(`${foe} 3`)).toContainText("hidden");
}

for (const [system, { foe, claw, weapon, again, second, hitPoints }] of Object.entries(GAMES)) {
  test(`a GM, three players and a display agree through three rounds in ${SYSTEMS[system]}`, async ({
    table,
    gm,
    relay,
  }) => {
    test.setTimeout(300_000);
    await prepareAmbush(gm, system);
    const fight = gm.page.url();
    await go(gm.page, "#/gm");
    const heroes = [];
    for (const name of ["Ashling", "Breandan", "Catriona"]) heroes.push(await table.seat(name, system));
    const [ash, bree, cato] = heroes;
    const display = await table.display();

    await go(gm.page, fight);
    await gm.tap("Add");
    await gm.tap(/^Add the party/, gm.pad);
    await gm.tap("Call for initiative");
    for (const [place, hero] of heroes.entries()) {
      await expect(hero.call).toBeVisible();
      await loadDice(hero.page, [18 - 3 * place]);
      await hero.answer();
    }
    await expect(gm.order.locator(".name")).toHaveText([
      ...heroes.map(({ name }) => name),
      foe,
      `${foe} 2`,
      `${foe} 3`,
    ]);
    await gm.tap("Start the fight");

    /** `shown` is what players know the one who is acting as. */
    async function expectTurn(round, name, shown = name) {
      await expect(gm.acting).toHaveText(name);
      await expect(gm.round).toHaveText(`Round ${round}`);
      await expect(display.getByRole("heading", { level: 1 })).toHaveText(`${shown}’s turn`);
      await expect(display.getByText(`Round ${round}`)).toBeVisible();
      for (const hero of heroes) {
        await expect(hero.news).toHaveText(hero.name === name ? "Your turn" : `${shown}’s turn`);
        await gm.expectHitPoints(hero.name, await hero.hitPoints());
      }
    }
    const verdict = /success|hit/i;
    const left = { [foe]: hitPoints, [`${foe} 2`]: hitPoints };
    if (system === "pf2e") await ash.gain("Frightened", "Frightened 2");

    for (const [round, target] of [
      [1, foe],
      [2, `${foe} 2`],
      [3, foe],
    ]) {
      await expectTurn(round, "Ashling");
      if (system === "pf2e") await ash.expectConditions(...(round < 3 ? [`Frightened ${3 - round}`] : []));
      await ash.inTaps(5, async () => {
        await ash.choose(weapon);
        if (system === "pf2e") await expect(ash.rollButton).toContainText(`+${7 + round}`);
        await expect(ash.foes).toHaveText([foe, ALIAS]);
        await ash.tap(target === foe ? foe : ALIAS, ash.panel);
        for (const [face, control] of [
          [15, ash.rollButton],
          [second, again],
        ]) {
          await loadDice(ash.page, [face]);
          await ash.tap(control);
          await expect(ash.result.getByRole("img", { name: `d20 showing ${face}` })).toBeVisible();
          await expect(ash.verdict).toHaveText(face > 1 ? verdict : /failure|miss/i);
          if (face === 1) continue;
          left[target] -= Number(await ash.damage.locator("b").textContent());
          await gm.inTaps(1, () => gm.tap("Deal it"));
          await gm.expectHitPoints(target, left[target]);
        }
        await expect(gm.button("Deal it")).toHaveCount(0);
        await ash.tap("End turn");
      });

      await expectTurn(round, "Breandan");
      // A tap within three seconds of a player's End turn is taken to mean the same turn.
      await gm.page.waitForTimeout(3000);
      await (round === 1 ? bothEndTheTurn() : gm.tap("Next turn"));
      await expectTurn(round, "Catriona");
      await bree.tap("End turn");
      await expect(bree.page.getByText("It is not your turn.")).toBeVisible();
      await cato.tap("End turn");

      await expectTurn(round, foe);
      if (system === "pf2e" && round === 2) await breathe();
      else await bite(round === 1 ? bree : cato, round < 3);
      await gm.tap("Next turn");
      await expectTurn(round, `${foe} 2`, ALIAS);
      await gm.tap("Next turn");
      await expectTurn(round, `${foe} 3`, "The GM");
      await gm.tap("Next turn");
    }
    await expectTurn(4, "Ashling");

    /** The player's word is held back until the GM has tapped, since a slow machine could put seconds between them. */
    async function bothEndTheTurn() {
      const held = [];
      await bree.page.route(`${relay.url}/**`, (route) => held.push(route), { times: 1 });
      await bree.tap("End turn");
      await expect.poll(() => held.length).toBe(1);
      await gm.tap("Next turn");
      await held[0].continue();
    }

    async function bite(victim, accepts) {
      const before = await victim.hitPoints();
      await gm.tap(claw, gm.turn);
      await gm.tap(starting(victim.name), gm.pad);
      await gm.tap("Apply damage");
      await expect(victim.offer).toContainText(new RegExp(`${foe}’s ${claw.source.slice(1)}`));
      await expect(gm.offers).toContainText(`${victim.name}: waits`);
      await expect(gm.row(victim.name)).toContainText("may be out of date");
      const [damage] = (await victim.offer.textContent()).match(/\d+/);
      await victim.tap(accepts ? "Accept" : "Decline");
      await victim.expectLeft(before - (accepts ? damage : 0));
      await expect(gm.offers).toContainText(`${victim.name}: ${accepts ? "taken" : "declined"}`);
      await expect(gm.row(victim.name)).not.toContainText("out of date");
    }

    async function breathe() {
      await gm.inTaps(2, async () => {
        await gm.tap(/^Use Mud Spray/);
        await gm.tap("Send it");
      });
      for (const hero of heroes) {
        const before = await hero.hitPoints();
        await expect(hero.call).toContainText("Bog Lurker’s Mud Spray");
        await loadDice(hero.page, [4]);
        await hero.inTaps(2, async () => {
          await hero.answer();
          await expect(hero.verdict).toHaveText("Failure");
          await expect(hero.page.getByRole("meter", { name: "Hit points" })).toBeInViewport();
          const [damage] = (await hero.offer.textContent()).match(/\d+/);
          await hero.tap("Accept");
          await hero.expectLeft(before - damage);
        });
        await expect(gm.offers).toContainText(`${hero.name}: taken`);
      }
    }

    await test.step("the display reads across a room", async () => {
      const hurt = left[foe] <= hitPoints / 2 ? " · badly hurt" : "";
      const order = ["Ashling acting", "Breandan", "Catriona", `${foe} foe${hurt}`, new RegExp(`^${ALIAS} foe`)];
      await expect(rows(display, "Turn order")).toHaveText(order);
      await expect(rows(display, "The table’s rolls").first()).toContainText(
        new RegExp(`Ashling.*${weapon}.* at ${foe}`),
      );
      const size = (locator) => locator.evaluate((element) => Number.parseFloat(getComputedStyle(element).fontSize));
      expect(await size(rows(display, "Turn order").first())).toBeGreaterThan(30);
      await expect(rows(display, "Turn order").last()).toBeInViewport();
      for (const page of [display, gm.page, ash.page]) await expectAccessible({ page });
    });

    await test.step("the key opens no hidden foe, true name or foe's number", async () => {
      const host = relay.messages
        .flatMap((text) => unseal(table.invitation, text))
        .find(({ sort }) => sort === "Host").id;
      const ofGm = relay.messages.flatMap((text) => unseal(table.invitation, text, host)).map(({ body }) => body);
      const keys = new Set(leaves(ofGm).flatMap(({ key, value }) => (typeof value === "number" ? [key] : [])));
      // Counts of turns and of revisions, and the damage of a hit.
      const harmless = ["round", "ticks", "seated_at", "at", "heard", "revision", "value", "after", "newest"];
      expect([...keys].filter((key) => !harmless.includes(key))).toEqual([]);
      for (const { page } of [...heroes, { page: display }]) {
        const kept = JSON.stringify(ofGm) + (await page.evaluate(() => JSON.stringify(localStorage)));
        expect(kept).not.toMatch(new RegExp(`${foe} [23]|target\\W+\\d`));
      }
    });

    await test.step("ending the table asks first, and an open offer stays", async () => {
      const before = await cato.hitPoints();
      await gm.tap("Damage or heal Catriona");
      await gm.type(1);
      await gm.tap("Take damage", gm.pad);
      await go(gm.page, "#/table");
      await gm.tap("End the table");
      await expect(gm.pad).toContainText("1 offer left open");
      await gm.tap("End it for everyone");
      await expect(bar(cato.page)).toContainText("The table has ended");
      await cato.tap("Accept");
      await cato.expectLeft(before - 1);
      for (const page of [gm.page, display, cato.page]) await expect(bar(page)).toBeHidden();
    });
  });
}

test("a call that is sent just as a phone reconnects arrives, and a busy relay is left in peace", async ({
  table,
  gm,
  relay,
  guard,
}) => {
  guard.allow(new RegExp(`(net::ERR_|status of 429).* ${relay.url}/`));
  const ash = await table.seat("Ashling", "pf2e");
  await ash.page.context().setOffline(true);
  await expectState(ash.page, /^Offline/);
  const before = relay.messages.length;
  await table.call({ check: "Will" });
  await expect.poll(() => relay.messages.length, { intervals: [10] }).toBeGreaterThan(before);
  await ash.page.context().setOffline(false);
  await expect(ash.call).toBeVisible();

  await ash.openCall();
  await ash.rollReal(12);
  await expect(ash.sheet).toBeVisible();
  await ash.page.goto(await gm.field("Link").inputValue());
  await expect(ash.sheet).toBeVisible();
  await ash.expectHistory("1 roll");

  let asked = 0;
  await ash.page.route(`${relay.url}/**`, (route) => {
    asked += 1;
    route.fulfill({ status: 429, headers: { "access-control-allow-origin": "*" }, json: { code: 42901 } });
  });
  await ash.page.reload();
  await expect(bar(ash.page)).toContainText("too many requests from this network (429)");
  const first = asked;
  await ash.page.waitForTimeout(7000);
  expect(asked).toBe(first);
});

test("a foe's poison is saved against on the phone, which never learns its DC", async ({ table, gm }) => {
  const ash = await table.seat("Ashling", "pf2e");
  await gm.prepare();
  await gm.tap("Add");
  await gm.fill({ "Search foes": "Dark Naga" });
  await gm.tap(/^Dark Naga/);
  await gm.tap("Add 1");
  await gm.setInitiative("Dark Naga", 9);
  await gm.setInitiative("Ashling", 1);
  await gm.tap("Start the fight");
  await gm.tap(/^Fangs/);
  await loadDice(gm.page, [10]);
  await gm.tap(/^Ashling/, gm.pad);
  await gm.tap("Dark Naga Venom");
  await gm.tap("Ask their phone");
  await expect(ash.call).toContainText(/Venom.*Fortitude/);
  await loadDice(ash.page, [15]);
  await ash.answer();
  await ash.tap("Accept");
  await expect(ash.state).toContainText("stage 1");
  await expect(gm.row("Ashling")).toContainText("stage 1");
  await gm.expectUncovered(gm.offers);
  expect(await ash.page.evaluate(() => JSON.stringify(localStorage))).not.toMatch(/target\W+\d/);
});
