import { readdir, readFile, rm, writeFile } from "node:fs/promises";
import { INSECURE_HOST } from "../../scripts/lib/chromium.js";
import { DIST } from "../../scripts/site/paths.js";
import { CALL, rollButton, rollOnce, shownTotal, storedRecords } from "./support/first-roll.js";
import { test as base, expect } from "./support/fixtures.js";
import { button, go } from "./support/gm.js";
import { deriveNextVersion, startHost } from "./support/host.js";
import { fillStorage, fixturePath } from "./support/storage.js";

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's dependencies from this pattern.
  host: async ({}, use, testInfo) => {
    const host = await startHost(testInfo.outputPath("host"));
    await use(host);
    await host.stop();
  },
  // biome-ignore lint/correctness/noEmptyPattern: as above.
  nextVersion: async ({}, use, testInfo) => use(await deriveNextVersion(testInfo.outputPath("next"))),
});

test.use({ serviceWorkers: "allow" });

const SCREENS = "characters dice gm gm/party gm/encounters gm/new-foe table settings open import".split(" ");

const updateOffer = (page) => page.getByRole("alert").filter({ hasText: "new version" });

async function install(page, site) {
  await page.goto(site.url);
  await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.scriptURL)).toBe(`${site.url}sw.js`);
}

/** Leaves only what the service worker keeps: no server, no HTTP cache, no running worker. */
async function goOffline(page, host) {
  await host.stop();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.clearBrowserCache");
  await devtools.send("ServiceWorker.enable");
  await devtools.send("ServiceWorker.stopAllWorkers");
}

const returnToTab = (page) => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));

async function accept(page) {
  const reloaded = page.waitForEvent("load");
  await updateOffer(page).getByRole("button", { name: "Update" }).tap();
  await reloaded;
}

async function expectRunning(page, site) {
  await expect(page.locator("#shell")).toHaveCount(0);
  const loaded = () => performance.getEntriesByType("resource").map((entry) => entry.name.split("/").pop());
  const appFiles = async () => (await page.evaluate(loaded)).filter((name) => name.startsWith("app-")).sort();
  await expect.poll(appFiles).toEqual([site.glue, site.wasm].sort());
}

test("after a first visit that was cut off, Try again installs the offline copy", async ({ page, host, guard }) => {
  guard.allow(/404/);
  const site = await host.deploy("");
  await rm(site.file("facts"), { recursive: true });
  const firstWorker = page.context().waitForEvent("serviceworker");
  await page.goto(`${site.url}#/import`);
  await firstWorker;
  await expect.poll(() => page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length)).toBe(0);

  await host.deploy("");
  await button(page, "Try again").tap();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await expect(updateOffer(page)).toHaveCount(0);
  await goOffline(page, host);
  await page.goto(site.url);
  await rollOnce(page);
});

test("only a GM downloads the bestiary, which then works offline and after an update", async ({
  page,
  host,
  nextVersion,
}) => {
  const site = await host.deploy("");
  const requests = [];
  page.context().on("request", (request) => requests.push(request.url()));
  await install(page, site);
  const kept = () => page.evaluate(async () => (await caches.keys()).some((name) => name.includes("bestiary")));
  expect([requests.filter((url) => url.includes("creatures")), await kept()]).toEqual([[], false]);
  await go(page, `${site.url}#/gm/foes`);
  await expect(page.getByText("1,731 foes")).toBeVisible();
  await host.deploy("", nextVersion);
  await returnToTab(page);
  await accept(page);
  await goOffline(page, host);
  await page.reload();
  await expect(page.getByText("1,731 foes")).toBeVisible();
});

