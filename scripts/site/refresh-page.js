// Rebuilds the page and the worker around the app that is already built: seconds, where Trunk takes far longer.

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { writePage } from "./page.js";
import { DIST, ROOT } from "./paths.js";
import { writeWorker } from "./worker.js";

await writePage(DIST, await readFile(join(ROOT, "index.html"), "utf8"), { live: false });
await writeWorker(DIST);
