// What the app shows of a store or a link, as data. The fixtures keep a release's, and every later one must match it.

import { expect } from "@playwright/test";
import { accept, button, go, rows, SAMPLES } from "./gm.js";
import { openSheetTab, searching } from "./sheet.js";
import { exportCsv } from "./storage.js";

/** The words of each element, with a space between its parts. */
const words = (elements) =>
  elements.evaluateAll((all) =>
    all.map((element) => {
      const [walker, parts] = [document.createTreeWalker(element, NodeFilter.SHOW_TEXT), []];
      while (walker.nextNode()) parts.push(walker.currentNode.data);
      return parts
        .join(" ")
        .replace(/[\u2066-\u2069]/g, "")
        .replace(/\s+/g, " ")
        .replaceAll(" :", ":")
        .trim();
    }),
  );

const meters = (scope) =>
  scope.getByRole("meter").evaluateAll((all) => all.map((meter) => `${meter.ariaLabel}: ${meter.ariaValueText}`));

const counters = (page) =>
  page
    .locator(".stepper:has(.tally):not([aria-label=Edges], [aria-label=Troubles])")
    .evaluateAll((all) => all.map((counter) => `${counter.ariaLabel}: ${counter.querySelector("b").textContent}`));

const addresses = (page, pattern) =>
  page
    .getByRole("link")
    .evaluateAll((links) => links.map((link) => link.hash))
    .then((all) => [...new Set(all)].filter((address) => pattern.test(address)));

/** The counters and stats of every tab, and the defenses that the strip alone shows until they are searched for. */
async function wholeSheet(page, sheet) {
  const [counted, stats] = [new Set(), new Set()];
  const read = async () => {
    for (const counter of await counters(page)) counted.add(counter);
    for (const stat of await words(sheet.locator(".stats .strike, .stats .stat:not(.strike *)"))) stats.add(stat);
  };
  for (const tab of await sheet.getByRole("tab").all()) await tab.click().then(read);
  for (const text of ["AC", "DC", "defense"]) await searching(page, text, read);
  return { counters: [...counted], stats: [...stats] };
}

async function character(page) {
  const [sheet, state] = ["Sheet", "State"].map((name) => page.getByRole("region", { name }));
  const effects = sheet.getByRole("group", { name: "Effects" });
  await openSheetTab(page, "Fight");
  const shown = {
    hitPoints: await meters(state),
    defenses: await words(state.locator(".tile")),
    conditions: await words(state.locator(".tag")),
    reactionUsed: (await button(state, /^(Reaction|Immediate) used$/).getAttribute("aria-pressed")) === "true",
    due: await words(page.locator(".due .step")),

    effectsOn: await words(effects.getByRole("button", { pressed: true })),
    effectsOff: await words(effects.getByRole("button", { pressed: false })),
    ...(await wholeSheet(page, sheet)),
  };
  if (shown.hitPoints.length === 0) return shown;
  await button(page, "Damage or heal").click();
  await expect(button(page, "Take damage")).toBeVisible();
  const [shield] = await words(button(page, /^Repair shield/));
  await button(page, "Cancel").click();
  return shield ? { ...shown, shield: shield.match(/\d+\/\d+/)[0] } : shown;
}

async function characters(page) {
  await go(page, "#/characters");
  const shown = {};
  for (const name of await words(page.locator("main li .name"))) {
    await go(page, "#/characters");
    await button(page, new RegExp(`^${name}`)).click();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(name);
    shown[name] = await character(page);
  }
  return shown;
}

async function calls(page) {
  await go(page, "#/gm");
  await button(page, "Show older").click();
  await expect(button(page, "Show older")).toBeHidden();
  const shown = [];
  for (const address of await addresses(page, /^#\/gm\/(?!encounters)[a-z\d]{10}$/)) {
    await go(page, address);
    for (const cover of await button(page, "Uncover results").all()) await cover.click();
    const [call] = await words(page.locator(".lead"));
    shown.push({ call, replies: await words(rows(page, "Replies").locator(".name, .verdict, .sum")) });
  }
  return shown;
}

async function encounters(page) {
  await go(page, "#/gm/encounters");
  const shown = [];
  for (const address of await addresses(page, /^#\/gm\/encounter\//)) {
    await go(page, address);
    const [order, dialog] = [rows(page, "Order of play"), page.getByRole("dialog")];
    await expect(order.first()).toBeVisible();
    const combatants = [];
    for (const row of await order.all()) {
      await row.locator(".identity").click();
      await expect(button(dialog, "Remove")).toBeVisible();
      // The release showed only a foe's listed numbers, and its remarks as one text.
      const defenses = await words(dialog.locator(".key-stats:not(.foe-numbers) li, .foe-numbers .listed"));
      const hasText = /^(Hardness|Immunities|Weaknesses|Resistances|Also):/;
      const facts = await words(dialog.locator(".foe-facts li", { hasText }));
      const remarks = (await words(dialog.locator(".prose"))).map((notes) => [...facts, notes].join(" ").trim());
      await button(dialog, "Close").click();
      const [initiative, name] = await words(row.locator(".initiative, .name"));
      const conditions = await words(row.locator(".tag"));
      const isOut = (await row.textContent()).includes("Out of the fight");
      combatants.push({ name, initiative, hitPoints: await meters(row), conditions, isOut, defenses, remarks });
    }
    const [round] = await words(page.locator(".round"));
    const [acting] = await words(order.and(page.locator("[aria-current]")).locator(".name"));
    shown.push({ round, acting, due: await words(page.locator(".reminder .name")), combatants });
  }
  return shown;
}

async function party(page) {
  await go(page, "#/gm/party");
  const shown = [];
  for (const system of Object.keys(SAMPLES)) {
    await button(page, system).click();
    shown.push(...(await words(rows(page, "Party"))));
  }
  return shown.map((member) => member.replace(/ · shared .*?(now|ago)/, ""));
}

async function foes(page) {
  await go(page, "#/gm/foes");
  const saved = rows(page, "Foes").filter({ has: page.getByRole("button", { name: /^Delete/ }) });
  await expect(saved.first()).toBeVisible();
  return words(saved);
}

/** It changes who is being played. */
export async function shownOfStore(page) {
  const roll = (row) =>
    [row.Character, row.Roll, row.Target, row.Total, row.Outcome, row.Damage, row.Marks].join(" | ");
  return {
    characters: await characters(page),
    rolls: (await exportCsv(page)).map(roll),
    calls: await calls(page),
    party: await party(page),
    foes: await foes(page),
    encounters: await encounters(page),
  };
}

/** For a device with nothing on it. `links` are one system's, whose character it takes and answers the calls with. */
export async function shownOfLinks(page, links) {
  const shown = {};
  for (const kind of Object.keys(links).filter((kind) => kind.startsWith("character"))) {
    await go(page, links[kind]);
    await button(page, "Add to this device").click();
    shown[kind] = await character(page);
    if (kind !== "character") await page.evaluate(() => localStorage.clear()).then(() => page.reload());
  }
  for (const kind of ["open", "hidden", "secret"]) {
    await go(page, links[kind]);
    [shown[kind]] = await words(page.getByRole("region", { name: "The call" }).locator(".lead"));
  }
  return shown;
}

/** For the device that made the calls. It adds the reply to its call. */
export async function shownOfReplies(page, links) {
  await go(page, links.secret_reply);
  await expect(button(page, "Roll it in secret")).toBeVisible();
  const secret = await words(page.locator(".huge"));
  await accept(page, links.reply, "Add to the call");
  await button(page, "Uncover results").click();
  return { secret, hidden: await words(rows(page, "Replies").locator(".verdict, .sum")) };
}
