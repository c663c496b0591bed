// The Pathfinder sample has Reflex +11 and 35 hit points.

import { expect, test } from "./support/player.js";

test.use({ viewport: { width: 360, height: 640 } });
test.beforeEach(({ player }) => player.playSample("pf2e"));

const chips = (player) => player.panel.getByRole("group", { name: "If it applies" }).getByRole("button");

async function addEffect(player, fields) {
  await player.tap("Add an effect");
  await player.fill(fields, player.page.locator(".disclosure-body").last());
}

test("a rule whose condition is unknown is a chip on the roll, and nothing moves when it is tapped", async ({
  player,
}) => {
  await player.toggle("Courageous Anthem");
  await player.toggle("Cover");
  await player.choose("Reflex");
  await player.aim(13);
  await expect(chips(player)).toHaveText(["Courageous Anthem +1 against fear", "Cover +2 against area"]);
  const controls = [chips(player).first(), chips(player).last(), player.rollButton];
  const places = () => Promise.all(controls.map((control) => control.boundingBox()));
  const before = await places();
  await player.inTaps(1, () => player.tap(chips(player).first()));
  await expect(player.rollButton).toContainText("+12");
  expect(await places()).toEqual(before);
  await expect(player.rollButton).toBeInViewport({ ratio: 1 });
  await player.choose("Stealth");
  await player.choose("Reflex");
  await expect(player.rollButton).toContainText("+11");
});

test("an effect with an Only when is a chip, also on the answer to a call", async ({ player, page }) => {
  await player.edit();
  await addEffect(player, { Name: "Stalwart", Value: 2, "Only when": "against dragons" });
  await player.tap("Done");
  await player.expectStat("Reflex", "+11");
  await page.goto("#/call?system=pf2e&check=reflex&dc=20");
  await player.tap("Stalwart +2 against dragons");
  await expect(player.rollButton).toBeInViewport({ ratio: 1 });
  await player.rollReal(7);
  await player.expectResult(20, "Success");
});

test("the pad has the traits that matter, and Block only for what a shield stops", async ({ player }) => {
  await player.edit();
  await player.tap(/^Shield/);
  await player.fill({ Hardness: 5, "Shield hit points": 20 });
  await player.tap(/^Hit points and resistances/);
  await player.tap("Add a weakness");
  await player.fill({ "Weakness to": "cold iron", Amount: 3 });
  await player.tap("Done");
  await player.toggle("Shield raised");
  await player.tap("Damage or heal");
  await player.type(6);
  await player.tap("cold iron", player.pad);
  await expect(player.pad).toContainText("Weakness adds 3 cold iron. Takes 9, leaving 26.");
  await expect(player.button("Shield Block")).toBeEnabled();
  await player.fill({ "Damage type": { label: "fire" } });
  await expect(player.button("Shield Block")).toBeDisabled();
});
