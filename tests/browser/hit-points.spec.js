// The Pathfinder sample has 35 hit points, AC 20, Reflex +11 and a rapier (+10, 1d6+2, deadly d8).

import { expect, test } from "./support/player.js";
import { backUp, readFixture, restore, startWith, wipe } from "./support/storage.js";

test("three rounds of Pathfinder, through dying and back", async ({ player }) => {
  await player.playSample("pf2e");
  await player.expectLeft(35);

  // Round 1: two strikes, a wound and a fright.
  await player.choose("Rapier");
  await player.aim(18);
  // A hit on 8 to 17 for 5.5, and a critical one on 18 to 20 for 15.5.
  await expect(player.panel).toContainText("Expected damage 5.1");
  await player.rollReal(9);
  await player.inTaps(2, () => player.follow("Next strike", 9));
  await player.expectResult(14, "Failure");
  await player.inTaps(1, () => player.tap("End turn"));
  await expect(player.rollButton).toContainText("+10");
  await player.inTaps(4, () => player.apply(17, "Take damage"));
  await player.expectLeft(18);
  await player.inTaps(3, () => player.gain("Frightened", "Frightened 2"));
  await expect(player.state).toContainText("18 AC");

  // Round 2: a fireball, and its embers.
  await player.tap("End turn");
  await player.expectConditions("Frightened 1");
  await player.choose("Reflex");
  await player.aim(22);
  await player.fill({ "Basic save damage": 30 });
  await player.rollReal(12);
  await player.expectLeft(18);
  await player.inTaps(1, () => player.tap(/^Take 15 damage/));
  await player.expectLeft(3);
  await player.gain("Persistent damage", "Add");

  // Round 3: the embers drop her, and she comes back.
  await player.inTaps(1, () => player.tap("End turn"));
  await player.tap(/^With real dice: Take/);
  await player.enter(4, 16);
  await player.expectLeft(0);
  await expect(player.state).toContainText("Dying 1");
  await expect(player.state).not.toContainText("persistent");
  await player.tap("Recovery check, DC 11");
  await player.rollReal(4);
  await expect(player.state).toContainText("Dying 2");
  await player.inTaps(4, () => player.apply(12, "Heal"));
  await player.expectLeft(12);
  await expect(player.state).toContainText("Wounded 1");
  await expect(player.state).not.toContainText(/Dying|Unconscious/);

  await player.inTaps(2, async () => {
    await player.tap("Rest");
    await player.tap(/^Rest for the night/);
  });
  await player.expectLeft(15);
});

test("resistance, temporary hit points and Shield Block each take their part", async ({ player }) => {
  await player.playSample("pf2e");
  await player.edit();
  await player.tap(/^Shield/);
  await player.fill({ Hardness: 5, "Shield hit points": 20 });
  await player.tap(/^Hit points and resistances/);
  await player.tap("Add a resistance");
  await player.fill({ "Resistance to": "fire", Amount: 5 });
  await player.tap("Done");

  await player.apply(4, "Set temporary");
  await player.apply(12, "Take damage", "fire");
  await player.expectLeft(32);
  await player.toggle("Shield raised");
  await expect(player.state).toContainText("22 AC");
  await player.inTaps(3, () => player.apply(9, "Shield Block"));
  await player.expectLeft(28);
  await expect(player.button("Reaction used")).toHaveAttribute("aria-pressed", "true");

  await player.tap("Damage or heal");
  await player.fill({ Amount: 11 });
  await expect(player.page.getByText("With Shield Block: 6, and the shield breaks.")).toBeVisible();
  await player.tap("Cancel");
  await player.goTo("History");
  await expect(player.button("Undo: Took 4 damage, blocked for 4 to the shield")).toBeVisible();
});

test("ending a turn says when persistent damage is still due", async ({ player, page }) => {
  await player.playSample("pf2e");
  await player.gain("Persistent damage", "Add");
  await player.tap("End turn");
  await expect(page.getByText("Turn ended.", { exact: true })).toBeVisible();
  await player.tap("End turn");
  await expect(page.getByText("Turn ended with damage still due. It is listed only once.")).toBeVisible();
  await expect(player.button(/^With real dice: Take/)).toHaveCount(1);
});

test("the d616 panel counts the edges and troubles that it adds by itself", async ({ player }) => {
  await player.playSample("d616");
  await player.choose("Initiative");
  await expect(player.panel).toContainText("Conditions and effects add 1 edge.");
  await player.apply(60, "Take damage", "Focus");
  await player.choose("Vigilance");
  await player.toggle("Helped");
  await expect(player.panel).toContainText("Conditions and effects add 1 edge and 1 trouble.");
});

