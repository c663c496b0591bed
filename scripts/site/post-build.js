// Trunk's post_build hook: turns its staging folder into the finished site.

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { compressAppFiles, packAppFiles } from "./app-files.js";
import { finishWasm } from "./finish-wasm.js";
import { forgetUnused } from "./last-build.js";
import { writePage } from "./page.js";

const site = process.env.TRUNK_STAGING_DIR;
if (!site) throw new Error("Trunk runs this script. Use scripts/build.");

const template = await readFile(join(site, "index.html"), "utf8");
// `trunk serve` adds a reload script and fills in this placeholder on each request, so no hash could match it.
const live = template.includes("__TRUNK_ADDRESS__");
const release = process.env.TRUNK_PROFILE === "release";

if (release) await finishWasm(site);
await packAppFiles(site);
if (release) await compressAppFiles(site).then(forgetUnused);
await writePage(site, template, { live });
if (!live) {
  // Workbox is slow to load, which live reloading need not wait for.
  const { writeWorker } = await import("./worker.js");
  await writeWorker(site);
}
