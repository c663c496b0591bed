// A GM and players at a live table, on a relay of the test's own.

import { AXE, violations } from "./axe.js";
import { test as base, expect } from "./encounter.js";
import { addSample, buildCall, button, field, go, rename, rows } from "./gm.js";
import { Player, SYSTEMS } from "./player.js";
import { Relay } from "./relay.js";

export { expect };

export const bar = (page) => page.getByRole("region", { name: "Live table" });

/** A device waits a few seconds between tries, so this may take longer than most things. */
export const expectState = (page, state) => expect(bar(page).locator(".reach")).toHaveText(state, { timeout: 30_000 });

export async function expectAccessible({ page }) {
  await page.evaluate(AXE);
  expect(await violations(page)).toEqual([]);
}

export class Guest extends Player {
  constructor(page, name) {
    super(page);
    this.name = name;
    this.call = bar(page).getByRole("group", { name: "A call for you" });
    this.offer = bar(page).getByRole("group", { name: "An offer for you" });
    this.news = bar(page).locator(".news");
    this.foes = this.panel.getByRole("group", { name: "Aim at" }).getByRole("button");
  }

  async hitPoints() {
    return Number(await this.page.getByRole("meter", { name: "Hit points" }).getAttribute("aria-valuenow"));
  }

  /** Answers the call in the bar with one tap, and gives the total. */
  async answer() {
    await this.inTaps(1, () => this.tap(/^Roll/, this.call));
    await expect(this.call).toBeHidden();
    await expect(this.total).toBeVisible();
    return this.total.textContent();
  }

  async openCall() {
    await this.tap(this.call.getByRole("link").first());
    await expect(this.page.getByRole("region", { name: "The call" })).toBeVisible();
  }
}

class Table {
  constructor(gm, relay, openProfile) {
    Object.assign(this, { gm, relay, openProfile });
    this.replies = rows(gm.page, "Replies");
  }

  async start() {
    const { page } = this.gm;
    await go(page, "#/settings");
    await field(page, "Relay").fill(this.relay.url);
    await go(page, "#/gm");
    // Were the setting not taken, the next tap would reach the public relay.
    await expect(page.getByText(`Messages go through ${new URL(this.relay.url).host}`)).toBeVisible();
    await button(page, "Start a table").click();
    this.invitation = await field(page, "Invitation").inputValue();
  }

  /** With a system, as its sample character under that name. */
  async seat(name, system) {
    const page = await this.openProfile(system ? "#/characters" : this.invitation);
    if (system) {
      await addSample(page, SYSTEMS[system]);
      await rename(page, name);
      await go(page, this.invitation);
    } else await field(page, "Your name").fill(name);
    await button(page, "Join").click();
    await expect(rows(this.gm.page, "Players").filter({ hasText: name })).toBeVisible();
    return new Guest(page, name);
  }

  /** A television. */
  async display() {
    const page = await this.openProfile(this.invitation, { viewport: { width: 1280, height: 720 }, isMobile: false });
    await button(page, "Use this screen as a display").click();
    await expectState(page, "Connected");
    return page;
  }

  /** `only` are the players that it is for, if not all. */
  async call({ only = [], ...call }) {
    const { page } = this.gm;
    await buildCall(page, call);
    for (const { name } of only) await button(page.getByRole("group", { name: "Whom it is for" }), name).click();
    await button(page, "Make the link").click();
    await expect(field(page, "Link")).toBeVisible();
  }

  reply({ name }) {
    return this.replies.filter({ hasText: name });
  }
}

export const test = base.extend({
  /** Flags for ntfy, in place of those that lift its limits. */
  relayLimits: [{ flags: undefined }, { option: true }],

  relay: async ({ guard, relayLimits }, use) => {
    const relay = new Relay();
    await relay.start(relayLimits.flags);
    guard.allowOrigin(relay.url);
    await use(relay);
    // Pages that are still open will miss it.
    guard.allow(new RegExp(`net::ERR_.* ${relay.url}/`));
    await relay.stop();
  },

  table: async ({ gm, relay, openProfile }, use) => {
    const table = new Table(gm, relay, openProfile);
    await table.start();
    await use(table);
  },
});
