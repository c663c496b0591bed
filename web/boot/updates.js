import { showNotice } from "./notice.js";

const RETRY_ACTIVATION_MS = 1500;

/** @type {HTMLElement | undefined} */
let offer;

/** @type {ServiceWorkerRegistration | undefined} */
let registered;

// From src/app/platform/install.rs. On a first visit the page fetches the bestiary before any worker could keep it.
addEventListener("keepbestiary", async () => (await navigator.serviceWorker?.ready)?.active?.postMessage("bestiary"));

/** Keeps this version for offline use, and offers newer ones. */
export function registerWorker() {
  register();
  // A browser forgets a first worker whose download was cut off, and does not try again by itself.
  addEventListener("online", register);
  document.addEventListener("visibilitychange", register);
  // From src/app/platform/install.rs.
  addEventListener("retrydownloads", register);
}

async function register() {
  if (registered?.active) return;
  try {
    // Never rename the worker: installed copies look for updates at this address only.
    const registration = await navigator.serviceWorker.register("sw.js");
    if (registration !== registered) watch(registration);
    registered = registration;
  } catch {
    // Plain http has no workers and some privacy settings refuse them. The app still works online.
  }
}

/** Offers newer versions, if an earlier visit installed a worker. */
export async function watchExistingWorker() {
  try {
    const registration = await navigator.serviceWorker.getRegistration();
    // The worker of a parent path matches too, but belongs to another app or another copy.
    if (registration?.scope === new URL(".", location.href).href) watch(registration);
  } catch {
    // As in registerWorker.
  }
}

/** @param {ServiceWorkerRegistration} registration */
function watch(registration) {
  const offerOnceInstalled = () => {
    const worker = registration.installing;
    // The first worker replaces nothing: it holds the version that is already running.
    if (!registration.active) return;
    worker?.addEventListener("statechange", () => {
      if (worker.state === "installed") offerUpdate(registration);
    });
  };
  registration.addEventListener("updatefound", offerOnceInstalled);
  offerOnceInstalled();
  if (registration.active && registration.waiting) offerUpdate(registration);

  // An installed app is resumed for weeks without the page load at which a browser looks for updates.
  document.addEventListener("visibilitychange", () => {
    if (document.visibilityState !== "visible") return;
    registration.update().catch(() => {
      // Offline. The next return to the tab tries again.
    });
  });
}

/** @param {ServiceWorkerRegistration} registration */
function offerUpdate(registration) {
  offer?.remove();
  offer = showNotice("A new version of Rollcall is ready.", {
    Update: () => confirmUpdate(registration),
    Later: () => offer?.remove(),
  });
}

/**
 * The app names what a reload would lose in `data-unsaved`: see src/app/platform/unsaved.rs.
 *
 * @param {ServiceWorkerRegistration} registration
 */
function confirmUpdate(registration) {
  const { dataset } = document.documentElement;
  if (!dataset.unsaved) return acceptUpdate(registration);
  offer?.remove();
  offer = showNotice(`Updating now would lose ${dataset.unsaved}.`, {
    "Update anyway": () => {
      dataset.discarding = "";
      acceptUpdate(registration);
    },
    Later: () => offer?.remove(),
  });
  // The pressed button has gone, and the harmless one takes the keyboard's focus.
  if (offer.lastElementChild instanceof HTMLElement) offer.lastElementChild.focus();
}

/**
 * Only the tab that accepts reloads. The others already hold all their code, and keep their own offer.
 *
 * @param {ServiceWorkerRegistration} registration
 */
function acceptUpdate({ waiting }) {
  if (!waiting) {
    // Another tab accepted first.
    location.reload();
    return;
  }
  waiting.addEventListener("statechange", () => {
    if (waiting.state !== "activating") location.reload();
  });
  waiting.postMessage("activate");
  offer?.remove();
  offer = showNotice("Updating…", {});
  retryActivation();
}

/**
 * Chromium stops the old worker before it activates the new one. A request at that moment starts the old one again, and
 * the update stalls for up to five minutes. Asking the new worker again does nothing, but a navigation makes it retry.
 */
function retryActivation() {
  const frame = document.body.appendChild(document.createElement("iframe"));
  frame.hidden = true;
  setInterval(() => frame.contentWindow?.location.replace("icons/icon.svg"), RETRY_ACTIVATION_MS);
}
