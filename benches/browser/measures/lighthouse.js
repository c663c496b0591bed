import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { launchOptions } from "../../../scripts/lib/chromium.js";

// Lighthouse is large and only needed here, so it has a package.json of its own.
const LIGHTHOUSE = fileURLToPath(new URL("../lighthouse/node_modules/lighthouse/cli/index.js", import.meta.url));
const CATEGORIES = ["performance", "accessibility", "best-practices"];

/** @param {import("../run.js").Bench} bench */
export async function measure({ url }) {
  const flags = [
    "--headless",
    ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
    ...launchOptions.args.map((flag) => flag.replace(/=(.*)/, '="$1"')),
  ];
  const options = [
    "--quiet",
    "--output=json",
    "--no-enable-error-reporting",
    `--only-categories=${CATEGORIES}`,
    `--chrome-flags=${flags.join(" ")}`,
  ];
  const { stdout } = await promisify(execFile)(process.execPath, [LIGHTHOUSE, url, ...options], {
    env: { ...process.env, CHROME_PATH: launchOptions.executablePath },
    maxBuffer: 100e6,
  });

  const { categories, audits } = JSON.parse(stdout);
  return CATEGORIES.map((name) => {
    /** @type {{ score: number | null, auditRefs: { id: string, weight: number }[] }} */
    const { score, auditRefs } = categories[name];
    if (score === null) throw new Error(`Lighthouse could not score ${name}`);
    const lost = auditRefs.filter(({ id, weight }) => weight > 0 && audits[id].score < 1).map(({ id }) => id);
    return [
      `Lighthouse mobile: ${name}`,
      `${Math.round(score * 100)}${lost.length ? ` (short on ${lost.join(", ")})` : ""}`,
    ];
  });
}
