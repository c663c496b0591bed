// Every screen, with long names: it fits and can be tapped narrow, enlarged and sideways, and axe finds nothing.

import { AXE, violations } from "./support/axe.js";
import { expect, test } from "./support/fixtures.js";
import { LAYOUTS, layoutFaults } from "./support/layout.js";
import { storeWithLongNames, TOURS } from "./support/screens.js";

for (const [name, tour] of Object.entries(TOURS)) {
  test(`all fits, and axe finds nothing in either theme: ${name}`, async ({ page }) => {
    test.slow();
    await page.addInitScript(AXE);
    const usual = { ...page.viewportSize(), text: "100%" };
    const arrange = async ({ text, ...size }) => {
      await page.setViewportSize(size);
      await page.evaluate((fontSize) => void Object.assign(document.documentElement.style, { fontSize }), text);
    };
    const found = [];
    const see = async (state) => {
      const note = (how, faults) => found.push(...faults.map((fault) => `${state}, ${how}: ${fault}`));
      // A theme changes colours alone.
      for (const [colorScheme, rules] of [["dark", ["color-contrast", "link-in-text-block"]], ["light"]]) {
        await page.emulateMedia({ colorScheme });
        note(colorScheme, await violations(page, rules));
      }
      for (const [layout, shape] of Object.entries(LAYOUTS)) {
        await arrange(shape);
        note(layout, await page.evaluate(layoutFaults));
      }
      await arrange(usual);
    };
    await tour(page, see, await storeWithLongNames());
    expect(found).toEqual([]);
  });
}
