import { execFileSync } from "node:child_process";
import { startRelay } from "../../../scripts/site/relay.js";
import { button, newPhone, openApp, playSample } from "../phone.js";
import { median, milliseconds, percentile } from "../statistics.js";

/** @typedef {import("@playwright/test").Page} Page */

const PLAYERS = 8;
const CALLS = 10;

/** @param {import("../run.js").Bench} bench */
export async function measure(bench) {
  const relay = await startRelay();
  const times = await timeReplies(bench, relay.url).finally(relay.stop);
  const result = `${milliseconds(percentile(times, 95))} (median ${milliseconds(median(times))})`;
  return [
    [`A roll on the GM's screen, with ${PLAYERS} players (95th percentile of ${times.length})`, result],
    ["Messages in four hours with five people", countMessages()],
  ];
}

/**
 * Nine pages share this machine, so none is slowed down further.
 *
 * @param {import("../run.js").Bench} bench
 * @param {string} relay
 */
async function timeReplies({ browser, url }, relay) {
  const gm = await (await newPhone(browser)).newPage();
  await openApp(gm, `${url}#/settings`);
  await gm.getByLabel("Relay").fill(relay);
  await gm.goto(`${url}#/gm`);
  await gm.getByText(`Messages go through ${new URL(relay).host}`).waitFor();
  await button(gm, "Start a table").press("Enter");
  const invitation = await gm.getByLabel("Invitation").inputValue();

  const players = [];
  for (let seat = 0; seat < PLAYERS; seat++) {
    const player = await (await newPhone(browser)).newPage();
    await playSample(player, url);
    await player.goto(invitation);
    await button(player, "Join").press("Enter");
    await player.getByText("Connected").waitFor();
    players.push(player);
  }

  const times = [];
  for (let call = 0; call < CALLS; call++) {
    await gm.goto(`${url}#/gm`);
    await gm.getByLabel("What to roll").fill("Will");
    await button(gm, "Make the link").press("Enter");
    const answers = players.map((player) => button(player.getByRole("group", { name: "A call for you" }), /^Roll/));
    await Promise.all(answers.map((answer) => answer.waitFor()));
    for (const [place, player] of players.entries()) {
      const [tapped, shown] = await Promise.all([nextTap(player), paintOfReply(gm, place + 1)]);
      await answers[place].tap();
      times.push((await shown.evaluate(({ time }) => time)) - (await tapped.evaluate(({ time }) => time)));
    }
  }
  return times;
}

/**
 * When the finger next lifts, by the clock that all pages share.
 *
 * @param {Page} page
 */
const nextTap = (page) =>
  page.evaluateHandle(() => ({
    /** @type {Promise<number>} */
    time: new Promise((resolve) => {
      addEventListener("pointerup", (event) => resolve(Date.now() - (performance.now() - event.timeStamp)), {
        capture: true,
        once: true,
      });
    }),
  }));

/**
 * When the first frame with so many replies has been painted.
 *
 * @param {Page} page
 * @param {number} count
 */
const paintOfReply = (page, count) =>
  page.evaluateHandle(
    (count) => ({
      /** @type {Promise<number>} */
      time: new Promise((resolve, reject) => {
        setTimeout(() => reject(new Error("The reply did not arrive")), 20_000);
        new MutationObserver((_, observer) => {
          if (document.querySelectorAll("[aria-label=Replies] .sum").length < count) return;
          observer.disconnect();
          requestAnimationFrame(() => setTimeout(() => resolve(Date.now())));
        }).observe(document.body, { childList: true, subtree: true });
      }),
    }),
    count,
  );

/** The core plays the game with a simulated clock: see src/commands/tests/live/evening.rs. */
function countMessages() {
  const tests = [
    "test",
    "--lib",
    "--config=profile.test.opt-level=1",
    "live::evening::an_evening",
    "--",
    "--ignored",
    "--nocapture",
  ];
  const output = execFileSync("cargo", tests, { encoding: "utf8" });
  /** @param {string} relay */
  const count = (relay) => output.match(new RegExp(`messages on ${relay} relay: (\\d+)`))?.[1];
  return `${count("the public")} on the public relay, ${count("another")} with nothing left out`;
}
