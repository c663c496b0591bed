import { existsSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { bundle } from "./bundle.js";
import { ROOT } from "./paths.js";

/**
 * All of style/*.css as one sheet.
 *
 * @param {string} order Names without ".css", separated by spaces. "*" stands for the others, alphabetically.
 */
export function bundleStyles(order) {
  const folder = join(ROOT, "style");
  const files = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith(".css")) : [];
  const names = order.trim().split(/\s+/);
  /** @param {string} file */
  const rank = (file) => names.indexOf(names.includes(basename(file, ".css")) ? basename(file, ".css") : "*");

  const unplaced = files.filter((file) => rank(file) < 0);
  if (unplaced.length > 0) throw new Error(`data-order in index.html leaves out ${unplaced.join(", ")}`);

  files.sort().sort((a, b) => rank(a) - rank(b));
  const paths = ["web/boot/notice.css", ...files.map((file) => `style/${file}`)];
  const contents = paths.map((path) => `@import "./${path}";`).join("");
  return bundle({ stdin: { contents, loader: "css", resolveDir: ROOT } });
}
