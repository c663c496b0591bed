import { storedRecords } from "./support/first-roll.js";
import { expect, Player, test } from "./support/player.js";

const UNTRAINED =
  "acrobatics arcana crafting deception diplomacy intimidation medicine nature occultism performance religion society stealth survival thievery";

/** A fighter with Str +4, Dex +2, Con +2 and Wis +1, as Pathbuilder exports one. */
function exported(level = 4) {
  const build = {
    name: "Hesper Quill",
    class: "Fighter",
    level,
    keyability: "str",
    abilities: { str: 18, dex: 14, con: 14, int: 10, wis: 12, cha: 8 },
    proficiencies: {
      ...Object.fromEntries(UNTRAINED.split(" ").map((skill) => [skill, 0])),
      ...{ classDC: 2, perception: 4, fortitude: 4, reflex: 4, will: 2, martial: 4, athletics: 4 },
    },
    mods: { Athletics: { "Item Bonus": 1 } },
    feats: [["Assurance", "Athletics", "Skill Feat", 2]],
    specials: ["Evasion"],
    lores: [["Warfare", 2]],
    weapons: [
      {
        name: "Glass Fang",
        prof: "martial",
        die: "d6",
        pot: 1,
        str: "striking",
        damageType: "P",
        attack: level + 9,
        damageBonus: 4,
      },
    ],
    armor: [{ name: "Breastplate", worn: true }],
    acTotal: { acTotal: 18 + level },
  };
  return JSON.stringify({ success: true, build });
}

const pickFile = (player, text) =>
  player.page
    .getByLabel(/^Choose a file/)
    .setInputFiles({ name: "export.json", mimeType: "application/json", buffer: Buffer.from(text) });

async function dropFile(player, text) {
  const dataTransfer = await player.page.evaluateHandle((content) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([content], "export.json"));
    return transfer;
  }, text);
  await player.page.getByText(/^Choose a file/).dispatchEvent("drop", { dataTransfer });
}

async function paste(player, text) {
  await player.page.getByLabel(/paste/).fill(text);
  await player.tap("Read it");
}

test.beforeEach(({ page }) => page.goto("#/import"));

for (const [way, give] of Object.entries({ "a file": pickFile, "a drop": dropFile, "a paste": paste })) {
  test(`${way} becomes a sheet`, async ({ player, page }) => {
    await give(player, `\ufeff${exported()}\r\n`);
    await player.tap("Add this character");
    await expect(page.getByRole("heading", { name: "Hesper Quill" })).toBeVisible();
    const totals = { Perception: "+9", Will: "+7", Athletics: "+13", "Warfare Lore": "+6", "Glass Fang": "+13" };
    for (const [stat, total] of Object.entries(totals)) await player.expectStat(stat, total);
  });
}

test("the review shows what was read, and its answers reach the rolls", async ({ player, page }) => {
  await paste(player, exported());
  await expect(page.getByRole("main")).toContainText(/Fortitude Expert \+10/);
  await player.tap("Agile", page.getByRole("group", { name: "Glass Fang" }));
  await player.tap("Add this character");
  await player.choose("Glass Fang, 2nd attack");
  await player.aim(20);
  await player.rollReal(11);
  await player.expectResult(20, "Success");
  await player.follow("Damage", 3, 6);
  await expect(player.damage).toHaveText("13 damage");
  await player.choose("Reflex");
  await player.aim(20);
  await player.rollReal(10);
  await player.expectResult(20, "Critical success");
});

test("a UTF-16 file is read", async ({ player }) => {
  await pickFile(player, Buffer.from(`\ufeff${exported()}`, "utf16le"));
  await player.tap("Add this character");
  await player.expectStat("Will", "+7");
});

test("a known weapon needs no answer, and edits move its total", async ({ player, page }) => {
  await paste(player, exported().replace("Glass Fang", "Shortsword"));
  await expect(player.button("Add this character")).toBeVisible();
  await expect(page.getByRole("heading", { name: /To check|Weapon traits/ })).toHaveCount(0);
  await player.tap("Add this character");
  await player.expectStat("Shortsword, 2nd attack", "+9");
  await player.edit();
  await player.fill({ Level: 6 });
  await expect(player.field("AC")).toHaveValue("24");
  await player.tap("Add a strike");
  await player.fill({ Name: "Rapier" });
  await expect(player.button("Finesse")).toHaveAttribute("aria-pressed", "true");
  await player.tap("Done");
  await player.expectStat("Shortsword", "+15");
});

