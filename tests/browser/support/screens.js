// Every screen and state, reached from the version-1 store, for the checks that apply to all of them.

import { expect } from "@playwright/test";
import { classExport } from "./classes.js";
import { BOG_LURKER } from "./encounter.js";
import {
  buildCall,
  button,
  chooseStat,
  field,
  go,
  makeCall,
  result,
  rollFaces,
  SAMPLES,
  shareCharacter,
  shownLink,
} from "./gm.js";
import { openSheetTab, searching } from "./sheet.js";
import { fillStorage, fixturePath, pickBackup, preview, readFixture, startWith } from "./storage.js";

/** 60 characters each: Latin with no break, Japanese, Arabic, Devanagari and Cyrillic with emoji. */
const LONG_NAMES = ["W", "竜の巣穴", "مغامر الصحراء ", "वीरांगना ", "Жрица🐉"].map((text) =>
  [...text.repeat(60)].slice(0, 60).join("").trim(),
);

/** The fixture store, with a long name for each character and for some labels. */
export async function storeWithLongNames() {
  let text = JSON.stringify(await readFixture("v1/store.json"));
  const names = [...Object.values(SAMPLES), "Bo Ørsted", "Sailing", "Sneak attack", "Dagger", "Ability score"];
  for (const [index, name] of names.entries()) text = text.replaceAll(name, LONG_NAMES[index % LONG_NAMES.length]);
  return JSON.parse(text);
}

async function tap(scope, ...names) {
  for (const name of names) await button(scope, name).first().click();
}

async function playAs(page, system) {
  await go(page, "#/characters");
  await tap(page, new RegExp(`· ${system}`));
}

/** Opens every folded section. */
async function unfold(page) {
  await page.locator(".disclosure-head[aria-expanded=false]").evaluateAll((heads) => {
    // Rows of one list look alike, so the first and last few stand for the rest.
    for (const head of new Set([...heads.slice(0, 2), ...heads.slice(-5)])) head.click();
  });
}

async function sheetAndEditor(page, see, system, stat, faces) {
  await playAs(page, system);
  await chooseStat(page, stat);
  await page.getByRole("textbox", { name: /^Target/ }).fill("14");
  await rollFaces(page, ...faces);
  await tap(page, /^Options/);
  await see(`${system} result and options`);
  await page.getByRole("link", { name: "Edit character" }).click();
  await expect(field(page, "Character name")).toBeVisible();
  await unfold(page);
  await see(`${system} editor`);
}

