import { openApp } from "../phone.js";
import { seededPhone } from "../seed.js";

/** @param {import("../run.js").Bench} bench */
export async function measure(bench) {
  const phone = await seededPhone(bench, { rolls: 10_000, characters: 50 });
  const page = await phone.newPage();
  // The one measure that counts JavaScript, DOM and wasm memory together is only for isolated pages.
  await page.route(bench.url, async (route) => {
    const response = await route.fetch();
    const isolation = { "cross-origin-opener-policy": "same-origin", "cross-origin-embedder-policy": "require-corp" };
    await route.fulfill({ response, headers: { ...response.headers(), ...isolation } });
  });
  const megabytes = async () => {
    // @ts-expect-error Only Chromium has this method, so TypeScript does not declare it.
    const bytes = await page.evaluate(async () => (await performance.measureUserAgentSpecificMemory()).bytes);
    return `${(bytes / 1e6).toFixed(1)} MB`;
  };

  await openApp(page, bench.url);
  const atStart = await megabytes();
  await page.goto(`${bench.url}#/history`);
  // This also shows that the app took the copies for rolls.
  await page
    .getByText(/\b10,?000 rolls/)
    .first()
    .waitFor();
  const inHistory = await megabytes();
  const characters = await page.evaluate(() => Object.entries(localStorage).flat().join("").length);

  return [
    ["Page memory with 10,000 rolls and 50 characters", `${atStart} (${inHistory} with history open)`],
    ["Their storage, which the browser holds besides", `${(characters / 1e6).toFixed(2)} million characters`],
  ];
}
