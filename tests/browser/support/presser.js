// Presses every enabled control that a state shows, and those that each press brings up.

import { isDeepStrictEqual } from "node:util";
import { addControls } from "./controls.js";

/** The most presses that lead to a control, its own included. One on a dialog's second page takes three. */
const DEPTH = 4;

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
  #hasControls;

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
    this.#hasControls ??= await this.page.addInitScript(addControls).then(() => true);
    for (const name of this.#openers) this.#pressed.delete(name);
    for (const state of this.#states.splice(0)) await this.#pressIn(state);
  }

  async #pressIn({ title, expected, opening, only, store, address }) {
    const { page } = this;
    const reload = async (...also) => {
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
      for (const pattern of opening) {
        await this.#do(title, "waitFor", [pattern]);
        await this.#pressFirst(title, pattern);
      }
      await this.#do(title, "waitFor", [...expected, ...also]);
    };
    await reload();
    await page.waitForLoadState("networkidle");
    let isUntouched = true;
    await this.#do(title, "look");
    const [home, known] = [this.#now, new Set(this.#now.names)];
    // A reload is slow, and is needed only where the page keeps something of the last press.
    const restore = async (name) => {
      await this.#do(title, "replaceStore", [store, home.address || "#/"]);
      for (const pattern of opening) await this.#pressFirst(title, pattern);
      if (!isDeepStrictEqual(this.#now, home)) await reload(name);
    };

    const isNew = (name) => !this.#pressed.has(name);
    const isWanted = (name) => only.test(name) && (isNew(name) || OF_THE_MOMENT.test(name) || opening.length > 0);
    const waiting = [...known].filter(isWanted).map((name) => [name]);
    while (waiting.length > 0) {
      const path = waiting.shift();
      const [name, what] = [path.at(-1), `${title}: ${path.join(", then ")}`];
      const isFresh = path.length === 1 && (OF_THE_MOMENT.test(name) || opening.length > 0);
      if (isFresh ? !isUntouched : !(await this.#reach(path, home, what))) {
        await restore(path[0]);
        // One that came of several presses together is not a control of this state.
        if (!(await this.#reach(path, home, what))) continue;
      }
      await this.#do(what, "press", name);
      this.#pressed.add(name);
      isUntouched = false;
      if (!this.#isAt(home)) continue;
      const brought = this.#now.names.filter((each) => !known.has(each) && isNew(each));
      for (const each of brought) known.add(each);
      if (brought.length > 0) for (const each of path) this.#openers.add(each);
      if (path.length < DEPTH) waiting.unshift(...brought.map((each) => [...path, each]));
    }
  }

  /** Presses the first control whose name matches, if there is one. */
  async #pressFirst(what, pattern) {
    const name = this.#now.names.find((each) => pattern.test(each));
    if (name) await this.#do(what, "press", name);
  }

  /** Brings the last of `path` into view without a reload, if that can be done. */
  async #reach(path, home, what) {
    const last = () => path.findLastIndex((name) => this.#now.names.includes(name));
    if (this.#now.address !== home.address) await this.#do(what, "goTo", home.address);
    if (last() < 0) await this.#do(what, "closeDialog");
    if (last() < 0 || !this.#isAt(home)) return false;
    for (const name of path.slice(last(), -1)) await this.#do(what, "press", name);
    return last() === path.length - 1;
  }

  /** Whether it is the same screen, of the same character. */
  #isAt({ address, title }) {
    return this.#now.address === address && this.#now.title === title;
  }

  /** Calls a method of the page's controls. `what` says where a fault was met. */
  async #do(what, method, argument) {
    // Playwright is slow to carry a long list, and quick with one string.
    const call = async ([method, argument]) => JSON.stringify(await window.controls[method](argument));
    this.#now = JSON.parse(await this.page.evaluate(call, [method, argument]));
    if (this.guard.problems.length > 0) throw new Error(`${what}\n${this.guard.problems.join("\n")}`);
  }
}
