// A player's hands and eyes: the sheet, the roll panel and the result card, found by role and label.

import { test as base, expect } from "./fixtures.js";
import { onSheet, openSheetTab, searching, sheetOf } from "./sheet.js";
import { loadDice } from "./steady.js";

export { expect };

export const SYSTEMS = { pf2e: "Pathfinder 2e", d616: "Marvel d616", psr: "PSR", open4e: "Open 4E" };

/** Matches a name that starts with these words. */
export const starting = (text) => new RegExp(`^${text.replace(/[.*+?^${}()|[\]\\]/g, "\\$&")}(?![\\w,])`);

export class Player {
  #taps = 0;

  constructor(page, dice = "real") {
    this.hasRealDice = dice === "real";
    this.page = page;
    this.sheet = sheetOf(page);
    this.state = page.getByRole("region", { name: "State" });
    this.panel = page.getByRole("region", { name: "Dice panel" });
    this.result = page.getByRole("status", { name: "Result" });
    this.pad = page.getByRole("dialog").last();
    this.rollButton = page.getByRole("button", { name: /^(Roll|Cast)\b/ });
    this.target = this.panel.getByLabel(/^Target/);
    this.total = this.result.locator(".total");
    this.verdict = this.result.locator(".verdict");
    this.damage = this.result.locator(".harm");
    this.bands = this.result.locator(".bands li");
    this.history = page
      .locator(".rolls")
      .getByRole("listitem")
      .filter({ has: page.locator(".roll-line") });
    this.odds = this.panel.getByRole("list", { name: "Odds" }).getByRole("listitem");
  }

  /** A string is the whole name. */
  button(name, within = this.page) {
    return within.getByRole("button", { name, exact: true });
  }

  field(label, within = this.page) {
    return within.getByLabel(label, { exact: true });
  }

  /** A stat on the sheet. A strike's later attacks are "Rapier, 2nd attack" and "Rapier, 3rd attack". */
  stat(name) {
    // "Melee" is not "Melee attack", which is on another tab.
    const whole = new RegExp(`${starting(name).source}(?! (attack|save)\\b)`);
    return this.button(whole, this.sheet.locator(".stats")).first();
  }

  /** A spell or an action on the sheet. */
  action(name) {
    return this.button(starting(name), this.sheet.locator(".activities")).first();
  }

  /** The value between a stepper's Lower and Raise buttons: "Hero points", "Karma", "Dying", "Edges". */
  counter(name) {
    return this.page.getByRole("group", { name, exact: true }).locator("b");
  }

  /** Taps a locator, or the button of that name. */
  async tap(control, within = this.page) {
    this.#taps += 1;
    await (typeof control === "string" || control instanceof RegExp ? this.button(control, within) : control).tap();
  }