/** Each tour starts from `store`, and calls `see` with a name at every state that it reaches. */
export const TOURS = {
  async "a first visit"(page, see) {
    await go(page, "./");
    await see("welcome");
    await field(page, "Modifier").fill("x");
    await see("a bad number");
    await field(page, "Modifier").fill("5");
    await tap(page, "Real dice");
    await expect(page.getByRole("dialog")).toBeVisible();
    await see("real dice dialog");
    await tap(page.getByRole("dialog"), "20");
    await see("result with no target");
    await go(page, "#/import");
    await see("import");
    await page.locator("input[type=file]").setInputFiles(fixturePath("pathbuilder.json"));
    await expect(button(page, "Add this character")).toBeVisible();
    await see("import review");
    await go(page, "#/open");
    await see("paste");
    await go(page, "#/call?sum=1");
    await see("a damaged link");
  },

  async "sheets and editors"(page, see, store) {
    await startWith(page, store);
    await tap(result(page), "Edit", "Void");
    await see("editing a result");
    await openSheetTab(page, "More");
    await tap(page, "Raise Dying", "Pin stats");
    await see("pins");
    await tap(page, "Done");
    await see("the last tab");
    await searching(page, "r", () => see("a search"));
    await chooseStat(page, "Will");
    await see("number grid, dying");
    await sheetAndEditor(page, see, "Marvel d616", "Melee", [6, "M", 2]);
    await sheetAndEditor(page, see, "PSR", "Shortbow", [3]);
    await sheetAndEditor(page, see, "Open 4E", "Greataxe", [1]);
    await playAs(page, "PSR");
    await tap(page, /^\?\s*Defense/);
    await expect(field(page, "Armor bonus")).toBeVisible();
    await see("asking for a level and armor");
    await tap(page, "Cancel");
    await sheetAndEditor(page, see, "Pathfinder 2e", "Rapier", [19]);
  },

  async "feats and effects by name"(page, see) {
    const dialog = page.getByRole("dialog");
    await go(page, "#/import");
    await page.getByLabel(/paste/).fill(await classExport("Sorcerer"));
    await tap(page, "Read it", /^Not applied/, /^Feats/);
    await see("feats in a review");
    await tap(page, /^Add .* by hand/);
    await see("adding by hand");
    await tap(page, "Add the effect", "Add this character");
    await chooseStat(page, "Fortitude");
    await see("chips on a save");
    await searching(page, "forge", async () => {
      await tap(page, /^Forge Dwarf/);
      await see("a feat");
      await tap(dialog, "Close");
    });
    await tap(page, /^Conditions/, "Find an effect");
    await field(dialog, "Effect").fill("ward");
    await expect(button(dialog, /Ward/).first()).toBeVisible();
    await see("effects by name");
  },

  async "a fight"(page, see, store) {
    const dialog = page.getByRole("dialog");
    await startWith(page, store);
    await tap(page, "Damage or heal");
    await tap(dialog, "3", "5");
    await see("asking for a maximum");
    await tap(dialog, "Save", "Take damage");
    await see("a bad amount");
    await tap(dialog, "4", "0", "Take damage");
    await tap(page, /^Conditions/);
    await see("conditions");
    await tap(dialog, "Persistent damage");
    await see("a condition's terms");
    await tap(dialog, "Add");
    await tap(page, "End turn");
    await see("dying, with damage due");
    await tap(page, "Rest");
    await see("rests");
    await go(page, "#/history");
    await see("history with events");
  },

  async "tray, history and settings"(page, see, store) {
    // Long after the store's last backup, so that the reminder shows.
    await page.clock.setFixedTime(new Date(2031, 1, 3));
    await startWith(page, { ...store, "rollcall:saved:damaged": "{" }, "#/dice");
    await expect(page.getByRole("alert")).toBeVisible();
    await see("tray under a warning");
    await tap(page, "OK");
    await field(page, "Notation").fill("2d6+");
    await see("bad notation");
    await go(page, "#/history");
    await tap(page, /Rapier/);
    await see("history");
    await pickBackup(page, JSON.stringify(await readFixture("v1/backup.json")).replace("Rogue", "Bard"));
    await expect(preview(page)).toBeVisible();
    await unfold(page);
    await see("settings with a restore");
    await go(page, "#/characters");
    await tap(page, /^Delete/);
    await fillStorage(page);
    await tap(page, /^Duplicate/, /^Share ./);
    await expect(page.getByRole("alert")).toContainText("full");
    await see("characters, with Undo and storage full");
  },

  async "calls and the party"(page, see, store) {
    const call = { check: "Reflex, Acrobatics", label: LONG_NAMES[0], target: 20 };
    await startWith(page, store);
    await buildCall(page, { ...call, options: () => tap(page, "Add a named one", /^More stats/) });
    await go(page, "#/gm/party");
    await tap(page, /^Effects/);
    await see("party");
    await go(page, "#/gm");
    await tap(page, "Secret check for all");
    await see("GM");
    await tap(page, "Make the link");
    const link = await shownLink(page);
    await tap(page, "QR code");
    await expect(page.getByRole("dialog")).toBeVisible();
    await see("QR code dialog");
    await go(page, link);
    await see("call");
    await rollFaces(page, 7);
    await see("answered call");
    await go(page, await shownLink(page));
    await see("reply");
    await tap(page, "Add to the call", /Reflex/);
    await see("sent call with a reply");
    await go(page, await makeCall(page, { ...call, mode: "Secret" }));
    await tap(page, "Type a number");
    await see("secret call");
    await go(page, await shareCharacter(page));
    await see("shared character");
  },

  async "an encounter"(page, see, store) {
    await startWith(page, store, "#/gm/encounters");
    await tap(page, "Pathfinder 2e");
    await field(page, "Encounter name").fill(LONG_NAMES[0]);
    await see("encounters");
    await tap(page, "New encounter", "Add foes and players");
    await page.getByRole("link", { name: "New foe" }).click();
    await field(page, "Paste a stat block").fill(BOG_LURKER);
    await field(page, "Foe name").fill(LONG_NAMES[1]);
    await unfold(page);
    await see("foe editor");
    await tap(page, "Save foe", "Add 2", "Roll foes’ initiative", "Start the fight", /^Jaws/);
    await see("targets");
    await page.getByRole("list", { name: "Targets" }).getByRole("button").first().click();
    await see("encounter with a strike");
    await tap(page, "Saves");
    await see("saves");
    await tap(page, "Reflex");
    await see("a group save");
  },

  async "a party with no phones"(page, see) {
    const dialog = page.getByRole("dialog");
    await go(page, "#/gm");
    await tap(page, "New encounter", "Type the party");
    await field(page, "Names").fill(LONG_NAMES.slice(0, 2).join("\n"));
    await see("new members");
    await tap(dialog, "Add to the party", "18");
    await see("numbers in turn");
    await tap(dialog, "Skip");
    await see("before the fight");
    await tap(page, "Saves", "The party");
    await field(dialog, "Target DC").fill("20");
    await field(dialog, "Damage").fill("9");
    await tap(dialog, "Reflex", "Failure");
    await see("the party's saves");
    await go(page, "#/gm/party");
    await tap(page, /^Edit /);
    await see("a member's numbers");
  },

  async "the bestiary"(page, see, store) {
    await startWith(page, store, "#/gm/foes");
    await tap(page, "Pathfinder 2e");
    await field(page, "Search foes").fill("lich");
    await expect(page.getByRole("list", { name: "Foes" })).toBeVisible();
    await see("bestiary");
    await tap(page, /^Lich/, "Its numbers");
    await see("a foe's card");
    await tap(page, "Add 1", /Match-up/);
    await see("match-up");
    await tap(page, "Close", "Roll foes’ initiative", "Start the fight", "Spells");
    await see("a foe's spells");
  },
};
