import { createHash } from "node:crypto";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { minify } from "html-minifier-terser";
import { parse } from "node-html-parser";
import { findAppFiles, writeScanner } from "./app-files.js";
import { bundle } from "./bundle.js";
import { ROOT } from "./paths.js";
import { bundleStyles } from "./styles.js";

/**
 * Writes the site's index.html with the boot script and the styles inside, so that one response paints the shell.
 *
 * @param {string} site
 * @param {string} template The text of index.html, before or after Trunk.
 * @param {{ live: boolean }} options A live-reloading page gets neither the CSP nor the service worker.
 */
export async function writePage(site, template, { live }) {
  const page = parse(await minify(template, { collapseWhitespace: true, removeComments: true }));
  /** @param {string} selector */
  const find = (selector) => {
    const element = page.querySelector(selector);
    if (!element) throw new Error(`index.html has no ${selector}`);
    return element;
  };
  for (const directive of page.querySelectorAll("[data-trunk]")) directive.remove();

  const { glue, wasm } = await findAppFiles(site);
  const scanner = await writeScanner(site);
  const script = await bundle({
    entryPoints: [join(ROOT, "web/boot.js")],
    format: "iife",
    // It must run in a browser that is too old for the rest, to say so.
    target: "es2020",
    define: { BUILD: JSON.stringify({ glue: `./${glue}`, wasm: `./${wasm}`, scanner: `./${scanner}`, worker: !live }) },
  });
  find("script[data-boot]").textContent = script;
  const style = find("style[data-bundle]");
  const css = await bundleStyles();
  style.textContent = css;

  if (!live) {
    // A policy covers only what follows it.
    const policy = `<meta http-equiv="Content-Security-Policy" content="${contentSecurityPolicy(script, css)}">`;
    find("meta[charset]").insertAdjacentHTML("afterend", policy);
  }

  // Most chat apps show a preview's picture only from an absolute address, which only the host knows.
  const address = process.env.ROLLCALL_SITE_URL;
  if (address) {
    const image = find('meta[property="og:image"]');
    image.setAttribute("content", new URL(image.attributes.content, address.replace(/\/?$/, "/")).href);
  }

  await writeFile(join(site, "index.html"), page.toString());
}

/**
 * @param {string} script
 * @param {string} css
 */
function contentSecurityPolicy(script, css) {
  /** @param {string} text */
  const hash = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
  return [
    "default-src 'none'",
    `script-src 'self' ${hash(script)} 'wasm-unsafe-eval'`,
    `style-src ${hash(css)}`,
    "img-src 'self' data:",
    // A live table's relay is the user's choice, so it can be any https host or one on this computer.
    "connect-src 'self' https: http://localhost:* http://127.0.0.1:*",
    "manifest-src 'self'",
    "worker-src 'self'",
    // For retryActivation in web/boot/updates.js.
    "frame-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
}
