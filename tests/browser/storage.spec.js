import { rollButton, rollOnce } from "./support/first-roll.js";
import { expect, test } from "./support/fixtures.js";
import { addSample, button, chooseStat, go, rename, result, rollFaces, spendHeroPoint } from "./support/gm.js";
import { ofKind, recordsIn } from "./support/journal.js";
import {
  backUp,
  blockStorage,
  downloadedBy,
  exportAndTrim,
  exportCsv,
  fillStorage,
  ownRecords,
  restore,
  startSession,
  startWith,
  stored,
  storedRecords,
} from "./support/storage.js";

const heroPoints = (page) => page.getByRole("group", { name: "Hero points" }).locator("b");
const warning = (page, text) => page.getByRole("alert").filter({ hasText: text });

/** Presses Roll `count` times, letting the page draw and hear from other tabs in between. */
const rollMany = (page, count) =>
  rollButton(page).evaluate(async (roll, times) => {
    const { port1, port2 } = new MessageChannel();
    for (let done = 0; done < times; done += 1) {
      roll.click();
      await new Promise((resolve) => {
        port1.onmessage = resolve;
        port2.postMessage(null);
      });
    }
  }, count);

/** After a first visit's roll, the whole app puts another Roll button in its place. */
async function rollFirst(page) {
  await rollOnce(page);
  await expect(page.getByRole("status", { name: "Result" })).not.toContainText("Loading…");
}

test.describe("two tabs", () => {
  test("roll 200 times each at once, and 400 rolls are kept", async ({ page, openTab }) => {
    await addSample(page);
    await chooseStat(page, "Stealth");
    const other = await openTab();
    await chooseStat(other, "Will");
    await Promise.all([rollMany(page, 200), rollMany(other, 200)]);
    await go(page, "#/history");
    await expect(page.getByText("400 rolls", { exact: true })).toBeVisible();
    const labels = (await stored(page, "roll")).map(({ label }) => label);
    expect(labels.filter((label) => label === "Will")).toHaveLength(200);
    expect(labels.slice(0, 200), "the tabs really overlapped").toEqual(expect.arrayContaining(["Will", "Stealth"]));
  });

  test("an edit and a hero point in one show in the other", async ({ page, openTab }) => {
    await addSample(page);
    const other = await openTab();
    await expect(heroPoints(other)).toHaveText("1");
    await rename(page, "Renamed");
    await button(page, "Raise Hero points").click();
    await expect(other.getByRole("heading", { level: 1 })).toHaveText("Renamed");
    await expect(heroPoints(other)).toHaveText("2");
  });

  test.describe("one of them stale", () => {
    /** A tab on the same sheet that hears of no change, like one that a phone has frozen. */
    async function openStale(page) {
      const stale = await page.context().newPage();
      await stale.addInitScript(() => {
        for (const type of ["storage", "visibilitychange"]) {
          addEventListener(type, (event) => event.stopImmediatePropagation(), true);
        }
        // Nor do its timers run, one of which reads storage again.
        window.setTimeout = () => 0;
      });
      await go(stale, "./");
      await expect(button(stale, /^Sneak attack/)).toBeVisible();
      return stale;
    }

    test("it overwrites nothing, by editing or by closing", async ({ page }) => {
      await addSample(page);
      const stale = await openStale(page);
      await rename(page, "Renamed");
      await button(page, "Raise Hero points").click();
      await expect(stale.getByRole("heading", { level: 1 })).toHaveText("Tamsin Reed");
      await button(stale, /^Sneak attack/).click();
      await button(stale, "Raise Hero points").click();
      await stale.close({ runBeforeUnload: true });

      await expect(heroPoints(page)).toHaveText("3");
      await expect(button(page, /^Sneak attack/)).toHaveAttribute("aria-pressed", "true");
      expect(await stored(page, "character")).toMatchObject([{ name: "Renamed" }]);
    });

    test("it does not bring back a deleted character", async ({ page }) => {
      await addSample(page);
      const stale = await openStale(page);
      await go(page, "#/characters");
      await button(page, "Delete Tamsin Reed").click();
      await expect.poll(() => stored(stale, "character")).toEqual([]);
      await button(stale, /^Sneak attack/).click();
      expect(await stored(stale, "character")).toEqual([]);
    });
  });
});

test.describe("with storage full", () => {
  test("dice roll with a warning, old data is intact, and exports hold both", async ({ page }) => {
    await addSample(page);
    await chooseStat(page, "Stealth");
    await rollFaces(page, 4);
    const { "rollcall:visit": _, ...before } = await ownRecords(page);
    await fillStorage(page);

    await rollFaces(page, 15);
    await expect(result(page)).toContainText("Stealth: 26");
    await expect(warning(page, /full.*being saved/)).toBeVisible();
    expect(await ownRecords(page)).toMatchObject(before);
    expect(await exportCsv(page)).toMatchObject([{ Total: "15" }, { Total: "26" }]);
    const { records } = JSON.parse(await downloadedBy(page, "Download backup"));
    expect(records).toMatchObject(before);
    expect(ofKind(recordsIn(records), "roll")).toHaveLength(2);
  });

  test("Make room leads to the trim controls every time, and trimming saves what waited", async ({ page }) => {
    await go(page, "./");
    await rollFirst(page);
    await rollMany(page, 19);
    await startSession(page);
    await go(page, "#/");
    await fillStorage(page);
    await rollFaces(page, 4);
    const trim = button(page, "Delete 1 old session");
    for (const _ of [1, 2, 3]) {
      await page.getByRole("link", { name: "Make room" }).click();
      await expect(trim).toBeInViewport({ ratio: 1 });
      await button(page, "Export and trim history").click();
      await page.getByText("belongs to its author").scrollIntoViewIfNeeded();
    }
    await page.getByRole("link", { name: "Make room" }).click();
    await exportAndTrim(page);
    await expect(warning(page, "being saved")).toHaveCount(0);
    expect(await stored(page, "roll")).toMatchObject([{ total: 4 }]);
  });
});