  /** Runs `steps`, and asserts how many taps they took. A chosen face counts as one, with either kind of dice. */
  async inTaps(count, steps) {
    const before = this.#taps;
    await steps();
    expect(this.#taps - before, "taps").toBe(count);
  }

  /** Fills inputs and picks from lists, by label. A list's value is `{ label }`. */
  async fill(values, within = this.page) {
    for (const [label, value] of Object.entries(values)) {
      const field = this.field(label, within);
      await (typeof value === "object" ? field.selectOption(value) : field.fill(String(value)));
    }
  }

  async goTo(tab) {
    await this.tap(this.page.getByRole("navigation").getByRole("link", { name: tab }));
  }

  async openCharacters() {
    await this.tap(this.page.getByRole("link").filter({ has: this.page.getByRole("heading", { level: 1 }) }));
  }

  /** A first visit, with no character. */
  async visit(system = "pf2e") {
    await this.page.goto("./");
    await this.tap(SYSTEMS[system]);
  }

  async playSample(system = "pf2e") {
    await this.page.goto("#/characters");
    await this.tap(`Sample ${SYSTEMS[system]} character`);
    await expect(this.sheet).toBeVisible();
  }

  /** Leaves the editor open. */
  async create(system, name, values = {}) {
    await this.page.goto("#/characters");
    await this.tap(`New ${SYSTEMS[system]} character`);
    await this.fill({ "Character name": name, ...values });
  }

  async edit() {
    await this.tap(this.page.getByRole("link", { name: "Edit character" }));
  }

  /** In the editor. */
  async addAction(values) {
    await this.tap("Add an action");
    await this.fill(
      values,
      this.page.locator("section", { hasText: "Add an action" }).locator(".disclosure-body").last(),
    );
  }

  /** Counts of taps start with a control in view, so one on a tab is not counted. */
  openTab(name) {
    return openSheetTab(this.page, name);
  }

  /** Taps a control, or the button of that name, on whichever tab of the sheet has it. */
  async tapOnSheet(control) {
    const isName = typeof control === "string" || control instanceof RegExp;
    await this.tap(await onSheet(this.page, isName ? this.button(control, this.sheet) : control));
  }

  choose(stat) {
    return this.tapOnSheet(this.stat(stat));
  }

  pick(action) {
    return this.tapOnSheet(this.action(action));
  }

  /** Picks a target from the number grid: 20, or with the system's word, "DC 20". */
  async aim(target) {
    await this.tap(new RegExp(`(^| )${target}$`), this.panel.getByRole("group", { name: "Quick numbers" }));
  }

  async openOptions() {
    await this.tap(/^Options/, this.panel);
  }

  /** Turns a condition, an effect or a stance on or off. One that is not on the open tab is searched for. */
  async toggle(name) {
    const chip = this.button(starting(name), this.sheet.getByRole("group", { name: /^(Conditions|Effects|Stances)$/ }));
    await this.sheet.waitFor();
    if ((await chip.count()) > 0) await this.tap(chip);
    else await searching(this.page, name, () => this.tap(chip));
  }

  /** Opens the pad, types an amount on its keys, and presses a button: "Take damage", "Heal". */
  async apply(amount, action, ...chips) {
    await this.tap("Damage or heal");
    await this.type(amount);
    for (const control of [...chips, action]) await this.tap(control, this.pad);
    await expect(this.pad).toBeHidden();
  }

  async type(amount) {
    for (const digit of String(amount)) await this.tap(digit, this.pad);
  }

  /** Opens the conditions, and presses these of its buttons. */
  async gain(...steps) {
    await this.tap(/^Conditions/, this.state);
    for (const step of steps) await this.tap(step, this.pad);
    await expect(this.pad).toBeHidden();
  }

  async rest(kind) {
    await this.tap("Rest");
    await this.tap(starting(kind), this.pad);
  }

  async expectLeft(amount, name = "Hit points") {
    await expect(this.page.getByRole("meter", { name })).toHaveAttribute("aria-valuenow", String(amount));
  }

  /** All that the strip lists: "Frightened 2", "Dazed save ends". */
  async expectConditions(...tags) {
    await expect(this.state.locator(".tag")).toHaveText(tags);
  }

  async roll() {
    await this.tap(this.rollButton);
  }

  /** Rolls these faces. */
  async rollReal(...faces) {
    await this.throwFaces(faces, this.hasRealDice ? "Real dice" : this.rollButton);
  }

  /** Taps a control that throws dice, and has them show these faces. */
  async throwFaces(faces, control, within = this.page) {
    if (!this.hasRealDice) await loadDice(this.page, faces);
    await this.tap(control, within);
    if (this.hasRealDice) await this.enter(...faces);
    else this.#taps += faces.length;
  }

  /** Answers the real dice pad, which must ask for just these faces. */
  async enter(...faces) {
    for (const face of faces) await this.tap(String(face), this.pad);
    await expect(this.pad).toBeHidden();
  }

  /** Taps a step on the result card, whose dice show these faces. */
  async follow(step, ...faces) {
    await this.throwFaces(faces, starting(step), this.result);
  }

  async voidRoll(card = this.result) {
    await this.tap("Void", card);
    await this.tap("Void this roll and refund it", card);
  }

  async expectResult(total, verdict = "") {
    await expect(this.total).toHaveText(String(total).replace("-", "−"));
    await expect(this.verdict).toHaveText(verdict);
  }

  /** The dice on the card, by name: "d20 showing 4, out". */
  async expectDice(...names) {
    const labels = () =>
      this.result.getByRole("img", { name: "showing" }).evaluateAll((dice) => dice.map((die) => die.ariaLabel));
    await expect.poll(labels).toEqual(names);
  }

  /** The odds bar, worst outcome first: "45% Failure", "55% Success". */
  async expectOdds(...shares) {
    await expect(this.odds).toHaveText(shares);
  }

  async expectStat(name, value) {
    await expect((await onSheet(this.page, this.stat(name))).locator(".value")).toHaveText(value);
  }

  /** One on any tab of the sheet. */
  async expectCounter(name, value) {
    await expect(await onSheet(this.page, this.counter(name))).toHaveText(value);
  }

  /** Opens History, and asserts its count: "3 rolls". */
  async expectHistory(count) {
    await this.goTo("History");
    await expect(this.page.getByText(count, { exact: true })).toBeVisible();
  }
}

export const test = base.extend({
  player: ({ page, dice }, use) => use(new Player(page, dice)),
});
