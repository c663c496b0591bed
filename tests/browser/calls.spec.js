import { expect, test } from "./support/fixtures.js";
import {
  accept,
  addSample,
  buildCall,
  button,
  field,
  go,
  makeCall,
  result,
  rollFaces,
  rows,
  SAMPLES,
  seatPlayers,
  section,
  shownLink,
} from "./support/gm.js";
import { stored } from "./support/storage.js";

test("an open call shows its target and odds, and collects both replies", async ({ page: gm, openProfile }) => {
  const options = () => field(gm, "Basic save damage").fill("21");
  const link = await makeCall(gm, { check: "Reflex", label: "Fireball", target: 25, options });
  expect(link.length).toBeLessThanOrEqual(213);
  expect(link).toMatch(/#\/call\?sum=.*[a-z0-9]$/);
  const [tamsin, bo] = await seatPlayers(openProfile, link, "4");

  await expect(tamsin.getByRole("region", { name: "The call" })).toContainText("Reflex, DC 25");
  await expect(button(tamsin, /^Roll/)).toHaveText(/\+11.*35%/);
  await rollFaces(tamsin, 14);
  await rollFaces(bo, 11);
  await expect(result(tamsin)).toContainText("25 against DC 25, success, takes 10 damage");

  for (const player of [tamsin, bo]) await accept(gm, await shownLink(player), "Add to the call");
  await expect(rows(gm, "Replies")).toHaveText([
    /Tamsin Reed.*Success.*Takes 10 damage.*25/,
    /Bo.*Critical failure.*Takes 42 damage.*15/,
  ]);
});

test("a call's typed hit reaches the player, who picks a share where the save is not basic", async ({
  page: gm,
  openProfile,
}) => {
  const options = async () => {
    await field(gm, "Basic save damage").fill("12");
    await field(gm, "Damage type").selectOption({ label: "cold" });
    for (const chip of ["Basic save", "Area", "Incapacitation"]) await button(gm, chip).click();
    await field(gm, "Or its level").fill("1");
  };
  const link = await makeCall(gm, { check: "Reflex", target: 25, options });
  expect(decodeURIComponent(link)).toMatch(/v=2.*damage=12.cold&share=special&traits=area,incapacitation&level=1/);
  const [tamsin] = await seatPlayers(openProfile, link, "4");
  await rollFaces(tamsin, 10);
  await expect(result(tamsin)).toContainText("21 against DC 25, success");
  await expect(button(result(tamsin), /^Take/)).toContainText("Take 6 damage");
  await button(result(tamsin), "Double").click();
  await expect(button(result(tamsin), /^Take/)).toContainText("Take 24 damage");
});

const SYSTEMS = [
  {
    system: "Pathfinder 2e",
    check: "Athletics, Acrobatics",
    options: (gm) => button(gm, "+1 circumstance").click(),
    asked: /Athletics or Acrobatics, DC 15, circumstance bonus \+1/i,
    faces: [5],
    judged: /Acrobatics.*Success.*15/,
  },
  {
    system: "Marvel d616",
    check: "Agility",
    options: (gm) => button(gm, "Raise Edges").click(),
    asked: /Agility, TN 15, 1 edge/,
    faces: [4, "M", 2],
    judged: /Fantastic success.*15/,
  },
  {
    system: "PSR",
    check: "Dexterity",
    options: (gm) => button(gm, "Disadvantage").click(),
    asked: /Dexterity, \w+ 15, disadvantage/,
    faces: [18, 6],
    judged: /Failure.*9/,
  },
  {
    system: "Open 4E",
    check: "Strength",
    options: (gm) => button(gm, "Saving throw").click(),
    asked: /Strength, \w+ 15, a saving throw/,
    faces: [12],
    judged: /Success.*18/,
  },
];
for (const { asked, faces, judged, ...call } of SYSTEMS) {
  test(`a call in ${call.system} carries its options there and its verdict back`, async ({ page: gm, openProfile }) => {
    const link = await makeCall(gm, { ...call, target: 15 });
    const player = await openProfile();
    await addSample(player, call.system);
    await go(player, link);
    await expect(player.getByRole("region", { name: "The call" })).toContainText(asked);
    await rollFaces(player, ...faces);
    await accept(gm, await shownLink(player), "Add to the call");
    await expect(rows(gm, "Replies")).toHaveText([judged]);
    await expect(rows(gm, "Replies")).toContainText(SAMPLES[call.system]);
  });
}

test("nothing of one call rides along in the next", async ({ page }) => {
  const options = () => field(page, "Basic save damage").fill("21");
  await makeCall(page, { check: "Reflex", label: "Fireball", target: 25, options });
  await page.getByRole("link", { name: "Make another call" }).click();
  await button(page, "Perception").click();
  await button(page, "Make the link").click();
  expect(await shownLink(page)).toMatch(/&system=pf2e&check=Perception&id=/);
});

test("a call starts in the played system, and half built outlasts another screen and a reload", async ({ page }) => {
  await addSample(page, "PSR");
  await go(page, "#/gm");
  await expect(button(page, "PSR")).toHaveAttribute("aria-pressed", "true");
  await field(page, "Label").fill("Rockfall");
  await go(page, "#/history");
  await page.reload();
  await go(page, "#/gm");
  await expect(field(page, "Label")).toHaveValue("Rockfall");
  await expect(page.locator("html")).not.toHaveAttribute("data-unsaved");

  await field(page, "What to roll").fill("Dexterity");
  await button(page, "Keep for later").click();
  await page.reload();
  await expect(field(page, "Label")).toHaveValue("");
});

test("a half-built call that the tab cannot keep counts as unsaved", async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(window, "sessionStorage", { value: null }));
  await go(page, "#/gm");
  await expect(field(page, "Label")).toBeVisible();
  await expect(page.locator("html")).not.toHaveAttribute("data-unsaved");
  await field(page, "Label").fill("Rockfall");
  await go(page, "#/history");
  await expect(page.locator("html")).toHaveAttribute("data-unsaved", /call/);
});