test("nearly full storage warns, and trimming drops the older half of the sessions, after an export", async ({
  page,
}) => {
  for (const face of [1, 2, 3, 4]) {
    await go(page, "#/");
    await rollFaces(page, face);
    await startSession(page);
  }
  const totals = async () => (await stored(page, "roll")).map(({ total }) => total);
  await fillStorage(page, 100_000);
  await page.reload();
  await warning(page, "nearly full").getByRole("link").click();
  await expect(button(page, "Delete 2 old sessions")).toBeInViewport({ ratio: 1 });
  await expect(button(page, "Delete 2 old sessions")).toBeDisabled();
  expect(await totals()).toEqual([1, 2, 3, 4]);
  await exportAndTrim(page);
  expect(await totals()).toEqual([3, 4]);
});

test("trimming spares the current game session, and offers a new one", async ({ page }) => {
  await go(page, "./");
  await rollFaces(page, 4);
  await spendHeroPoint(page, 15);
  await rollMany(page, 5);
  await go(page, "#/settings");
  await button(page, "Export and trim history").click();
  await expect(page.getByText("the current game session is never deleted")).toBeVisible();
  await expect(button(page, /^Delete \d+ old/)).toHaveCount(0);
  await button(page, "New session").click();
  await expect(button(page, "Delete 1 old session")).toBeVisible();
});

test("with storage blocked it starts, warns, plays and exports", async ({ page }) => {
  await blockStorage(page);
  await addSample(page);
  await expect(warning(page, /nothing is being saved/)).toBeVisible();
  await chooseStat(page, "Stealth");
  await rollFaces(page, 4);
  await spendHeroPoint(page, 15);
  await expect(result(page)).toContainText("Stealth: 26");
  const { records } = JSON.parse(await backUp(page));
  expect([ofKind(records, "character").length, ofKind(recordsIn(records), "roll").length]).toEqual([1, 1]);
});

test("corrupt and newer records are reported, untouched and backed up, and the rest opens", async ({ page }) => {
  const unreadable = {
    "rollcall:character:0aaaaaaaaaaaaaaa": '{"v":1,"name":"Cut o',
    "rollcall:character:0bbbbbbbbbbbbbbb": '{"v":4,"name":"From the future"}',
    "rollcall:roll:0ccccccccccccccc": '{"v":1,"label":7}',
    "rollcall:settings": '{"v":4,"theme":{"hue":3}}',
    "rollcall:campaign:0ddddddddddddddd": '{"v":4}',
  };
  await addSample(page);
  await startWith(page, unreadable);
  await expect(warning(page, /5 stored records.*2 damaged, 3 from a newer/)).toBeVisible();
  await chooseStat(page, "Stealth");
  await rollOnce(page);
  await go(page, "#/history");
  await expect(page.getByText("1 roll", { exact: true })).toBeVisible();
  await go(page, "#/settings");
  await button(page, "Dark").click();
  expect(JSON.parse(await backUp(page)).records).toMatchObject(unreadable);
  expect(await storedRecords(page)).toMatchObject(unreadable);
});

test("Settings shows the space used, persistence and the last backup", async ({ page }) => {
  await page.clock.setFixedTime(new Date(2031, 1, 3, 12));
  await startWith(page, { "another-app": "x".repeat(50_000) });
  await rollFirst(page);
  await rollMany(page, 24);
  const used = Object.entries(await ownRecords(page))
    .flat()
    .join("").length;
  await go(page, "#/settings");
  await expect(page.getByText(/^Space used/)).toContainText(new RegExp(`\\b${Math.ceil(used / 1000)} KB.*25 rolls`));
  await expect(page.getByText("Storage is not persistent")).toBeVisible();
  await expect(page.getByText("Last backup: never")).toBeVisible();
  await backUp(page);
  await page.reload();
  await expect(page.getByText("Last backup: Feb 3, 2031")).toBeVisible();
});

test("a month with a character and no backup brings a reminder, until one is made", async ({ page }) => {
  await addSample(page);
  await page.clock.setFixedTime(Date.now() + 31 * 24 * 3_600_000);
  await page.reload();
  const reminder = page.getByRole("navigation").getByText("Back up");
  await expect(reminder).toBeVisible();
  await backUp(page);
  await expect(reminder).toHaveCount(0);
});

test("other apps' keys are never changed or backed up", async ({ page }) => {
  const foreign = { theme: "dark", "rollcall2:roll:1": "{", "other:rollcall:roll:1": "private" };
  await startWith(page, foreign);
  await rollMany(page, 4);
  await startSession(page);
  const backup = await backUp(page);
  await button(page, "Export and trim history").click();
  await exportAndTrim(page);
  await restore(page, backup);
  expect(Object.keys(JSON.parse(backup).records).filter((key) => !key.startsWith("rollcall:"))).toEqual([]);
  expect(await storedRecords(page)).toEqual({ ...(await ownRecords(page)), ...foreign });
  await expect(page.getByRole("alert")).toHaveCount(0);
});
