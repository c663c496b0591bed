// Optimising and compressing the wasm take a minute, so the last build's results are kept for bytes that stay the same.

import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { ROOT } from "./paths.js";

const FOLDER = join(ROOT, "target/last-build");
const used = new Set();

/**
 * @param {string} method All that the result depends on, beside the content.
 * @param {Buffer} content
 * @param {() => Promise<Buffer>} make
 */
export async function keptOrMade(method, content, make) {
  const name = createHash("sha256").update(method).update(content).digest("hex");
  const file = join(FOLDER, name);
  used.add(name);
  if (!existsSync(file)) {
    await mkdir(FOLDER, { recursive: true });
    await writeFile(`${file}.part`, await make());
    await rename(`${file}.part`, file);
  }
  return readFile(file);
}

export async function forgetUnused() {
  for (const name of await readdir(FOLDER)) if (!used.has(name)) await rm(join(FOLDER, name));
}
