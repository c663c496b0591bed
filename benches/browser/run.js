// Runs the measures named as arguments on the built site, and prints a Markdown table. scripts/bench calls it.

import { cpus, loadavg } from "node:os";
import { chromium } from "@playwright/test";
import { launchOptions } from "../../scripts/lib/chromium.js";
import { DIST } from "../../scripts/site/paths.js";
import { serveFolder } from "../../scripts/site/static-server.js";

/** @typedef {{ browser: import("@playwright/test").Browser, url: string }} Bench */
/** @typedef {[measure: string, result: string]} Row */

const server = await serveFolder(DIST);
const browser = await chromium.launch({
  ...launchOptions,
  // Without it, measuring memory waits up to 20 s for a garbage collection.
  args: [...launchOptions.args, "--enable-blink-features=ForceEagerMeasureMemory"],
});
const load = loadavg()[0].toFixed(1);

/** @type {Row[]} */
const rows = [];
for (const name of process.argv.slice(2)) {
  console.error(`${name}…`);
  try {
    const { measure } = await import(`./measures/${name}.js`);
    rows.push(...(await measure({ browser, url: server.url })));
  } catch (error) {
    // The other measures are still worth having.
    console.error(error);
    rows.push([name, "FAILED (see above)"]);
    process.exitCode = 1;
  }
  await Promise.all(browser.contexts().map((context) => context.close()));
}

console.log(`\nChromium ${browser.version()}, ${cpus().length} × ${cpus()[0].model}, load ${load} at the start\n`);
const widths = [0, 1].map((column) => Math.max(7, ...rows.map((row) => row[column].length)));
for (const row of [["Measure", "Result"], widths.map((width) => "-".repeat(width)), ...rows]) {
  console.log(`| ${row.map((cell, column) => cell.padEnd(widths[column])).join(" | ")} |`);
}

await browser.close();
await server.stop();
