import { expect, test } from "./support/fixtures.js";
import {
  accept,
  button,
  copiedBy,
  field,
  makeCall,
  rollFaces,
  rows,
  seatPlayers,
  shownLink,
  spendHeroPoint,
} from "./support/gm.js";
import { readableText } from "./support/journal.js";
import { unpack } from "./support/link-data.js";
import { exportCsv, exportMarkdown, stored, storedRecords } from "./support/storage.js";

const VERDICT = /success|failure/i;

/** A link with its packed data spelt out, so that a secret cannot hide in it. */
function unpacked(link) {
  const keys = new URLSearchParams(link.split("?").pop());
  const data = keys.get("data");
  if (data) keys.set("data", JSON.stringify(unpack(data, keys.get("v"))));
  return [...keys].map(([key, value]) => `${key}=${value}`).join(" ");
}

/** The text and attributes of the screen, hidden ones too, less the coordinates of drawings. */
const markup = (page) =>
  page.locator("main").evaluate((main) => {
    const copy = main.cloneNode(true);
    for (const shape of copy.querySelectorAll("svg *")) shape.replaceWith(shape.textContent);
    return copy.outerHTML;
  });

test("a hidden target reaches no player, after a hero point either", async ({ page: gm, openProfile }) => {
  // No face, total or time in this test is 87, and random ids have no word breaks.
  const TARGET = /\b87\b/;
  const link = await makeCall(gm, { check: "Reflex", label: "Trap", target: 87, mode: "Hidden" });
  expect(unpacked(link)).not.toMatch(TARGET);
  expect(await copiedBy(gm, "Copy link")).not.toMatch(TARGET);
  expect(await markup(gm), "players look at this screen to scan it").not.toMatch(TARGET);
  const [tamsin, bo] = await seatPlayers(openProfile, link, "700");

  for (const player of [tamsin, bo]) {
    const expectNoHint = async () => {
      expect(await markup(player)).not.toMatch(TARGET);
      await expect(player.getByRole("list", { name: "Odds" })).toHaveCount(0);
      await expect(player.getByRole("button", { name: /%/ })).toHaveCount(0);
      await expect(player.locator(".verdict").filter({ hasText: /./ })).toHaveCount(0);
    };
    await expectNoHint();
    await rollFaces(player, 3);
    await expectNoHint();
    await spendHeroPoint(player, 9);
    await expectNoHint();
    const reply = await shownLink(player);
    expect(unpacked(reply)).not.toMatch(TARGET);
    expect(readableText(await storedRecords(player))).not.toMatch(/\b87\b|success|failure/i);
    expect(await exportCsv(player)).toMatchObject([{ Target: "", Outcome: "" }]);
    await button(player, /Trap/).click();
    expect(await markup(player)).not.toMatch(TARGET);
    await accept(gm, reply, "Add to the call");
  }
  await expect(rows(gm, "Replies")).toHaveText([/Tamsin Reed.*Covered/, /Bo.*Covered/]);
  expect(await markup(gm), "a verdict would give the target away").not.toMatch(VERDICT);
  await button(gm, "Uncover results").click();
  await expect(rows(gm, "Replies")).toHaveText([/Tamsin Reed.*Critical failure.*20/, /Bo.*Critical success.*709/]);
  await button(gm, /^Show the DC/).click();
  await expect(field(gm, "Target DC")).toHaveValue("87");
});

test("links to two hidden targets differ only in their random ids", async ({ page }) => {
  const bare = async (target) => {
    const link = await makeCall(page, { check: "Reflex", target, mode: "Hidden" });
    return link.replace(/\b(sum|id)=\w+/g, "");
  };
  expect(await bare(5)).toBe(await bare(40));
});

test("a secret call leaves players no roll, and the GM's results covered", async ({ page: gm, openProfile }) => {
  const link = await makeCall(gm, { check: "Perception", label: "Ambush", target: 87, mode: "Secret" });
  expect(unpacked(link)).not.toMatch(/\b87\b/);
  const [tamsin, bo] = await seatPlayers(openProfile, link, "700");
  await expect(tamsin.locator(".huge")).toHaveText("+8");
  await expect(bo.locator(".huge")).toHaveText("+700");

  for (const player of [tamsin, bo]) {
    await expect(button(player, /^Roll|Real dice/)).toHaveCount(0);
    await accept(gm, await shownLink(player), "Roll it in secret");
    expect(await stored(player, "roll")).toEqual([]);
    expect(await markup(player)).not.toMatch(/\b87\b/);
    await expect(player.locator("main").locator(".dice, .total, .verdict")).toHaveCount(0);
  }
  const { total } = (await stored(gm, "roll")).at(-1);
  const secrets = new RegExp(`\\b(${total}|87)\\b`);
  await expect(rows(gm, "Replies")).toHaveText([/Covered/, /Covered/]);
  expect(await markup(gm)).not.toMatch(secrets);
  expect(await markup(gm)).not.toMatch(VERDICT);
  expect(await copiedBy(gm, "Copy link")).not.toMatch(secrets);

  await button(gm, "Uncover results").click();
  await expect(rows(gm, "Replies").filter({ hasText: "Bo" })).toHaveText(new RegExp(`success.*${total}`, "i"));

  const blank = { Target: "", Total: "", Outcome: "", Damage: "", "Dice and modifiers": "", Marks: "Secret" };
  expect(await exportCsv(gm)).toMatchObject([blank, blank]);
  await expect(gm.locator(".roll-row")).toHaveText([/Covered/, /Covered/]);
  expect(await markup(gm)).not.toMatch(secrets);
  const markdown = await exportMarkdown(gm);
  expect(markdown).toContain("Ambush: Perception: secret.");
  expect(markdown).not.toMatch(secrets);
  expect(markdown).not.toMatch(VERDICT);
});