test("a call with nothing to roll is refused", async ({ page }) => {
  await buildCall(page, { check: "" });
  await button(page, "Make the link").click();
  await expect(page.getByRole("alert")).toContainText("what to roll");
  expect(await stored(page, "call")).toEqual([]);
});

test("a kept call outlasts a reload with its hidden target, and each use is a new call", async ({ page: gm }) => {
  await buildCall(gm, { check: "Will", label: "Siren", target: 22, mode: "Hidden" });
  await button(gm, "Keep for later").click();
  await gm.reload();
  const links = new Set();
  for (const _ of [1, 2]) {
    await go(gm, "#/gm");
    await button(section(gm, "Kept calls"), /^Siren/).click();
    links.add(await shownLink(gm));
    await button(gm, /^Show the DC/).click();
    await expect(field(gm, "Target DC")).toHaveValue("22");
  }
  expect(links.size).toBe(2);
  await go(gm, "#/gm");
  await expect(section(gm, "Kept calls").getByRole("listitem")).toHaveCount(1);
  await expect(section(gm, "Sent calls").getByRole("listitem")).toHaveCount(2);
});

test("the system that the GM picked outlasts a reload, on every screen", async ({ page }) => {
  await makeCall(page, { system: "PSR", check: "Dexterity" });
  for (const [pickedAt, system, seenAt] of [
    ["#/gm", "Open 4E", "#/gm/encounters"],
    ["#/gm/encounters", "Marvel d616", "#/gm"],
  ]) {
    await go(page, pickedAt);
    await button(page, system).click();
    await go(page, seenAt);
    await page.reload();
    await expect(button(page, system)).toHaveAttribute("aria-pressed", "true");
  }
});
