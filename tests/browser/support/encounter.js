// A GM's hands and eyes in an encounter.

import { accept, addSample, button, go, rename, rows, SAMPLES, shownLink } from "./gm.js";
import { test as base, expect, Player, SYSTEMS, starting } from "./player.js";

export { expect };

/** Its jaws hit any sample character on any die, so that a test can use the app's dice. */
export const BOG_LURKER = `Bog Lurker Creature 2
Perception +7; darkvision
Skills Athletics +8, Stealth +7
Str +3, Dex +2, Con +3, Int –2, Wis +1, Cha –1
AC 16; Fort +9, Ref +5, Will +6
HP 90; Weaknesses fire 3
Speed 25 feet
Melee [one-action] jaws +40, Damage 1d4 piercing
Melee [one-action] claw +9 (agile), Damage 1d6+3 slashing
Mud Spray [two-actions] The lurker sprays mud that deals 2d6 bludgeoning damage (DC 18 basic Reflex save). It can't use Mud Spray again for 1d4 rounds.`;

/** Mindless, so immune to mental damage. Its breath is an area of fire. */
export const EMBER_HUSK = `Ember Husk Creature 5
Medium Mindless Undead
Perception +7
AC 16; Fort +9, Ref +5, Will +6
HP 60; Immunities fire; Weaknesses area damage 5
Melee [one-action] fist +40, Damage 1d4 bludgeoning
Cinder Breath [two-actions] (fire, primal) The husk breathes a 15-foot cone that deals 2d6 fire damage (DC 30 basic Reflex save).`;

export class GameMaster extends Player {
  constructor(page, dice) {
    super(page, dice);
    this.order = rows(page, "Order of play");
    this.turn = page.getByRole("region", { name: "This turn" });
    this.acting = this.order.and(page.locator("[aria-current]")).locator(".name");
    this.round = page.locator(".round");
    this.results = rows(page, "Results");
    this.offers = page.getByRole("list", { name: "Offers" });
  }

  link(name) {
    return this.page.getByRole("link", { name: starting(name) });
  }

  row(name) {
    return this.order.filter({ has: this.page.getByText(name, { exact: true }) });
  }

  async hitPoints(name) {
    return Number(await this.row(name).getByRole("meter").first().getAttribute("aria-valuenow"));
  }

  async expectHitPoints(name, points) {
    await expect(this.row(name).getByRole("meter").first()).toHaveAttribute("aria-valuenow", String(points));
  }

  /** Takes in a copy of the system's sample, under each name, from a player's page. */
  async gather(player, system, names = [SAMPLES[SYSTEMS[system]]]) {
    for (const name of names) {
      await addSample(player, SYSTEMS[system]);
      if (name !== SAMPLES[SYSTEMS[system]]) await rename(player, name);
      await go(player, "#/characters");
      await button(player, new RegExp(`^Share .?${name}`)).click();
      await accept(this.page, await shownLink(player), "Add to my party");
    }
  }

  async prepare(name = "") {
    await go(this.page, "#/gm/encounters");
    await this.fill({ "Encounter name": name });
    await this.tap("New encounter");
    await expect(this.round).toHaveText("Not started");
  }

  saveLurker() {
    return this.saveFoe(BOG_LURKER);
  }

  async saveFoe(text) {
    await go(this.page, "#/gm/new-foe");
    await this.fill({ "Paste a stat block": text });
    await this.tap("Save foe");
  }

  /** A new encounter with one of each foe, which act in the order given. */
  async prepareWith(...blocks) {
    for (const text of blocks) await this.saveFoe(text);
    await this.prepare();
    for (const [place, text] of blocks.entries()) {
      const [name] = text.split(" Creature");
      await this.addFoes(name, 1);
      await this.setInitiative(name, 9 - place);
    }
  }

  async addFoes(name, count) {
    await this.tap("Add");
    await this.tap(starting(name), this.pad);
    await this.tap(`Add ${count}`);
  }

  /** A typed foe whose club always hits. */
  async addThug(system) {
    await this.tap("Add");
    await this.tap(this.link("New foe"));
    await this.fill({ "Foe name": "Thug", [system === "d616" ? "Health" : "Hit points"]: 20 });
    await this.tap("Add an attack");
    await this.fill({ "Attack name": "Club", "Attack modifier": 40 });
    await this.tap("Save foe");
    await this.tap("Add 1");
  }

  /** Starts a fight with one new foe, whose fields get these values, and opens its pad. */
  async meet(system, name, values) {
    await go(this.page, "#/gm/encounters");
    await this.tap(SYSTEMS[system]);
    await this.prepare();
    await this.tap("Add");
    await this.tap(this.link("New foe"));
    await this.fill(values);
    await this.tap("Save foe");
    await this.tap("Add 1");
    await this.setInitiative(name, 10);
    await this.tap("Start the fight");
    await this.tap(`Damage or heal ${name}`);
  }

  /** Types the party from an empty encounter: each name with its AC. */
  async typeParty(members) {
    await this.tap("Type the party");
    await this.fill({ Names: Object.keys(members).join(", ") });
    await this.tap("Add to the party");
    for (const defense of Object.values(members).flat()) await this.tap(String(defense ?? "Skip"), this.pad);
    await expect(this.pad).toBeHidden();
  }

  /** Gives a typed member more numbers, by their labels. */
  async editMember(name, values) {
    await this.open(name);
    await this.tap("Edit", this.pad);
    await this.fill(values, this.pad);
    await this.tap("Save", this.pad);
  }

  /** All of it is on the screen, with nothing over its corners or its middle. */
  async expectUncovered(locator) {
    await expect(locator.first()).toBeVisible();
    const isClear = (element) => {
      const { left, top, width, height } = element.getBoundingClientRect();
      const points = [[0.5, 0.5], ...[0.1, 0.9].flatMap((x) => [0.1, 0.9].map((y) => [x, y]))];
      return points.every(([x, y]) => element.contains(document.elementFromPoint(left + x * width, top + y * height)));
    };
    for (const each of await locator.all()) {
      await expect(each).toBeInViewport({ ratio: 0.98 });
      await expect.poll(() => each.evaluate(isClear), { message: `${each} is uncovered` }).toBe(true);
    }
  }

  async setInitiative(name, total) {
    await this.tap(/^Initiative of/, this.row(name));
    await this.fill({ Initiative: total }, this.pad);
    await this.tap("Save");
  }

  async open(name) {
    await this.tap(starting(name), this.row(name));
  }

  async useRealDice() {
    await this.tap("Encounter options");
    await this.tap("Real dice");
    await this.tap("Close");
  }
}

export const test = base.extend({
  gm: ({ page, dice }, use) => use(new GameMaster(page, dice)),
});
