import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { findAppFiles } from "./app-files.js";

/**
 * The gzipped size of everything that a first visit needs before it can roll, in KB of 1,000 bytes.
 *
 * @param {string} site
 */
export async function firstRollSize(site) {
  const { glue, wasm } = await findAppFiles(site);
  const files = await Promise.all(
    ["index.html", glue, wasm].map(async (name) => {
      const gzipped = gzipSync(await readFile(join(site, name)), { level: 9 });
      return { name, kilobytes: gzipped.length / 1000 };
    }),
  );
  return { files, total: files.reduce((sum, file) => sum + file.kilobytes, 0) };
}
