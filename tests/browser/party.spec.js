import { expect, test } from "./support/fixtures.js";
import {
  accept,
  addSample,
  buildCall,
  button,
  chooseStat,
  field,
  go,
  rename,
  rollFaces,
  rows,
  shareCharacter,
  shownLink,
} from "./support/gm.js";
import { stored } from "./support/storage.js";

/** Adds a player's sample character to the GM's party, and returns the player's page. */
async function join(gm, openProfile, name) {
  const player = await openProfile();
  await addSample(player);
  if (name) await rename(player, name);
  await accept(gm, await shareCharacter(player), "Add to my party");
  return player;
}

test("the party shows key modifiers and the age of each copy", async ({ page: gm, openProfile }) => {
  await join(gm, openProfile);
  await expect(rows(gm, "Party")).toHaveText([/Tamsin Reed.*just now.*\+8 Perception.*\+11 Reflex.*20 AC/]);
  await gm.clock.setFixedTime(Date.now() + 3.5 * 24 * 3_600_000);
  await gm.reload();
  await expect(rows(gm, "Party")).toContainText("3 days ago");
  expect(await stored(gm, "character")).toEqual([]);
});

test("odds follow the target being built and the effects that the GM toggles", async ({ page: gm, openProfile }) => {
  await join(gm, openProfile);
  await buildCall(gm, { check: "Reflex", target: 20 });
  const tamsin = rows(gm, "Party");
  await expect(tamsin).toContainText("Reflex +11 · 60% to succeed");
  await gm.getByRole("link", { name: "Party", exact: true }).click();
  await expect(tamsin).toContainText(/Reflex \+11.*50%/);
  await button(tamsin, /^Effects/).click();
  await button(tamsin, "Frightened").click();
  await expect(button(tamsin, /^Effects/)).toContainText("Frightened 1");
  await expect(tamsin).toContainText(/Reflex \+10.*40%/);
});

test("the link to a secret action is secret, and holds no target", async ({ page: gm, openProfile }) => {
  await join(gm, openProfile);
  await button(gm, "Secret: Seek").click();
  await field(gm, "Target DC").fill("23");
  await go(gm, "#/gm");
  await expect(button(gm, "Secret")).toHaveAttribute("aria-pressed", "true");
  await button(gm, "Make the link").click();
  expect(await shownLink(gm)).toMatch(/&check=Perception&mode=secret&label=Seek&id=\w+$/);
});

test("a secret check for all takes two taps, and is covered until asked for", async ({ page: gm, openProfile }) => {
  await join(gm, openProfile);
  await join(gm, openProfile, "Bo");
  await button(gm, "Secret: Seek").tap();
  await button(gm, "Secret check for all").tap();
  const covered = [/Tamsin Reed · Seek: Perception\D*Covered$/, /Bo · Seek: Perception\D*Covered$/];
  await expect(rows(gm, "Results")).toHaveText(covered);
  await expect(rows(gm, "Results").last()).toBeInViewport();

  await button(gm, "Uncover results").tap();
  const totals = (await stored(gm, "roll")).map(({ total }) => String(total));
  await expect(rows(gm, "Results").locator(".sum")).toHaveText(totals);
  await gm.reload();
  await expect(rows(gm, "Results")).toHaveText(covered);
});

test("history's filters and luck chart give no covered result away", async ({ page: gm, openProfile }) => {
  await join(gm, openProfile);
  await buildCall(gm, { check: "Perception", target: -50 });
  await button(gm, "Secret check for Tamsin Reed").click();
  await go(gm, "#/history");
  await expect(gm.locator(".roll-row")).toHaveText([/Covered/]);
  await expect(gm.getByText("Counting…")).toHaveCount(0);
  await expect(gm.locator(".history").getByRole("img")).toHaveCount(0);
  await field(gm, "Show").selectOption("Successes");
  await expect(gm.getByText("Matching: 0")).toBeVisible();
});

test("a character moves to another device with its hero points, and no history", async ({ page, openProfile }) => {
  await addSample(page);
  await button(page, "Raise Hero points").click();
  await chooseStat(page, "Stealth");
  await rollFaces(page, 10);
  const link = await shareCharacter(page);
  expect(link.length).toBeLessThanOrEqual(2000);

  const other = await openProfile(link);
  await expect(other.getByText(/no history/)).toBeVisible();
  await button(other, "Add to this device").click();
  await expect(other.getByRole("group", { name: "Hero points" })).toContainText("2");
  // The point is an event on the first device, and part of the copy on the second.
  const [original] = await stored(page, "character");
  expect(await stored(other, "character")).toEqual([{ ...original, fight: { points_gained: 1 } }]);
  expect(await stored(other, "roll")).toEqual([]);
});

for (const [choice, names] of [
  ["Keep both", ["Mine", "Tamsin Reed"]],
  ["Replace mine", ["Tamsin Reed"]],
]) {
  test(`a link that differs from the stored character: ${choice}`, async ({ page }) => {
    await addSample(page);
    const link = await shareCharacter(page);
    await rename(page, "Mine");
    await accept(page, link, choice);
    expect((await stored(page, "character")).map(({ name }) => name)).toEqual(names);
  });
}
