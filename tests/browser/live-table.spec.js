// A live table on a real ntfy. The Pathfinder sample has Will +8 and one hero point.

import { createCipheriv, randomBytes } from "node:crypto";

import { button, field, go, rows, scanCode } from "./support/gm.js";
import { bar, expect, expectAccessible, expectState, test } from "./support/live.js";
import { keysOf, leaves, unseal } from "./support/relay.js";

const HIDDEN_DC = 23;
const LURKER_HIT_POINTS = 90;
const MARKUP = "<b>Dara</b>";

/** The party acts in the order given, and then a Bog Lurker. */
async function startFight(gm, players) {
  await gm.saveLurker();
  await gm.prepare("Ambush");
  await gm.addFoes("Bog Lurker", 1);
  for (const [place, { name }] of [...players, { name: "Bog Lurker" }].entries()) {
    await gm.setInitiative(name, 9 - place);
  }
  await gm.tap("Start the fight");
}

/** A rapier's hit for 3 on its die. Gives the damage. */
async function strike(player) {
  await player.goTo("Sheet");
  await player.choose("Rapier");
  await player.rollReal(15);
  await player.follow("Damage", 3);
  return Number(await player.damage.locator("b").textContent());
}

test("a GM and four players play calls, and the relay learns nothing", async ({ table, gm, relay }) => {
  test.setTimeout(240_000);
  await gm.page.reload();
  expect(await scanCode(gm.page)).toBe(table.invitation);
  const heroes = [];
  for (const name of ["Ashling", "Breandan", "Catriona"]) heroes.push(await table.seat(name, "pf2e"));
  const [ash, bree] = heroes;
  const dara = await table.seat(MARKUP);

  await test.step("an open call is answered in one tap, or with a typed modifier", async () => {
    await table.call({ check: "Will", label: "Banshee wail", target: 15 });
    await expect(ash.call).toBeVisible();
    await expectAccessible(ash);
    for (const hero of heroes) {
      await expect(hero.call).toContainText(/Banshee wail.*DC 15/);
      const total = await hero.answer();
      await expect(table.reply(hero).locator(".sum")).toHaveText(total);
    }
    await dara.fill({ Modifier: 4 });
    await dara.rollReal(12);
    await expect(table.reply(dara)).toContainText(/Success.*16/);
    await expect(dara.result).toContainText("Sent to the table.");
  });

  await test.step("a hidden target gives one player a verdict, which follows a hero point", async () => {
    await table.call({ check: "Will", target: HIDDEN_DC, mode: "Hidden", only: [ash] });
    await ash.openCall();
    await ash.rollReal(4);
    await gm.tap("Send the verdicts");
    await expect(ash.result).toContainText("The GM’s verdict: Critical failure");
    await ash.follow("Spend a hero point", 18);
    await expect(ash.result).toContainText("The GM’s verdict: Success");
    await gm.tap("Uncover results");
    await expect(table.replies).toHaveText([/Ashling.*Success.*26/]);
    await expect(bree.call).toBeHidden();
  });

  await test.step("a secret check is rolled by the GM", async () => {
    await table.call({ check: "Perception", target: HIDDEN_DC, mode: "Secret", only: [bree] });
    await bree.inTaps(1, () => bree.tap(/^Send/, bree.call));
    await expect(table.replies).toHaveText([/Breandan.*Covered/]);
  });

  await test.step("a player with only a name follows the fight, and ends their own turn", async () => {
    await go(gm.page, "#/gm/encounters");
    await gm.prepare();
    await gm.tap("Add");
    await gm.tap("New players");
    await gm.fill({ Names: MARKUP });
    await gm.tap("Add to the party");
    await gm.tap("15", gm.pad);
    await gm.setInitiative(MARKUP, 9);
    await gm.setInitiative(ash.name, 8);
    await gm.tap("Start the fight");
    await go(dara.page, "#/table");
    await expect(rows(dara.page, "Players")).toHaveText(["Ashling", "Breandan", "Catriona", MARKUP]);
    await expect(rows(dara.page, "Turn order").first()).toHaveText(`${MARKUP} you · acting`);
    await expectAccessible(dara);
    await dara.tap("End turn");
    await expect(ash.news).toHaveText("Your turn");
  });

  await test.step("a roll is shown only when asked, and heals an ally", async () => {
    await bree.goTo("Sheet");
    await bree.apply(5, "Take damage");
    const before = await bree.hitPoints();
    await ash.goTo("Dice");
    await ash.fill({ Notation: "1d4 # Potion" });
    await ash.rollReal(1);
    await ash.tap("Breandan", ash.result);
    await bree.tap("Accept");
    await bree.expectLeft(before + 1);
    const shown = rows(dara.page, "The table’s rolls").filter({ hasText: "Potion" });
    await expect(shown).toHaveCount(0);
    await ash.tap("Show the table");
    await expect(shown).toHaveCount(1);
  });

  await test.step("leaving and ending", async () => {
    await dara.tap("Leave the table");
    await go(gm.page, "#/table");
    await expect(rows(gm.page, "Players")).toHaveCount(3);
    await gm.tap("End the table");
    await gm.tap("End it for everyone");
    for (const { page } of [gm, dara, ...heroes]) await expect(bar(page)).toBeHidden();
  });

  await test.step("the relay saw a topic and sealed text", () => {
    const [topic, key] = ["id", "key"].map((name) => keysOf(table.invitation).get(name));
    const addresses = new RegExp(`^/${topic}(\\?firebase=no|/sse\\?since=\\w+|/json\\?poll=1&since=\\w+)&?$`);
    for (const { url } of relay.requests) expect(url).toMatch(addresses);
    for (const text of relay.messages) expect(text).toMatch(/^[\w-]{38,4095}$/);
    const seen = JSON.stringify(relay.requests) + relay.messages.map((text) => Buffer.from(text, "base64url")).join();
    for (const word of [key, "Ashling", "Breandan", "Banshee", "Lurker", '"total"']) expect(seen).not.toContain(word);
  });

  await test.step("the key opens no hidden target or secret die", () => {
    const notes = relay.messages.flatMap((text) => unseal(table.invitation, text));
    const ofSorts = (...sorts) => notes.filter(({ sort }) => sorts.includes(sort)).map(({ body }) => body);
    expect(ofSorts("Call").map(({ Call }) => Call.link.match(/target=(\d+)/)?.[1])).toEqual(
      expect.arrayContaining(["15", undefined]),
    );
    expect(JSON.stringify(notes)).not.toMatch(new RegExp(`target\\W+${HIDDEN_DC}`));
    const secret = ofSorts("Reply").filter(({ Reply }) => Reply.roll.secret);
    expect(secret).not.toEqual([]);
    expect(leaves(secret).filter(({ key }) => key === "faces")).toEqual([]);
  });
});