test("a d616 fight wears down Health and Focus, and Karma buys some back", async ({ player }) => {
  await player.playSample("d616");
  await player.inTaps(4, () => player.apply(60, "Take damage"));
  await player.inTaps(5, () => player.apply(60, "Take damage", "Focus"));
  await player.expectLeft(30, "Health");
  await player.expectLeft(0, "Focus");
  await player.inTaps(3, () => player.gain("Prone", "Add"));
  await expect(player.state).toContainText("Demoralized");
  await expect(player.panel).toContainText("Conditions and effects add 1 trouble.");
  await player.apply(5, "Heal", "Focus");
  await player.inTaps(1, () => player.tap("End turn"));
  await player.expectConditions("Prone");
  await expect(player.state).not.toContainText("Demoralized");

  await player.tap("Damage or heal");
  await player.tap("Recover with real dice");
  await player.enter(4, 5, 4);
  await player.expectLeft(30 + 16 * 3, "Health");
  await expect(player.counter("Karma")).toHaveText("2");
});

test("a bad amount says what is wrong and changes nothing", async ({ player }) => {
  await player.playSample("pf2e");
  await player.tap("Damage or heal");
  for (const [typed, message] of [
    ["", /from 1 to 9999/],
    ["-4", /from 1 to 9999/],
    ["100000", /from 1 to 9999/],
    ["2.5", /whole number/],
  ]) {
    await player.fill({ Amount: typed });
    await player.tap("Take damage");
    await expect(player.pad.getByRole("alert")).toHaveText(message);
  }
  await player.tap("Cancel");
  await player.expectLeft(35);
});

test("a stored character is asked for a maximum once, or tracks none", async ({ player, page }) => {
  await startWith(page, await readFixture("v1/store.json"));
  await expect(page.getByRole("meter")).toHaveCount(0);
  await player.tap("Damage or heal");
  await player.tap("I track them elsewhere");
  await expect(player.button("Damage or heal")).toHaveCount(0);
  await player.tap("Undo");
  await player.tap("Damage or heal");
  await player.type(40);
  await player.tap("Save");
  await player.fill({ Amount: 7 });
  await player.tap("Take damage");
  await player.expectLeft(33);
});

test("damage reaches a second tab, outlasts a backup, and is undone from History", async ({
  player,
  page,
  openTab,
}) => {
  await player.playSample("pf2e");
  const other = await openTab();
  await player.apply(10, "Take damage");
  await player.apply(3, "Take damage");
  await expect(other.getByRole("meter")).toHaveAttribute("aria-valuenow", "22");
  await other.close();

  const backup = await backUp(page);
  await wipe(page);
  await restore(page, backup);
  await player.goTo("History");
  await player.tap("Undo: Took 10 damage");
  await player.goTo("Sheet");
  await player.expectLeft(32);
});

test("no switch moves when one is tapped", async ({ player }) => {
  await player.playSample("pf2e");
  const chips = player.sheet.locator(".switches").getByRole("button");
  const places = () => chips.evaluateAll((all) => all.map((chip) => chip.getBoundingClientRect().toJSON()));
  await expect(chips).toContainText(["Sneak attack", "Target off-guard"]);
  const before = await places();
  await player.toggle("Sneak attack");
  await player.inTaps(1, () => player.toggle("Target off-guard"));
  await player.expectConditions("Target off-guard");
  expect(await places()).toEqual(before);
});

test("a tap on a gauge opens the pad on its pool", async ({ player, page }) => {
  await player.playSample("d616");
  for (const name of ["Focus", "Health"]) {
    const gauge = page.getByRole("meter", { name });
    const before = await gauge.getAttribute("aria-valuenow");
    await player.tap(gauge);
    await player.type(7);
    await player.tap("Take damage");
    await player.expectLeft(before - 7, name);
  }
});

test("a toast covers no control of the sheet's screen, and moves none", async ({ player, page }) => {
  await player.playSample();
  await player.choose("Rapier");
  const places = () => Promise.all([player.state, player.rollButton].map((each) => each.boundingBox()));
  const before = await places();
  await player.apply(3, "Take damage");
  const toast = await page.locator(".toast").boundingBox();
  const [sheet, panel] = [await player.sheet.boundingBox(), await player.panel.boundingBox()];
  expect(toast.y).toBeGreaterThanOrEqual(sheet.y + sheet.height);
  expect(toast.y + toast.height).toBeLessThanOrEqual(panel.y);
  expect(await places()).toEqual(before);
});
