// What a release does to the wasm that Trunk cannot: split it, and only then optimise it.

import { execFile } from "node:child_process";
import { copyFile, mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { APP } from "./app-files.js";
import { keptOrMade } from "./last-build.js";
import { FIRST_FILE } from "./paths.js";

const run = promisify(execFile);

/** A build with the `split` feature imports its later screens from here, until it is split. */
const PLACEHOLDER = "__wasm_split_placeholder__";

/** The features that rustc uses. wasm-bindgen and the splitter drop the section that names them. */
const FEATURES = [
  "bulk-memory",
  "multivalue",
  "mutable-globals",
  "nontrapping-float-to-int",
  "reference-types",
  "sign-ext",
].map((feature) => `--enable-${feature}`);

/**
 * Chosen by gzipped size. Gzip looks back only 32 KB, and sorting by name puts the copies of a generic function side
 * by side. Inlining and -Oz make the file smaller, but those copies less alike.
 */
const PASSES = [
  "-O2",
  "--code-folding",
  "--merge-blocks",
  "--remove-unused-brs",
  "--vacuum",
  "--one-caller-inline-max-function-size=0",
  "--reorder-functions-by-name",
  "--reorder-locals",
  "--strip-debug",
  "--strip-producers",
  "--strip-target-features",
];

/** @param {string} site Trunk's staging folder, with wasm-bindgen's output in it. */
export async function finishWasm(site) {
  if ((await readFile(join(site, `${APP}.js`), "utf8")).includes(PLACEHOLDER)) await split(site);
  await numberImports(site);
  const modules = (await readdir(site)).filter((name) => name.endsWith(".wasm")).map((name) => join(site, name));
  await Promise.all(modules.map(optimise));
}

/** @param {string} module */
async function optimise(module) {
  const [{ stdout: version }, flags] = [await run("wasm-opt", ["--version"]), [...FEATURES, ...PASSES]];
  const make = () => run("wasm-opt", [...flags, module, "-o", module]).then(() => readFile(module));
  await writeFile(module, await keptOrMade(version + flags, await readFile(module), make));
}

/**
 * The splitter needs the linker's own output, so Trunk's run of wasm-bindgen is replaced with one on the first part.
 *
 * @param {string} site
 */
async function split(site) {
  const { stdout } = await run("cargo", ["metadata", "--no-deps", "--format-version=1"]);
  const linked = join(JSON.parse(stdout).target_directory, "wasm32-unknown-unknown/release", `${APP}.wasm`);
  await run("wasm-split-cli", [linked, site, "--out-name", APP]);
  const first = join(site, `${APP}.wasm`);
  // The later parts import the first's table and globals, by the names that the splitter gave them.
  const keepExports = ["--keep-lld-exports", "--no-demangle"];
  await run("wasm-bindgen", [first, "--out-dir", site, "--target=web", "--no-typescript", ...keepExports]);
  await mkdir(dirname(FIRST_FILE), { recursive: true });
  await copyFile(first, FIRST_FILE);
  await rm(first);
}

/**
 * wasm-bindgen ends each import's name with a hash, which no compression shrinks: 6 KB in the glue and the wasm together.
 * A number of the same length takes its place, so no offset in the wasm moves.
 *
 * @param {string} site
 */
async function numberImports(site) {
  const [glue, wasm] = [join(site, `${APP}.js`), join(site, `${APP}_bg.wasm`)];
  const hashed = /(__wbg_\w+?_)[0-9a-f]{16}/g;
  const renamed = new Map();
  for (const [name, start] of (await readFile(glue, "latin1")).matchAll(hashed)) {
    const namesakes = [...renamed.keys()].filter((other) => other.slice(0, -16) === start);
    if (!renamed.has(name)) renamed.set(name, start + String(namesakes.length).padStart(16, "0"));
  }
  for (const file of [glue, wasm]) {
    const text = (await readFile(file, "latin1")).replace(hashed, (name) => renamed.get(name) ?? name);
    await writeFile(file, text, "latin1");
  }
}
