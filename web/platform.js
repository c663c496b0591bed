// The browser features that src/app/platform.rs binds. They are smaller here than in wasm.

/** @type {(Event & { prompt(): Promise<unknown> }) | undefined} */
let installOffer;
/** @type {Promise<WakeLockSentinel | undefined>} */
let wakeLock = Promise.resolve(undefined);

/**
 * @param {(fragment: string) => void} onRoute
 * @param {(key: string | null) => void} onStorage Null means that anything may have changed.
 * @param {(text: string) => void} onPaste
 */
export function listen(onRoute, onStorage, onPaste) {
  addEventListener("hashchange", () => onRoute(location.hash));
  addEventListener("storage", (event) => onStorage(event.key));
  // A frozen tab misses storage events.
  addEventListener("pageshow", (event) => event.persisted && onStorage(null));
  document.addEventListener("visibilitychange", () => document.hidden || onStorage(null));
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    installOffer = /** @type {typeof installOffer} */ (event);
    onStorage(null);
  });
  addEventListener("paste", (event) => isTyping(event) || onPaste(event.clipboardData?.getData("text") ?? ""));
  addEventListener("keydown", pressShortcut);
  addEventListener("click", keepFocus, { capture: true });
  addEventListener("focusin", ({ target }) => {
    // A number is retyped whole, unless its sign has just been flipped for the digits to follow.
    const isNumber = target instanceof HTMLInputElement && target.inputMode === "numeric";
    if (isNumber && !/^−0?$/.test(target.value)) target.select();
    if (target instanceof HTMLTextAreaElement && target.readOnly) target.select();
  });
}

/** @param {Event} event */
const isTyping = ({ target }) => target instanceof Element && target.matches("input, textarea, select");

/**
 * A key presses the control that names it in `aria-keyshortcuts`. Enter in a field presses the one beside it.
 *
 * @param {KeyboardEvent} event
 */
function pressShortcut(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || event.isComposing) return;
  let control;
  if (event.key === "Enter" && event.target instanceof HTMLInputElement && event.target.closest("[data-submits]")) {
    control = document.querySelector('[aria-keyshortcuts="r"]');
  } else if (!isTyping(event) && !("noShortcuts" in document.documentElement.dataset)) {
    const within = document.querySelector("dialog[open]") ?? document;
    control = within.querySelector(`[aria-keyshortcuts="${CSS.escape(event.key?.toLowerCase() ?? "")}"]`);
  }
  if (!(control instanceof HTMLElement)) return;
  event.preventDefault();
  if (control instanceof HTMLInputElement) control.focus();
  else control.click();
}

/**
 * A control that leaves the page when it is pressed hands the keyboard's focus to the nearest one that stays.
 *
 * @param {MouseEvent} event
 */
function keepFocus(event) {
  if (event.detail > 0 || document.activeElement === document.body) return;
  const around = event.composedPath();
  requestAnimationFrame(() => {
    for (const ancestor of around) {
      if (document.activeElement !== document.body) return;
      if (!(ancestor instanceof Element && ancestor.isConnected)) continue;
      for (const control of ancestor.querySelectorAll("button, a")) {
        if (control instanceof HTMLElement && document.activeElement === document.body) control.focus();
      }
    }
  });
}

export const fragment = () => location.hash;

export const address = () => location.origin + location.pathname;

/** @param {string} fragment @param {boolean} replace */
export const navigate = (fragment, replace) => (replace ? location.replace(fragment) : location.assign(fragment));

/** @param {string} title */
export function setTitle(title) {
  document.title = title;
}

/** @param {() => void} task @param {number} milliseconds */
export const later = (task, milliseconds) => void setTimeout(task, milliseconds);

/**
 * Scrolls to an element, and perhaps focuses it, once the page has been updated.
 *
 * @param {string} selector @param {boolean} toTop @param {boolean} focus
 */
export function reveal(selector, toTop, focus) {
  requestAnimationFrame(() => {
    const element = document.querySelector(selector);
    element?.scrollIntoView({ block: toTop ? "start" : "nearest" });
    if (focus && element instanceof HTMLElement) element.focus({ preventScroll: true });
  });
}

/** @param {boolean} open */
export function showDialog(open) {
  const dialog = document.querySelector("dialog");
  if (!open) dialog?.close();
  else requestAnimationFrame(() => dialog?.open || dialog?.showModal());
}

