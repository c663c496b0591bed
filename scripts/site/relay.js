// A real ntfy on loopback, for `scripts/serve --table`, the tests and the benchmark.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { devNull, tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const HOST = "127.0.0.1";
const START_SECONDS = 30;

/** Every device here has one address, and would share one visitor's allowance. */
const UNLIMITED = ["--visitor-request-limit-exempt-hosts", HOST, "--visitor-subscription-limit", "1000"];

/** As on the public server, a replay can lack the last 1.5 s. */
const LATE_CACHE = ["--cache-batch-size", "100", "--cache-batch-timeout", "1500ms"];

/**
 * Starts `ntfy` from the PATH. Stopping it forgets its messages.
 *
 * @param {{ port?: number, limits?: string[] }} [options] By default, on a free port and with no limit on requests.
 */
export async function startRelay({ port = 0, limits = UNLIMITED } = {}) {
  port = await freePort(port);
  const options = ["--config", devNull, "--listen-http", `${HOST}:${port}`, "--log-level", "error", ...limits];
  // With its cache in memory, ntfy answers 500 when a message and a replay overlap.
  const folder = mkdtempSync(join(tmpdir(), "rollcall-relay-"));
  options.push("--cache-file", join(folder, "cache.db"), ...LATE_CACHE);
  const relay = spawn("ntfy", ["serve", ...options], { stdio: ["ignore", "ignore", "inherit"] });
  const kill = () => {
    relay.kill();
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  };
  process.once("exit", kill);
  await once(relay, "spawn").catch(() => {
    throw new Error("ntfy is not on the PATH. scripts/test and scripts/serve --table install it.");
  });
  const exited = once(relay, "exit");

  const url = `http://${HOST}:${port}`;
  const isUp = () =>
    fetch(`${url}/v1/health`).then(
      (answer) => answer.ok,
      () => false,
    );
  const deadline = Date.now() + START_SECONDS * 1000;
  while (!(await isUp())) {
    if (relay.exitCode !== null || Date.now() > deadline) throw new Error(`ntfy did not start on port ${port}.`);
    await sleep(50);
  }
  return {
    port,
    url,
    async stop() {
      process.off("exit", kill);
      kill();
      await exited;
    },
  };
}

/**
 * ntfy cannot say which port it was given, so one is found for it. Rejects if `wanted` is taken.
 *
 * @param {number} wanted With 0, any.
 */
async function freePort(wanted) {
  const probe = createServer().listen(wanted, HOST);
  await once(probe, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (probe.address());
  await once(probe.close(), "close");
  return port;
}