test.describe("after one visit", () => {
  test("starts cold and rolls with the server stopped, under a sub-path", async ({ page, host, openTab }) => {
    const site = await host.deploy("games/rollcall/");
    await install(page, site);
    await expect(updateOffer(page)).toHaveCount(0);
    await goOffline(page, host);
    await page.close();

    const cold = await openTab(site.url);
    const total = await rollOnce(cold);
    await cold.reload();
    await expect(shownTotal(cold)).toHaveText(total);
  });

  test("has downloaded each wasm file once", async ({ page, host }) => {
    const site = await host.deploy("");
    await install(page, site);
    const wasm = host.downloads.filter((path) => path.endsWith(".wasm"));
    expect(wasm.sort()).toEqual([site.wasm, ...site.later].map((name) => `/${name}`).sort());
  });

  test("opens every screen offline, and has the tables and the scanner", async ({ page, host }) => {
    const site = await host.deploy("games/rollcall/");
    await install(page, site);
    await goOffline(page, host);
    await page.reload();

    for (const route of SCREENS) {
      await go(page, `${site.url}#/${route}`);
      await expect(page.getByRole("main").locator("button, a").first(), route).toBeVisible();
      await expect(page.getByRole("alert"), route).toHaveCount(0);
    }
    await page.locator("input[type=file]").setInputFiles(fixturePath("pathbuilder.json"));
    await button(page, "Add this character").tap();
    await expect(page.getByRole("region", { name: "Sheet" })).toBeVisible();

    const loadedOnDemand = (await readdir(DIST, { recursive: true })).filter((name) =>
      /\.tsv$|^scanner.*js$/.test(name),
    );
    expect(loadedOnDemand.length).toBeGreaterThan(1);
    for (const name of loadedOnDemand) {
      const kept = await page.evaluate(async (address) => (await fetch(address)).text(), name);
      expect(kept === (await readFile(site.file(name), "utf8")), name).toBe(true);
    }
  });

  test("opens a GM's link never seen before, with a tracker added, offline", async ({ page, host, openTab }) => {
    const site = await host.deploy("");
    await install(page, site);
    await goOffline(page, host);

    const call = await openTab(`${site.url}?fbclid=abc${CALL}`);
    await expect(call.getByText("Fireball").first()).toBeVisible();
    await call.getByLabel("Modifier", { exact: true }).fill("7");
    await rollOnce(call);
  });

  test("has a valid manifest, and its icons offline at their stated sizes", async ({ page, host }) => {
    const site = await host.deploy("rollcall/");
    await install(page, site);
    await goOffline(page, host);

    const devtools = await page.context().newCDPSession(page);
    const { url, errors, data } = await devtools.send("Page.getAppManifest");
    expect(errors).toEqual([]);
    const manifest = JSON.parse(data);
    const resolve = (address) => new URL(address, url).href;
    expect(manifest.display).toBe("standalone");
    expect([manifest.start_url, manifest.scope].map(resolve)).toEqual([site.url, site.url]);
    expect(manifest.shortcuts.map((shortcut) => resolve(shortcut.url))).toEqual(
      ["#/dice", "#/history", "#/gm"].map((route) => site.url + route),
    );
    expect(manifest.icons.map((icon) => icon.sizes)).toEqual(expect.arrayContaining(["192x192", "512x512"]));
    expect(manifest.icons.map((icon) => icon.purpose)).toContain("maskable");

    const apple = { src: await page.locator("link[rel=apple-touch-icon]").getAttribute("href"), sizes: "180x180" };
    for (const { src, sizes } of [...manifest.icons, apple]) {
      const decoded = await page.evaluate(async (address) => {
        const image = Object.assign(new Image(), { src: address });
        await image.decode();
        return `${image.naturalWidth}x${image.naturalHeight}`;
      }, resolve(src));
      if (sizes !== "any") expect(decoded, src).toBe(sizes);
    }
  });
});