test.describe("with the network stood in for", () => {
  test.use({ serviceWorkers: "block" });
  test.beforeEach(({ guard }) => guard.allow(/pathbuilder2e\.com\/json\.php\?id=123456/));

  const PATHBUILDER = /pathbuilder2e\.com/;
  const answering = (body) => (route) => route.fulfill({ body, headers: { "Access-Control-Allow-Origin": "*" } });

  async function fetchExport(player) {
    await player.fill({ "Pathbuilder number": "123456" });
    await player.tap("Fetch");
  }

  test("a number is fetched and remembered for the level-up", async ({ player, page }) => {
    await page.route(PATHBUILDER, answering(exported()));
    await fetchExport(player);
    await player.tap("Add this character");
    await expect(player.sheet).toBeVisible();
    await page.route(PATHBUILDER, answering(exported(5)));
    await page.goto("#/import");
    await player.tap(/^Update .* from 123456/);
    await expect(page.getByRole("list", { name: "Changes" })).toContainText("Level 4 → 5");
    await player.tap("Update the character");
    await player.expectStat("Perception", "+10");
  });

  test("a failed fetch names its cause and offers the address", async ({ player, page, context }) => {
    await page.clock.install();
    const expectCause = async (cause, answer) => {
      await page.route(PATHBUILDER, answer);
      await fetchExport(player);
      await expect(page.getByRole("alert")).toContainText(cause);
      await expect(page.getByRole("link", { name: "Open the export" })).toHaveAttribute("href", /id=123456$/);
    };
    await expectCause("does not know", answering('{"success":false}'));
    await expectCause("blocked", (route) => route.abort());
    await expectCause("too slow", () => page.clock.fastForward(15_000));
    await context.setOffline(true);
    await expectCause("offline", (route) => route.abort());
  });

  test("tables that do not load can be tried again", async ({ player, page }) => {
    await page.route("**/facts/*", answering("<!doctype html>"));
    await page.reload();
    await expect(page.getByRole("alert")).toContainText("Could not load the tables");
    await page.unroute("**/facts/*");
    await player.tap("Try again");
    await paste(player, exported());
    await expect(player.button("Add this character")).toBeVisible();
  });
});

test("a pasted number is sent nowhere, and waits for Fetch", async ({ player, page }) => {
  await paste(player, "https://pathbuilder2e.com/json.php?id=123456");
  await expect(page.getByRole("alert")).toContainText("tap Fetch");
  await expect(player.field("Pathbuilder number")).toHaveValue("123456");
});

test("a second unnamed character is added beside the first", async ({ player, page }) => {
  for (const level of [4, 5]) {
    await page.goto("#/import");
    await paste(player, exported(level).replace("Hesper Quill", "Unknown Adventurer"));
    await player.tap("Add this character");
    await expect(player.sheet).toBeVisible();
  }
  await player.openCharacters();
  await expect(player.button(/^Share Unknown Adventurer/)).toHaveCount(2);
});

test("cancelling the review stores nothing", async ({ player, page }) => {
  await expect(player.button("Read it")).toBeVisible();
  const before = await storedRecords(page);
  await paste(player, exported());
  await player.tap("Cancel");
  await expect(player.button("Read it")).toBeVisible();
  expect(await storedRecords(page)).toEqual(before);
});

test.describe("with the character already here", () => {
  test.beforeEach(async ({ player }) => {
    await paste(player, exported());
    await player.tap("Agile");
    await player.tap("Add this character");
    await expect(player.sheet).toBeVisible();
  });

  async function reviewLevelUp(player) {
    await player.openCharacters();
    await player.tap(player.page.getByRole("link", { name: /^Import/ }));
    await paste(player, exported(5));
    await expect(player.button(/^Update Hesper Quill/)).toHaveAttribute("aria-pressed", "true");
  }

  test("a level-up keeps history, points, traits, own rows and overrides", async ({ player, page }) => {
    await player.roll();
    await player.tap("Raise Hero points");
    await player.edit();
    await player.addAction({ Name: "Sailing", "Rolled with": { label: "A total of its own" }, Total: 9 });
    await player.tap(/^Override a total/);
    await player.fill({ Will: 12 });
    await player.tap("Done");

    await reviewLevelUp(player);
    await expect(player.field("Will")).toHaveValue("12");
    await expect(page.getByText("Derived: 8")).toBeVisible();
    await player.tap("Update the character");
    const totals = { Perception: "+10", Will: "+12", Sailing: "+9", "Glass Fang, 2nd attack": "+10" };
    for (const [stat, total] of Object.entries(totals)) await player.expectStat(stat, total);
    await expect(player.counter("Hero points")).toHaveText("2");
    await player.expectHistory("1 roll");
  });

  test("an edit made during the review is not overwritten", async ({ player, openTab }) => {
    await reviewLevelUp(player);
    const other = new Player(await openTab());
    await other.edit();
    await other.fill({ "Character name": "Hes" });
    await player.tap("Update the character");
    await expect(player.page.getByText("changed meanwhile")).toBeVisible();
    await player.tap("Update the character");
    await expect(player.page.getByRole("heading", { level: 1 })).toHaveText("Hes");
  });

  test("a level-up can be undone", async ({ player }) => {
    await reviewLevelUp(player);
    await player.tap("Update the character");
    await player.expectStat("Perception", "+10");
    await player.tap("Undo");
    await player.expectStat("Perception", "+9");
  });

  test("each bad file names its cause and changes nothing", async ({ player, page }) => {
    await page.goto("#/import");
    const before = await storedRecords(page);
    const faults = {
      "cut off": exported(5).slice(0, 400),
      Foundry: JSON.stringify({ name: "Hesper Quill", type: "character", system: {}, items: [] }),
      "export's number": "123456",
      "over 5 MB": exported(5).padEnd(6_000_000),
    };
    for (const [cause, text] of Object.entries(faults)) {
      await pickFile(player, text);
      await expect(page.getByRole("alert")).toContainText(cause);
    }
    expect(await storedRecords(page)).toEqual(before);
  });
});
