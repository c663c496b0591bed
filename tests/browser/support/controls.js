// The presser's hands. `addControls` runs in the page, before the app.

/**
 * Each method of `window.controls` answers with the names of the controls that can be pressed afterwards. A name is the
 * control's place and its words, less numbers: one key of a pad stands for the others.
 */
export function addControls() {
  // Nobody looks, and painting is half the cost of a press.
  document.adoptedStyleSheets = [new CSSStyleSheet()];
  document.adoptedStyleSheets[0].replaceSync("body, dialog, ::backdrop { opacity: 0 }");

  const plain = (text) =>
    text
      .replace(/[+−-]?\d+/g, "#")
      .replaceAll(" (copy)", "")
      .replace(/\s+/g, " ")
      .trim();
  const topDialog = () => [...document.querySelectorAll("dialog[open]")].at(-1);
  const wordsOf = (control) => {
    // Asking for labels searches the whole page, and a button has none.
    const label = control.ariaLabel ?? (control.localName === "button" ? null : control.labels?.[0]?.textContent);
    const parts = [...control.childNodes].filter((part) => !part.matches?.(".tag, .disclosure-head > .aside"));
    return label ?? parts.map((part) => part.textContent).join("");
  };
  const nameOf = (control) => {
    const around = (inner) => inner.parentElement.closest("dialog, section[aria-label], [role=group]");
    const places = [];
    for (let place = around(control); place; place = around(place)) places.unshift(place.ariaLabel ?? place.localName);
    return plain([...places, wordsOf(control)].join(" › "));
  };
  const enabled = () =>
    [...(topDialog() ?? document).querySelectorAll("button, select, summary, a[href^='#'], [type=checkbox]")].filter(
      (control) => !control.matches(":disabled, [aria-disabled=true]") && control.checkVisibility(),
    );
  const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
  const settle = () => pause().then(pause);
  const press = (control) => {
    if (control.options) {
      control.selectedIndex = (control.selectedIndex + 1) % control.options.length;
      for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
    } else control.click();
    return settle();
  };

  let listed = new Map();
  const look = () => {
    const named = enabled().map((each) => [nameOf(each), each]);
    listed = new Map(named.toReversed());
    return {
      names: [...new Set(named.map(([name]) => name))],
      address: location.hash,
      title: document.querySelector("h1")?.textContent,
    };
  };

  window.controls = {
    look,

    async press(name) {
      const known = listed.get(name);
      if (!known?.checkVisibility() || nameOf(known) !== name) look();
      if (listed.has(name)) await press(listed.get(name));
      // What follows real dice runs only once they are all in.
      const face = () => topDialog()?.querySelector(".faces .key:nth-last-child(2)");
      for (let dice = 0; dice < 40 && face(); dice++) await press(face());
      return look();
    },

    /** Until each of these names or patterns has a control. */
    async waitFor(wanted) {
      const deadline = performance.now() + 10_000;
      for (; ; await pause(20)) {
        const now = look();
        const missing = wanted.find((one) => !now.names.some((name) => one.test?.(name) ?? name === one));
        if (!missing) return now;
        if (performance.now() > deadline) throw new Error(`There is no control ${missing}`);
      }
    },

    async goTo(address) {
      location.replace(address);
      await settle();
      return look();
    },

    /** As if another tab had restored a backup. The app gathers such changes for 40 ms. */
    async replaceStore([store, address]) {
      topDialog()?.requestClose();
      await settle();
      localStorage.clear();
      Object.assign(localStorage, store);
      dispatchEvent(new StorageEvent("storage"));
      await pause(45);
      return this.goTo(address);
    },

    async closeDialog() {
      topDialog()?.requestClose();
      await settle();
      return look();
    },
  };
}
