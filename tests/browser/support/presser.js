// Presses every enabled control that a state shows, and those that each press brings up.

import { expect } from "@playwright/test";

/** The most presses that lead to a control, its own included. One on a dialog's second page takes three. */
const DEPTH = 4;

/**
 * Runs in the page. Presses the control of that name if there is one, and lists the names of those that can be pressed
 * then. A name is the control's place and its words, less numbers: one key of a pad stands for the others.
 */
async function pressInPage(wanted) {
  // Nobody looks, and painting is half the cost of a press.
  if (document.adoptedStyleSheets.length === 0) {
    document.adoptedStyleSheets = [new CSSStyleSheet()];
    document.adoptedStyleSheets[0].replaceSync("body, dialog, ::backdrop { opacity: 0 }");
  }
  const plain = (text) =>
    text
      .replace(/[+−-]?\d+/g, "#")
      .replaceAll(" (copy)", "")
      .replace(/\s+/g, " ")
      .trim();
  const topDialog = () => [...document.querySelectorAll("dialog[open]")].at(-1);
  const nameOf = (control) => {
    const places = [];
    for (let place = control.parentElement; place; place = place.parentElement) {
      if (place.matches("dialog, section[aria-label], [role=group]"))
        places.unshift(place.ariaLabel ?? place.localName);
    }
    const parts = [...control.childNodes].filter((part) => !part.matches?.(".tag"));
    const label =
      control.ariaLabel ?? control.labels?.[0]?.textContent ?? parts.map((part) => part.textContent).join("");
    return plain([...places, label].join(" › "));
  };
  const controls = () =>
    [...(topDialog() ?? document).querySelectorAll("button, select, summary, a[href^='#'], [type=checkbox]")].filter(
      (control) => !control.matches(":disabled, [aria-disabled=true]") && control.checkVisibility(),
    );
  const press = async (control) => {
    if (control.options) {
      control.selectedIndex = (control.selectedIndex + 1) % control.options.length;
      for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
    } else control.click();
    for (let turn = 0; turn < 2; turn++) await new Promise((resolve) => setTimeout(resolve));
  };

  const find = () => controls().find((each) => nameOf(each) === wanted);
  const listed = window.listedControls?.get(wanted);
  const control = wanted && (listed?.checkVisibility() && nameOf(listed) === wanted ? listed : find());
  if (control) await press(control);
  // What follows real dice runs only once they are all in.
  const face = () => topDialog()?.querySelector(".faces .key:nth-last-child(2)");
  for (let dice = 0; dice < 40 && face(); dice++) await press(face());
  const named = controls().map((each) => [nameOf(each), each]);
  window.listedControls = new Map(named.toReversed());
  return {
    names: [...new Set(named.map(([name]) => name))],
    address: location.hash,
    title: document.querySelector("h1")?.textContent,
  };
}

/** What these offer depends on the state, so each of their controls is pressed from the state just as it was prepared. */
const OF_THE_MOMENT =
  /Result › (?!Copy)|This turn ›|An offer for you ›|A call for you ›|Take |Save against|Recovery|Cheat/;

export class Presser {
  /** The name of every control that has been pressed. */
  #pressed = new Set();
  /** Those that brought up others. They are pressed again in another system, where those may differ. */
  #openers = new Set();
  #states = [];
  #now;

  constructor(page, guard) {
    Object.assign(this, { page, guard });
  }

  /**
   * Notes a state: what the page has stored now, after a reload and a press of each of `opening`, which are patterns.
   * `expected` are patterns too, for controls that prove that the state is the intended one. `only` picks some controls.
   * `from` is the page whose state it is, if that is another.
   */
  async note(title, expected, { opening = [], only = /./, from = this.page } = {}) {
    const [store, address] = await from.evaluate(() => [{ ...localStorage }, location.hash]);
    this.#states.push({ title, expected, opening, only, store, address });
  }

  /** Goes through the states that were noted since the last time. */
  async pressAll() {
    for (const name of this.#openers) this.#pressed.delete(name);
    for (const state of this.#states.splice(0)) await this.#pressIn(state);
  }

  async #pressIn({ title, expected, opening, only, store, address }) {
    const { page } = this;
    const restore = async () => {
      await page.evaluate(
        ([store, address]) => {
          localStorage.clear();
          sessionStorage.clear();
          Object.assign(localStorage, store);
          history.replaceState(null, "", address || "#/");
        },
        [store, address],
      );
      await page.reload();
      for (const pattern of opening) await this.#press(await this.#waitFor(pattern), title);
      for (const pattern of expected) await this.#waitFor(pattern);
    };
    await restore();
    await page.waitForLoadState("networkidle");
    let isUntouched = true;
    await this.#press();
    const [home, known] = [this.#now, new Set(this.#now.names)];

    const isNew = (name) => !this.#pressed.has(name);
    const isWanted = (name) => only.test(name) && (isNew(name) || OF_THE_MOMENT.test(name) || opening.length > 0);
    const waiting = [...known].filter(isWanted).map((name) => [name]);
    while (waiting.length > 0) {
      const path = waiting.shift();
      const [name, what] = [path.at(-1), `${title}: ${path.join(", then ")}`];
      const isFresh = path.length === 1 && (OF_THE_MOMENT.test(name) || opening.length > 0);
      if (isFresh ? !isUntouched : !(await this.#reach(path, home, what))) {
        await restore();
        await this.#waitFor(path[0]);
        // One that came of several presses together is not a control of this state.
        if (!(await this.#reach(path, home, what))) continue;
      }
      await this.#press(name, what);
      this.#pressed.add(name);
      isUntouched = false;
      if (!this.#isAt(home)) continue;
      const brought = this.#now.names.filter((each) => !known.has(each) && isNew(each));
      for (const each of brought) known.add(each);
      if (brought.length > 0) for (const each of path) this.#openers.add(each);
      if (path.length < DEPTH) waiting.unshift(...brought.map((each) => [...path, each]));
    }
  }

  /** Brings the last of `path` into view without a reload, if that can be done. */
  async #reach(path, home, what) {
    const last = () => path.findLastIndex((name) => this.#now.names.includes(name));
    if (this.#now.address !== home.address) {
      await this.page.evaluate((address) => location.replace(address), home.address);
      await this.#press();
    }
    if (last() < 0) {
      await this.page.keyboard.press("Escape");
      await this.#press();
    }
    if (last() < 0 || !this.#isAt(home)) return false;
    for (const name of path.slice(last(), -1)) await this.#press(name, what);
    return last() === path.length - 1;
  }

  /** Whether it is the same screen, of the same character. */
  #isAt({ address, title }) {
    return this.#now.address === address && this.#now.title === title;
  }

  async #press(name, what) {
    this.#now = await this.page.evaluate(pressInPage, name);
    if (this.guard.problems.length > 0) throw new Error(`${what}\n${this.guard.problems.join("\n")}`);
  }

  /** The name of the first control that matches a pattern or a name, once there is one. */
  async #waitFor(wanted) {
    const find = () => this.#now.names.find((name) => wanted.test?.(name) ?? name === wanted);
    const look = () => this.#press().then(find);
    await expect.poll(look, { message: `a control ${wanted}`, intervals: [20] }).toBeDefined();
    return find();
  }
}