test.describe("a new version", () => {
  test("waits to be accepted, then replaces every file and keeps route and data", async ({
    page,
    host,
    nextVersion,
  }) => {
    const a = await host.deploy("rollcall/");
    await install(page, a);
    await rollOnce(page);
    await page.goto(`${a.url}#/history`);
    await expect(page.getByText(/\b1 roll\b/).first()).toBeVisible();
    const records = await storedRecords(page);

    const b = await host.deploy("rollcall/", nextVersion);
    await returnToTab(page);
    await updateOffer(page).getByRole("button", { name: "Later" }).tap();
    await expect(updateOffer(page)).toHaveCount(0);
    await page.reload();
    await expectRunning(page, a);

    await accept(page);
    await expectRunning(page, b);
    await expect(page).toHaveURL(`${a.url}#/history`);
    await expect(page.getByText(/\b1 roll\b/).first()).toBeVisible();
    await expect(updateOffer(page)).toHaveCount(0);
    expect(await storedRecords(page)).toEqual(records);

    await goOffline(page, host);
    await page.reload();
    await expectRunning(page, b);
    expect(await page.evaluate(async () => (await (await fetch("manifest.webmanifest")).json()).name)).toBe(
      "Rollcall B",
    );
    expect(await page.evaluate(async (name) => Boolean(await caches.match(name, { ignoreSearch: true })), a.wasm)).toBe(
      false,
    );
  });

  test("downloads only the files that changed", async ({ page, host, nextVersion }) => {
    await install(page, await host.deploy(""));
    const next = await host.deploy("", nextVersion);
    host.downloads.length = 0;
    await returnToTab(page);
    await expect(updateOffer(page)).toBeVisible();
    const changed = [next.wasm, next.glue, "index.html", "manifest.webmanifest", "sw.js"];
    expect(host.downloads.sort()).toEqual(changed.map((name) => `/${name}`).sort());
  });

  test("accepted in one tab leaves another running until it accepts too", async ({
    page,
    host,
    nextVersion,
    openTab,
  }) => {
    const a = await host.deploy("");
    await install(page, a);
    const other = await openTab(a.url);
    await expectRunning(other, a);

    const b = await host.deploy("", nextVersion);
    await returnToTab(page);
    await accept(page);
    await expectRunning(page, b);

    await rollOnce(other);
    await expectRunning(other, a);
    await accept(other);
    await expectRunning(other, b);
  });

  test("takes over although the page is downloading when it is accepted", async ({ page, host, nextVersion }) => {
    await install(page, await host.deploy(""));
    const b = await host.deploy("", nextVersion);
    await returnToTab(page);
    await page.evaluate(() =>
      addEventListener("click", async () => {
        const end = performance.now() + 1500;
        while (performance.now() < end) await (await fetch("manifest.webmanifest")).text();
      }),
    );
    await accept(page);
    await expectRunning(page, b);
  });

  test("leaves the storage warning in view, and asks before dropping unsaved rolls", async ({
    page,
    host,
    nextVersion,
  }) => {
    const a = await host.deploy("");
    await install(page, a);
    await fillStorage(page);
    await rollButton(page).tap();
    const b = await host.deploy("", nextVersion);
    await returnToTab(page);
    await updateOffer(page).getByRole("button", { name: "Update" }).tap();
    const question = page.getByRole("alert").filter({ hasText: "would lose rolls" });
    await expect(question).toBeVisible();
    const warning = await page.getByText("Storage is full, so").boundingBox();
    const { y, height } = await question.boundingBox();
    expect(warning.y).toBeGreaterThanOrEqual(y + height);
    await expectRunning(page, a);

    const reloaded = page.waitForEvent("load");
    await question.getByRole("button", { name: "Update anyway" }).press("Enter");
    await reloaded;
    await expectRunning(page, b);
  });

  const halfFinished = {
    "its wasm missing": (b) => rm(b.file(b.wasm)),
    "its wasm cut short": async (b) => writeFile(b.file(b.wasm), (await readFile(b.file(b.wasm))).subarray(0, 1000)),
    "the old page still in place": (b, oldPage) => writeFile(b.file("index.html"), oldPage),
  };
  for (const [fault, damage] of Object.entries(halfFinished)) {
    test(`with ${fault} leaves the old one working, until it is whole`, async ({ page, host, nextVersion }) => {
      const a = await host.deploy("rollcall/");
      await install(page, a);
      const oldPage = await readFile(a.file("index.html"));
      await damage(await host.deploy("rollcall/", nextVersion), oldPage);

      const fate = await page.evaluate(async () => {
        const { installing } = await (await navigator.serviceWorker.ready).update();
        return new Promise((resolve) => installing.addEventListener("statechange", () => resolve(installing.state)));
      });
      expect(fate).toBe("redundant");
      await expect(updateOffer(page)).toHaveCount(0);
      await page.reload();
      await expectRunning(page, a);
      await rollOnce(page);

      const b = await host.deploy("rollcall/", nextVersion);
      // A check made while the browser's own is still failing is merged with that one.
      await expect(async () => {
        await returnToTab(page);
        await expect(updateOffer(page)).toBeVisible({ timeout: 2000 });
      }).toPass();
      await accept(page);
      await expectRunning(page, b);
    });
  }

  test("loads from the server when another app has emptied the cache", async ({ page, host, nextVersion }) => {
    await install(page, await host.deploy(""));
    const b = await host.deploy("", nextVersion);
    await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
    await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
    await page.reload();
    await expectRunning(page, b);
  });
});

test("copies on one origin leave each other, and other apps' caches, alone", async ({ page, host, nextVersion }) => {
  const root = await host.deploy("");
  const first = await host.deploy("first/", nextVersion);
  const second = await host.deploy("second/");
  await install(page, first);
  await page.evaluate(async () => (await caches.open("other-precache-app")).put("/note", new Response("kept")));
  await install(page, root);
  await install(page, second);
  await expect(updateOffer(page)).toHaveCount(0);
  await goOffline(page, host);

  for (const site of [root, first, second]) {
    await page.goto(site.url);
    await expectRunning(page, site);
    await expect(rollButton(page)).toBeVisible();
  }
  expect(await page.evaluate(async () => (await caches.match("/note")).text())).toBe("kept");
});

test("rolls and saves over plain http, where there is no worker", async ({ page, host }) => {
  await host.deploy("");
  await page.goto(`http://${INSECURE_HOST}:${host.port}/`);
  expect(await page.evaluate(() => [isSecureContext, "serviceWorker" in navigator])).toEqual([false, false]);
  const total = await rollOnce(page);
  await page.reload();
  await expect(shownTotal(page)).toHaveText(total);
  await expect(page.locator("#boot-notices")).toHaveCount(0);
});
