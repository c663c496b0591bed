// A GM on a small phone, whose players use paper and real dice.

import { readFile } from "node:fs/promises";
import { EMBER_HUSK, expect, test } from "./support/encounter.js";
import { accept, field, go, makeCall, rollFaces, rows, seatBo, shownLink } from "./support/gm.js";
import { SYSTEMS, starting } from "./support/player.js";
import { fixturePath } from "./support/storage.js";

test.use({ viewport: { width: 360, height: 640 } });

const PARTY = { Ada: 18, Bo: 16, Cyr: 19, Dot: 15 };

/** The largest type on the screen is that of the results' totals. */
async function expectResultsLargest(gm) {
  const sizes = await gm.page.evaluate(() => {
    const shown = [...document.querySelectorAll("main *")].filter((each) =>
      [...each.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim()),
    );
    const largest = (all) => Math.max(...all.map((each) => Number.parseFloat(getComputedStyle(each).fontSize)));
    return [true, false].map((isTotal) => largest(shown.filter((each) => each.matches(".total, .sum") === isTotal)));
  });
  expect(sizes[0]).toBeGreaterThan(sizes[1]);
}

test("from nothing to round 3 at the design's tap counts, with every result in view", async ({ gm, page }) => {
  test.slow();
  const addFromBestiary = async (name, count) => {
    await gm.tap("Add");
    await gm.tap(field(page, "Search foes"));
    await page.keyboard.type(name);
    await gm.tap(starting(name), gm.pad);
    await gm.tap(`Add ${count}`);
  };
  await go(page, "./");
  await gm.inTaps(23, async () => {
    await gm.goTo("GM");
    await gm.tap("New encounter");
    await gm.typeParty(PARTY);
    // Neither can miss these ACs.
    await addFromBestiary("Quai Dau To", 2);
    await addFromBestiary("Nalfeshnee", 1);
    await gm.inTaps(1, () => gm.tap("Roll foes’ initiative"));
    await gm.tap("Enter initiatives");
    for (const [place, name] of Object.keys(PARTY).entries()) {
      await expect(gm.pad.getByRole("heading", { level: 3 })).toHaveText(name);
      await gm.tap(String([33, 17, 12, 1][place]), gm.pad);
    }
    await gm.tap("Start the fight");
  });
  await expect(gm.round).toHaveText("Round 1");
  await expect(gm.row("Cyr")).toContainText(/^12Cyr.*AC 19/);
  await gm.editMember("Ada", { "Hit points": 900 });

  const next = gm.button("Next turn");
  const place = await next.boundingBox();
  const expectInView = async () => {
    for (const sight of [gm.results, gm.acting, gm.button("Apply damage"), next]) await gm.expectUncovered(sight);
    await expectResultsLargest(gm);
    expect(await next.boundingBox()).toEqual(place);
  };
  const strike = async () => {
    const [before, attack] = [await gm.hitPoints("Ada"), gm.button(/^Jaws/, gm.turn)];
    const spot = await attack.boundingBox();
    await gm.inTaps(3, async () => {
      await gm.tap(attack);
      await gm.tap(starting("Ada"), gm.pad);
      await expectInView();
      await gm.expectUncovered(attack);
      expect(await attack.boundingBox()).toEqual(spot);
      const damage = await gm.results.locator(".harm b").textContent();
      await gm.tap("Apply damage");
      await gm.expectHitPoints("Ada", before - damage);
    });
  };
  const order = await gm.order.locator(".name").allTextContents();
  const foes = order.filter((name) => !PARTY[name]);
  const spell = () =>
    gm.inTaps(3, async () => {
      await gm.tap("Saves");
      await gm.fill({ "Target DC": 45, Damage: 4 }, gm.pad);
      await gm.tap("Reflex");
      await expect(gm.results).toHaveCount(3);
      await expectInView();
      const shown = await Promise.all(foes.map((name) => gm.results.filter({ hasText: name }).textContent()));
      await gm.tap("Apply damage");
      for (const [at, name] of foes.entries()) await gm.expectHitPoints(name, shown[at].match(/leaving (\d+)/)[1]);
    });
  for (const round of [1, 2]) {
    for (const name of order) {
      await expect(gm.acting).toHaveText(name);
      await expect(gm.round).toHaveText(`Round ${round}`);
      await gm.expectUncovered(gm.acting);
      if (foes.includes(name)) await strike();
      if (name === "Dot") await spell();
      await gm.inTaps(1, () => gm.tap(next));
    }
  }
  await gm.goTo("History");
  await gm.goTo("GM");
  await expect(gm.round).toHaveText("Round 3");
});