export const removeShell = () => document.getElementById("shell")?.remove();

/** @param {string} theme @param {boolean} shortcuts */
export function setPreferences(theme, shortcuts) {
  document.documentElement.dataset.theme = theme;
  document.documentElement.toggleAttribute("data-no-shortcuts", !shortcuts);
}

/** @param {boolean} wanted */
export function keepAwake(wanted) {
  // One at a time, so that no lock is taken and then lost track of.
  wakeLock = wakeLock.then(async (held) => {
    if (held && !held.released && wanted) return held;
    await held?.release();
    // A low battery or a hidden tab refuses; the next return to the tab asks again.
    return wanted ? navigator.wakeLock?.request("screen").catch(() => undefined) : undefined;
  });
}

/** Decoration alone: the result is stored and readable before it starts. */
export function tumble() {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  requestAnimationFrame(() => {
    for (const die of document.querySelectorAll(".result .throw .die-shape")) {
      die.animate([{ rotate: "-200deg", scale: 0.5, offset: 0 }], {
        duration: 320,
        easing: "cubic-bezier(.2,.9,.3,1.1)",
      });
    }
  });
}

export const vibrate = () => void navigator.vibrate?.(25);

/** @param {string} feature A property of `navigator`. */
export const supports = (feature) => feature in navigator;

/** @param {string} text @param {(copied: boolean) => void} done */
export async function copy(text, done) {
  try {
    await navigator.clipboard.writeText(text);
    done(true);
  } catch {
    done(false);
  }
}

/** @param {string} text */
export function share(text) {
  navigator.share({ text }).catch(() => {
    // Closing the share sheet rejects.
  });
}

/** @param {string} name @param {string} type @param {string} text */
export function download(name, type, text) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Reads the file that was picked or dropped. FileReader honours a byte-order mark, UTF-16 too.
 *
 * @param {Event} event @param {number} largest In bytes.
 * @param {(text: string | null) => void} done Gets null for a file that is too large.
 */
export function readFile(event, largest, done) {
  const input = event.target instanceof HTMLInputElement ? event.target : undefined;
  const file = (event instanceof DragEvent ? event.dataTransfer : input)?.files?.[0];
  if (!file) return;
  event.preventDefault();
  // So that picking the same file again is a change.
  if (input?.type === "file") input.value = "";
  if (file.size > largest) return done(null);
  const reader = new FileReader();
  reader.addEventListener("loadend", () => done(String(reader.result ?? "")));
  reader.readAsText(file);
}

/** @param {string} prefix */
export const storedKeys = (prefix) =>
  Object.keys(localStorage)
    .filter((key) => key.startsWith(prefix))
    .sort();

/** @param {string} prefix */
export const storedCharacters = (prefix) =>
  storedKeys(prefix).reduce((sum, key) => sum + key.length + (localStorage.getItem(key)?.length ?? 0), 0);

/** @param {string} key @param {number} characters */
export function hasRoomFor(key, characters) {
  try {
    localStorage.setItem(key, " ".repeat(characters));
    localStorage.removeItem(key);
    return true;
  } catch {
    return false;
  }
}

/** @param {boolean} ask @param {(persistent: boolean) => void} done */
export async function persistence(ask, done) {
  try {
    done(await (ask ? navigator.storage.persist() : navigator.storage.persisted()));
  } catch {
    done(false);
  }
}

export function installState() {
  if (matchMedia("(display-mode: standalone)").matches) return "installed";
  if (installOffer) return "offered";
  // An iPad calls itself a Mac.
  return /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0 ? "apple" : "";
}

export function install() {
  installOffer?.prompt();
  installOffer = undefined;
}

/** @param {number} time */
export const clockTime = (time) => new Date(time).toLocaleTimeString([], { timeStyle: "short" });

/** @param {number} time */
export const calendarDate = (time) => new Date(time).toLocaleDateString([], { dateStyle: "medium" });

/**
 * Local time as "2026-12-25 19:05:00", which sorts and which spreadsheets read.
 *
 * @param {number} time
 */
export const sortableTime = (time) =>
  new Date(time - new Date(time).getTimezoneOffset() * 60_000).toJSON()?.slice(0, 19).replace("T", " ") ?? "";
