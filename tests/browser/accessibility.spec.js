import { expect, test } from "./support/fixtures.js";
import { addSample, button, chooseStat, go, result, rollFaces, spendHeroPoint } from "./support/gm.js";
import { stored } from "./support/storage.js";

test.describe("by keyboard alone", () => {
  test.use({ viewport: { width: 1100, height: 700 }, isMobile: false, hasTouch: false, deviceScaleFactor: 1 });

  /** What is wrong with the focus: empty if it is on a control that is outlined and not covered. */
  const focusFault = (page) =>
    page.evaluate(() => {
      const focused = document.activeElement;
      if (focused === document.body) return "focus is lost";
      const name = focused.outerHTML.slice(0, 100);
      const isOutlined = (element) => getComputedStyle(element).outlineStyle !== "none";
      if (focused.matches("main")) return "";
      if (![focused, focused.parentElement].some(isOutlined)) return `no outline on ${name}`;
      const { x, y, width, height } = focused.getBoundingClientRect();
      return focused.contains(document.elementFromPoint(x + width / 2, y + height / 2)) ? "" : `${name} is out of view`;
    });

  async function tabTo(page, control, key = "Tab") {
    await control.waitFor();
    for (let presses = 0; presses < 120; presses += 1) {
      if ((await page.locator(":focus").and(control).count()) > 0) break;
      await page.keyboard.press(key);
    }
    await expect(control).toBeFocused();
    await expect.poll(() => focusFault(page)).toBe("");
  }

  async function press(page, control, key) {
    await tabTo(page, control, key);
    await page.keyboard.press("Enter");
    await page.evaluate(() => new Promise(requestAnimationFrame));
    await expect.poll(() => focusFault(page), `after pressing ${control}`).toBe("");
  }

  test("a stat is chosen, aimed and rolled, and Roll keeps the focus", async ({ page }) => {
    await go(page, "./");
    await press(page, button(page, "Try a sample"));
    await press(page, button(page, /^Perception/));
    await page.keyboard.press("t");
    await page.keyboard.type("17");
    await press(page, button(page, /^Roll/));
    await expect(button(page, /^Roll/)).toBeFocused();
    await expect(result(page)).toContainText(/Perception: \d+ against DC 17/);
  });

  test("real dice are entered, and the dialog gives the focus back", async ({ page }) => {
    await go(page, "./");
    await press(page, button(page, "Real dice"));
    await press(page, button(page.getByRole("dialog"), "3"));
    await expect(button(page, "Real dice")).toBeFocused();
    await press(page, button(page, "Real dice"));
    await page.keyboard.press("Escape");
    await expect(button(page, "Real dice")).toBeFocused();
    expect(await stored(page, "roll")).toMatchObject([{ total: 3 }]);
  });

  test("the focus outlives a hero point's button and a void's", async ({ page }) => {
    await go(page, "./");
    await press(page, button(page, /^Roll/));
    await press(page, button(page, /^Spend a hero point/), "Shift+Tab");
    await press(page, button(page, "Void"));
    await press(page, button(page, "Void this roll and refund it"));
    expect(await stored(page, "roll")).toMatchObject([{ void: true, revision: 2 }]);
  });

  test("a GM makes, keeps and deletes a call", async ({ page }) => {
    await go(page, "#/gm");
    await press(page, button(page, "Reflex"));
    await press(page, button(page, "Keep for later"));
    expect(await stored(page, "call")).toHaveLength(1);
    await press(page, button(page, "Delete Reflex"));
    expect(await stored(page, "call")).toEqual([]);
  });
});

test("each result is announced once, as a sentence", async ({ page }) => {
  await addSample(page);
  await chooseStat(page, "Will");
  await button(page, "DC 20").click();
  await result(page).evaluate((region) => {
    window.heard = [];
    const hear = (node) => {
      const live = (node instanceof Element ? node : node.parentElement)?.closest("[aria-live], [role=status]");
      if (live === region && node.nodeType !== Node.COMMENT_NODE && node.textContent)
        window.heard.push(node.textContent);
    };
    new MutationObserver((changes) => {
      const changed = changes.flatMap((change) =>
        change.type === "childList" ? [...change.addedNodes] : change.target,
      );
      new Set(changed).forEach(hear);
    }).observe(region, { subtree: true, childList: true, characterData: true });
  });
  await rollFaces(page, 5);
  await rollFaces(page, 5);
  await button(page, "Edit").click();
  await spendHeroPoint(page, 12);
  await expect(result(page)).toHaveAttribute("aria-atomic", "false");
  expect(await page.evaluate(() => window.heard)).toEqual([
    "Tamsin Reed, Will: 13 against DC 20, failure (real dice).",
    "Tamsin Reed, Will: 13 against DC 20, failure (real dice).",
    "Tamsin Reed, Will: 20 against DC 20, success (real dice).",
  ]);
});