test("a breath is settled by what players say, and the party is there for the next fight", async ({ gm, page }) => {
  await gm.saveFoe(EMBER_HUSK);
  await gm.prepare();
  await gm.typeParty({ Ada: 18, Bo: 16, Cyr: undefined });
  await gm.editMember("Ada", { "Hit points": 40 });
  await gm.editMember("Bo", { "Hit points": 30, Reflex: 12 });
  await gm.addFoes("Ember Husk", 2);
  await gm.tap("Like foes share one");
  await gm.tap("Enter initiatives");
  for (const total of ["5", "4", "3", "20"]) await gm.tap(total, gm.pad);
  await expect(gm.order.locator(".initiative")).toHaveText(["20", "20", "5", "4", "3"]);
  await gm.tap("Start the fight");
  await gm.open("Cyr");
  for (const step of ["Conditions", "Frightened", "Frightened 2"]) await gm.tap(step, gm.pad);
  await expect(gm.row("Cyr")).toContainText("Frightened 2");

  await gm.useRealDice();
  await gm.tap(/^Use Cinder Breath/);
  for (const face of ["3", "4"]) await gm.tap(face, gm.pad);
  await gm.tap("Close");
  await gm.tap(/^The party’s saves/);
  await expect(gm.pad).toContainText(/Reflex.*DC 30/);
  await gm.tap("Critical failure", page.getByRole("group", { name: "Save of Ada" }));
  await gm.tap("Roll the rest");
  await gm.tap("18", gm.pad);
  const saves = rows(page, "The party’s saves");
  await expect(saves).toHaveText([/Takes 14, leaving 26/, /Rolled 30.*Takes 3, leaving 27/, /Cyr/]);
  await gm.expectUncovered(saves);
  await gm.tap("Apply damage");
  await gm.expectHitPoints("Ada", 26);
  await gm.expectHitPoints("Bo", 27);

  await gm.tap("Encounter options");
  await gm.tap("End the encounter");
  await gm.prepare();
  await expect(gm.order).toHaveText([/Ada.*AC 18.*26\/40/, /Bo.*AC 16/, /^–Cyr Player\s*$/]);
  await gm.open("Ada");
  await gm.tap("Back to full");
  await gm.expectHitPoints("Ada", 40);
});

test("in a long group save, Apply comes after the last result", async ({ gm }) => {
  await gm.saveLurker();
  await gm.prepare();
  await gm.addFoes("Bog Lurker", 10);
  await gm.tap("Roll foes’ initiative");
  await gm.tap("Start the fight");
  await gm.tap("Saves");
  await gm.fill({ "Target DC": 30, Damage: 8 }, gm.pad);
  await gm.tap("Reflex");
  await gm.expectUncovered(gm.results.first());
  await gm.expectUncovered(gm.acting);
  await expect(gm.button("Apply damage")).not.toBeInViewport();
  await gm.button("Apply damage").scrollIntoViewIfNeeded();
  await gm.expectUncovered(gm.results.last());
});

test("Pathbuilder numbers bring members, and a reply's damage is applied once", async ({
  gm,
  page,
  guard,
  openProfile,
}) => {
  const body = await readFile(fixturePath("pathbuilder.json"), "utf8");
  guard.allowOrigin("https://pathbuilder2e.com");
  await page.route("https://pathbuilder2e.com/**", (route) =>
    route.fulfill({
      headers: { "access-control-allow-origin": "*" },
      body: route.request().url().endsWith("=111") ? body : '{"success":false}',
    }),
  );
  await go(page, "#/gm/party");
  await gm.tap("New players");
  await gm.fill({ "Or Pathbuilder numbers": "111 222 111" });
  await gm.tap("Fetch");
  await expect(gm.pad.getByRole("alert")).toContainText(/222.*does not know that number/);
  await expect(gm.field("Or Pathbuilder numbers")).toHaveValue("222");
  await gm.fill({ Names: "Bo" });
  await gm.tap("Add to the party");
  await gm.tap("17", gm.pad);
  await gm.tap("Edit Bo");
  await gm.fill({ "Hit points": 30 }, gm.pad);
  await gm.tap("Save");
  await expect(rows(page, "Party")).toHaveText([/imported just now.*AC/, /Bo.*17 AC.*30 of 30/]);

  const options = () => field(page, "Basic save damage").fill("21");
  const bo = await seatBo(openProfile, await makeCall(page, { check: "Reflex", target: 15, options }));
  await rollFaces(bo, 16);
  await accept(page, await shownLink(bo), "Add to the call");
  await expect(rows(page, "Replies")).toContainText("Takes 10, leaving 20.");
  await gm.tap("Apply for Bo");
  await page.reload();
  await expect(rows(page, "Replies")).toContainText("Applied.");
  await expect(gm.button("Apply for Bo")).toHaveCount(0);
  await go(page, "#/gm/party");
  await expect(rows(page, "Party").last()).toContainText("20 of 30");
});

test("in the other games a typed defense is what a foe strikes at", async ({ gm, page }) => {
  for (const [system, defenses, aim] of [
    ["d616", [14, 12], "Melee defense 14"],
    ["psr", 15, "Defense 15"],
    ["open4e", 17, "Armor 17"],
  ]) {
    await go(page, "#/gm/encounters");
    await gm.tap(SYSTEMS[system]);
    await gm.prepare();
    await gm.typeParty({ Ada: defenses });
    await gm.addThug(system);
    await gm.tap("Roll foes’ initiative");
    await gm.tap("Start the fight");
    await gm.tap(/^Club/);
    await expect(gm.button(starting("Ada"), gm.pad)).toContainText(aim);
    await gm.tap(starting("Ada"), gm.pad);
    await gm.expectUncovered(gm.results);
    await expect(gm.results).toContainText(/\d+ damage/);
  }
});
