import { newPhone, openApp, slowTab } from "../phone.js";
import { median, milliseconds } from "../statistics.js";

const VISITS = 5;

/** @param {import("../run.js").Bench} bench */
export async function measure({ browser, url }) {
  const visits = [];
  for (let turn = 0; turn < VISITS; turn++) {
    const phone = await newPhone(browser);
    const page = await slowTab(phone, { slowNetwork: true });
    await openApp(page, url);
    // Long enough for anything that the app does just after mounting to move the page.
    await page.waitForTimeout(500);
    visits.push(await page.evaluate(readPaints));
    await phone.close();
  }
  return [
    [`First contentful paint (median of ${VISITS})`, milliseconds(median(visits.map((visit) => visit.paint)))],
    [`Layout shift after it (worst of ${VISITS})`, Math.max(...visits.map((visit) => visit.shift)).toFixed(4)],
  ];
}

function readPaints() {
  const observer = new PerformanceObserver(() => {});
  observer.observe({ type: "layout-shift", buffered: true });
  return {
    paint: performance.getEntriesByName("first-contentful-paint")[0].startTime,
    shift: observer.takeRecords().reduce((sum, entry) => sum + entry.toJSON().value, 0),
  };
}
