import { serveFolder } from "../../../scripts/site/static-server.js";
import { newPhone, slowTab } from "../phone.js";
import { ratio } from "../statistics.js";
import { timeUntilRollWorks } from "../timing.js";

const VISITS = 5;

/** @param {import("../run.js").Bench} bench */
export async function measure({ browser, url }) {
  if (!process.env.ROLLCALL_BASELINE) throw new Error("There is no page to compare with. Use scripts/bench.");
  const baseline = await serveFolder(process.env.ROLLCALL_BASELINE);

  /** @param {string} address */
  const visit = async (address) => {
    const phone = await newPhone(browser);
    const time = await timeUntilRollWorks(await slowTab(phone, { slowNetwork: true }), address);
    await phone.close();
    return time;
  };

  try {
    const [ours, floor] = /** @type {number[][]} */ ([[], []]);
    // Turn about, so that a busy spell on the machine falls on both.
    for (let turn = 0; turn < VISITS; turn++) {
      ours.push(await visit(url));
      floor.push(await visit(baseline.url));
    }
    return [[`First visit until Roll works, against a one-button page (medians of ${VISITS})`, ratio(ours, floor)]];
  } finally {
    await baseline.stop();
  }
}