test("all devices agree after gaps, repeats, a restart and a second tab", async ({
  table,
  gm,
  relay,
  guard,
  openTab,
}) => {
  test.setTimeout(240_000);
  guard.allow(new RegExp(`net::ERR_.* ${relay.url}/`));
  const [ash, bree] = [await table.seat("Ashling", "pf2e"), await table.seat("Breandan", "pf2e")];
  const tableRolls = async ({ page }, count) => {
    await go(page, "#/table");
    await expect(rows(page, "The table’s rolls")).toHaveCount(count);
    return (await rows(page, "The table’s rolls").allTextContents()).toSorted();
  };

  await test.step("messages come twice and backwards", async () => {
    await table.call({ check: "Will", target: 20, only: [ash] });
    await ash.openCall();
    await relay.scramble(async () => {
      await ash.rollReal(3);
      await expect.poll(() => relay.heldCount).toBeGreaterThanOrEqual(3);
      const before = relay.heldCount;
      await ash.follow("Spend a hero point", 17);
      await expect.poll(() => relay.heldCount).toBeGreaterThanOrEqual(before + 3);
    });
    await expect(table.replies).toHaveText([/Ashling.*Success.*25/]);
  });

  await test.step("a player is offline for 50 messages", async () => {
    await table.call({ check: "Reflex", target: 20, only: [bree] });
    await expect(bree.call).toBeVisible();
    await bree.page.context().setOffline(true);
    const total = await bree.answer();
    await expectState(bree.page, "Offline, 1 waiting");
    await bree.tap("Send it as a link");
    await expect(field(bree.page, "Link")).toHaveValue(/#\/reply/);

    const call = gm.page.url();
    await go(gm.page, "#/table");
    const before = relay.messages.length;
    for (let sent = 1; sent <= 49; sent++) {
      await button(gm.page, "Save messages").dispatchEvent("click");
      await expect.poll(() => relay.messages.length, { intervals: [20] }).toBeGreaterThanOrEqual(before + sent);
    }
    await table.call({ check: "Stealth", label: "The fiftieth", only: [bree] });
    await bree.page.context().setOffline(false);
    await expect(bree.call).toContainText("The fiftieth");
    await bree.tap("Skip this call");
    await go(gm.page, call);
    await expect(table.replies.locator(".sum")).toHaveText([total]);
  });

  await test.step("the relay restarts in mid-fight, and forgets what a sleeping phone never got", async () => {
    await startFight(gm, [ash, bree]);
    await expect(bree.news).toHaveText("Ashling’s turn");
    await bree.page.context().setOffline(true);
    await expectState(bree.page, /^Offline/);
    await gm.tap("Next turn");
    await expect(ash.news).toHaveText("Breandan’s turn");
    let damage;
    await relay.restart(async () => {
      damage = await strike(ash);
      await expectState(ash.page, /^Offline, \d waiting/);
    });
    await expectState(gm.page, "Connected");
    await bree.page.context().setOffline(false);
    await expectState(bree.page, "Connected");
    await expect(bree.news).toHaveText("Your turn");
    await expectState(ash.page, "Connected");
    await gm.page.reload();
    await gm.tap("Bog Lurker", gm.page.getByRole("group", { name: "Deal it to" }));
    await gm.expectHitPoints("Bog Lurker", LURKER_HIT_POINTS - damage);
    await expect(gm.page.getByRole("group", { name: "From a player" })).toHaveCount(0);
  });

  await test.step("with two tabs, a secret check is sent and rolled once", async () => {
    const second = await openTab("#/history");
    await expectState(second, "Connected");
    await expectState(gm.page, "Live in another tab");
    await table.call({ check: "Perception", mode: "Secret", only: [ash] });
    await ash.tap(/^Send/, ash.call);
    await expect(table.replies).toHaveCount(1);
    await expect(second.getByText("1 roll", { exact: true })).toBeVisible();
    const notes = relay.messages.flatMap((text) => unseal(table.invitation, text));
    expect(notes.filter(({ body }) => body.Call?.link.includes("mode=secret"))).toHaveLength(1);
    await second.close();
    await expectState(gm.page, "Connected");
  });

  const agreed = await tableRolls(gm, 3);
  for (const player of [ash, bree]) expect(await tableRolls(player, 3)).toEqual(agreed);
});

test("what cannot be read is set aside, and a relay's limits are explained", async ({ table, gm, relay, guard }) => {
  test.setTimeout(120_000);
  guard.allow(new RegExp(`(net::ERR_|status of 429).* ${relay.url}/`));
  const kiln = await table.seat("Kiln", "d616");
  const seal = (key, bytes) => {
    const nonce = randomBytes(12);
    const cipher = createCipheriv("aes-128-gcm", key, nonce);
    return Buffer.concat([nonce, cipher.update(Buffer.from(bytes)), cipher.final(), cipher.getAuthTag()]);
  };
  const key = Buffer.from(keysOf(table.invitation).get("key"), "base64url");
  const sealed = [
    seal(randomBytes(16), [1, 0]),
    seal(key, [1, 255]),
    seal(key, [9, 0]),
    seal(key, Array(3042).fill(1)),
  ];
  for (const text of ["hello", ...sealed.map((bytes) => bytes.toString("base64url"))]) {
    await relay.post(table.invitation, text);
  }
  const note = bar(kiln.page).getByRole("alert");
  await expect(note).toContainText(/2 messages set aside: damaged, or sealed.*not readable.*too large.*newer version/);
  await kiln.tap("Dismiss");
  await table.call({ system: "Marvel d616", check: "Agility", target: 12 });
  const total = await kiln.answer();
  await expect(table.replies.locator(".sum")).toHaveText([total]);
  await expect(note).toBeHidden();

  // Each of the two devices makes up for the restart with one message.
  await relay.restart(undefined, ["--visitor-message-daily-limit", "2"]);
  const before = relay.messages.length;
  await expect.poll(() => relay.messages.length, { timeout: 30_000 }).toBeGreaterThanOrEqual(before + 2);
  await table.call({ check: "Melee" });
  await expect(bar(gm.page)).toContainText("used up the relay’s messages for today (429)");
  await expectState(gm.page, /^Held up, \d waiting/);
});

test("the local relay takes messages while it replays others", async ({ relay }) => {
  const statuses = new Set();
  const keepAsking = async (path, options) => {
    for (let count = 0; count < 100; count++) {
      const answer = await fetch(relay.url + path, options);
      await answer.text();
      statuses.add(answer.status);
    }
  };
  const post = () => keepAsking("/busy", { method: "POST", body: "x".repeat(500) });
  const replay = () => keepAsking("/busy/json?poll=1&since=all");
  await Promise.all([post(), post(), replay(), replay()]);
  expect([...statuses]).toEqual([200]);
});

test("the public relay is named before it is used, and a bad address is refused", async ({ page }) => {
  await go(page, "#/gm");
  await expect(page.getByText(/through ntfy\.sh, a public relay.*250 a day/)).toBeVisible();
  await expect(page.getByText(/\b250\b/)).toHaveCount(1);
  await go(page, "#/settings");
  await field(page, "Relay").fill("http://relay.invalid");
  await field(page, "Relay").blur();
  await expect(page.getByText("A relay needs https")).toBeVisible();
});
