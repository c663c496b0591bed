// The compiled app is the wasm, the JavaScript glue that loads it and, in a release, the wasm that is loaded later.

import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, gzipSync } from "node:zlib";
import { bundle } from "./bundle.js";
import { keptOrMade } from "./last-build.js";
import { ROOT } from "./paths.js";

/** What Cargo and wasm-bindgen call their output. */
export const APP = "rollcall-app";

/** What the splitter calls the script that loads the later parts. */
const LOADER = "__wasm_split.js";

/**
 * Replaces the tools' output with the app's files. The loader and snippets are bundled into the glue, which saves a
 * round trip.
 *
 * @param {string} site
 */
export async function packAppFiles(site) {
  const glue = join(site, `${APP}.js`);
  const wasm = join(site, `${APP}_bg.wasm`);
  const loader = join(site, LOADER);
  if (existsSync(loader)) await packLaterParts(site, loader);
  // wasm-bindgen lists the loader once for each part, with the same value.
  const script = await bundle({
    entryPoints: [glue],
    format: "esm",
    // Its warnings are advice on calling it, which web/boot.js follows.
    pure: ["console.warn"],
    logOverride: { "duplicate-object-key": "silent" },
  });
  await writeAppFile(site, "js", script);
  await writeAppFile(site, "wasm", await readFile(wasm));
  for (const path of [glue, wasm, loader, join(site, "snippets")]) await rm(path, { recursive: true, force: true });
}

/**
 * The glue names each part by its bytes, so a page can never load a part of another version.
 *
 * @param {string} site
 * @param {string} loader
 */
async function packLaterParts(site, loader) {
  let script = await readFile(loader, "utf8");
  for (const [quoted, name] of script.matchAll(/"\.\/([^"]+\.wasm)"/g)) {
    const content = await readFile(join(site, name));
    const hashedName = `later-${hash(content)}.wasm`;
    await writeFile(join(site, hashedName), content);
    await rm(join(site, name));
    script = script.replace(quoted, `"./${hashedName}"`);
  }
  const imported = `import { instantiate as instantiatePart } from ${JSON.stringify(join(ROOT, "web/instantiate.js"))};`;
  await writeFile(loader, imported + script.replaceAll("WebAssembly.instantiateStreaming", "instantiatePart"));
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
  await writeFile(join(site, `app-${hash(content)}.${extension}`), content);
}

/**
 * Writes the QR scanner, and gives its file's name.
 *
 * @param {string} site
 */
export async function writeScanner(site) {
  const script = await bundle({ entryPoints: [join(ROOT, "web/scanner.js")], format: "esm" });
  const name = `scanner-${hash(script)}.js`;
  await writeFile(join(site, name), script);
  return name;
}

/** @param {string | Uint8Array} content */
function hash(content) {
  return createHash("sha256").update(content).digest("hex").slice(0, 16);
}

/** @param {string} site */
export async function findAppFiles(site) {
  const names = await readdir(site);
  /**
   * @param {string} prefix
   * @param {string} extension
   */
  const all = (prefix, extension) => names.filter((name) => name.startsWith(prefix) && name.endsWith(extension));
  /** @param {string} extension */
  const only = (extension) => {
    const found = all("app-", extension);
    if (found.length !== 1) throw new Error(`Expected one app-*${extension} in ${site}. Run scripts/build.`);
    return found[0];
  };
  return { glue: only(".js"), wasm: only(".wasm"), later: all("later-", ".wasm") };
}

/**
 * Writes compressed copies beside the app's files, for the hosts that serve such copies.
 *
 * @param {string} site
 */
export async function compressAppFiles(site) {
  const { glue, wasm, later } = await findAppFiles(site);
  const compressing = [glue, wasm, ...later].map(async (name) => {
    const content = await readFile(join(site, name));
    await writeFile(
      join(site, `${name}.br`),
      await keptOrMade("brotli", content, () => promisify(brotliCompress)(content)),
    );
    await writeFile(join(site, `${name}.gz`), gzipSync(content, { level: 9 }));
  });
  await Promise.all(compressing);
}
