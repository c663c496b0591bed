import { expect, test } from "./support/fixtures.js";
import { addSample, button, chooseStat, go, result, SAMPLES } from "./support/gm.js";

test("text is drawn in the tests' own fonts, whichever the machine has", async ({ page, context }) => {
  test.skip(process.platform !== "linux", "Only Linux has fontconfig.");
  await addSample(page);
  await page.locator("h1").evaluate((heading) => heading.append("🐉竜"));
  const session = await context.newCDPSession(page);
  await session.send("DOM.enable");
  await session.send("CSS.enable");
  const { root } = await session.send("DOM.getDocument");
  for (const [selector, family] of Object.entries({ h1: "Noto Serif", ".stat .name": "Roboto" })) {
    const { nodeId } = await session.send("DOM.querySelector", { nodeId: root.nodeId, selector });
    const { fonts } = await session.send("CSS.getPlatformFontsForNode", { nodeId });
    expect(new Set(fonts.map((font) => font.familyName))).toEqual(new Set([family]));
  }
});

test("at 360×640 Roll and the total are in view without scrolling", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const roll = async () => {
    await expect(button(page, /^Roll/)).toBeInViewport({ ratio: 1 });
    await button(page, /^Roll/).tap();
    await expect(result(page).locator(".total")).toBeInViewport({ ratio: 1 });
    await expect(button(page, /^Roll/)).toBeInViewport({ ratio: 1 });
  };
  await go(page, "./");
  await roll();
  for (const system of Object.keys(SAMPLES)) {
    await addSample(page, system);
    await chooseStat(page, "(Stealth|Melee)");
    await roll();
  }
  await go(page, "#/call?system=pf2e&check=Reflex,Acrobatics&target=25&label=Fireball&damage=21");
  await roll();
  await go(page, "#/dice");
  await page.getByLabel("Notation").fill("8d6");
  await roll();
});
