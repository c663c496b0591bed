import { newPhone, openApp, slowTab } from "../phone.js";
import { median, milliseconds, percentile } from "../statistics.js";
import { timeTap } from "../timing.js";

const TAPS = 60;

/** @param {import("../run.js").Bench} bench */
export async function measure({ browser, url }) {
  const page = await slowTab(await newPhone(browser));
  await openApp(page, url);
  const times = [];
  for (let tap = 0; tap < TAPS; tap++) times.push(await timeTap(page));
  return [
    [
      `Tap to stored, painted result (95th percentile of ${TAPS})`,
      `${milliseconds(percentile(times, 95))} (median ${milliseconds(median(times))}, first ${milliseconds(times[0])})`,
    ],
  ];
}
