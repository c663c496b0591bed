// The compiled app is two files: the wasm, and the JavaScript glue that loads it.

import { createHash } from "node:crypto";
import { readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { bundle } from "./bundle.js";

/**
 * Replaces wasm-bindgen's output with the two files. Snippets are bundled into the glue, which saves a round trip.
 *
 * @param {string} site
 */
export async function packAppFiles(site) {
  const glue = join(site, "rollcall-app.js");
  const wasm = join(site, "rollcall-app_bg.wasm");
  // wasm-bindgen harmlessly repeats a snippet's key for each function imported from it.
  const script = await bundle({
    entryPoints: [glue],
    format: "esm",
    logOverride: { "duplicate-object-key": "silent" },
  });
  await writeAppFile(site, "js", script);
  await writeAppFile(site, "wasm", await readFile(wasm));
  for (const path of [glue, wasm, join(site, "snippets")]) await rm(path, { recursive: true, force: true });
}

/**
 * Names a file after its final bytes, so that no cache can pair a page with another version's code. Trunk's own
 * hashes are taken before wasm-bindgen and wasm-opt run, and can give new bytes an old name.
 *
 * @param {string} site
 * @param {"js" | "wasm"} extension
 * @param {string | Uint8Array} content
 */
export async function writeAppFile(site, extension, content) {
  const hash = createHash("sha256").update(content).digest("hex").slice(0, 16);
  await writeFile(join(site, `app-${hash}.${extension}`), content);
}

/** @param {string} site */
export async function findAppFiles(site) {
  const names = await readdir(site);
  /** @param {string} extension */
  const only = (extension) => {
    const found = names.filter((name) => name.startsWith("app-") && name.endsWith(extension));
    if (found.length !== 1) throw new Error(`Expected one app-*${extension} in ${site}. Run scripts/build.`);
    return found[0];
  };
  return { glue: only(".js"), wasm: only(".wasm") };
}
