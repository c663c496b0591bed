import { slowTab } from "../phone.js";
import { seededPhone } from "../seed.js";
import { ratio } from "../statistics.js";
import { timeTap, timeUntilRollWorks } from "../timing.js";

const STARTS = 5;
const TAPS_EACH_START = 5;

/** @param {import("../run.js").Bench} bench */
export async function measure(bench) {
  /** @param {number} rolls */
  const subject = async (rolls) => ({
    phone: await seededPhone(bench, { rolls }),
    starts: /** @type {number[]} */ ([]),
    taps: /** @type {number[]} */ ([]),
  });
  const [short, long] = [await subject(1000), await subject(10_000)];

  for (let turn = 0; turn < STARTS; turn++) {
    for (const { phone, starts, taps } of [short, long]) {
      // A new tab each time, so that start-up includes the browser's loading of the storage.
      const page = await slowTab(phone);
      starts.push(await timeUntilRollWorks(page, bench.url));
      for (let tap = 0; tap < TAPS_EACH_START; tap++) taps.push(await timeTap(page));
      await page.close();
    }
  }
  return [
    [`A roll, 10,000 stored against 1,000 (medians of ${long.taps.length})`, ratio(long.taps, short.taps)],
    [`Start-up to a first roll, likewise (medians of ${STARTS})`, ratio(long.starts, short.starts)],
  ];
}
