// How to reach each browser that Playwright cannot drive as its makers ship it.

import { spawn } from "node:child_process";
import { once } from "node:events";
import getPort from "get-port";
import { Capabilities, WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { waitForServer } from "selenium-webdriver/http/util.js";
import which from "which";

const find = (...names) => names.map((name) => which.sync(name, { nothrow: true })).find(Boolean);

export const BROWSERS = [
  {
    name: "WebKit",
    installed: find("WebKitWebDriver") && find("xvfb-run"),
    needs: "WebKitWebDriver and xvfb-run (on Debian: webkit2gtk-driver and xvfb)",
    command: ["xvfb-run", "--auto-servernum", "WebKitWebDriver"],
    // With no options, the driver starts the MiniBrowser that it was built with.
    capabilities: {},
  },
  {
    name: "Firefox",
    installed: find("firefox", "firefox-esr") && find("geckodriver"),
    needs: "firefox and geckodriver",
    command: ["geckodriver"],
    capabilities: {
      "moz:firefoxOptions": {
        binary: find("firefox", "firefox-esr"),
        args: ["-headless"],
        // The site is reached by number, and Firefox's own background services by name.
        prefs: { "network.dns.disabled": true, "network.proxy.type": 0 },
      },
    },
  },
];

/** Starts a browser for one test, and ends it and its driver afterwards. */
export async function startBrowser({ command: [program, ...options], capabilities }, test) {
  const port = await getPort({ host: "127.0.0.1" });
  // A process group of its own, so that the browser and the display end with the driver.
  const server = spawn(program, [...options, `--port=${port}`], { detached: true, stdio: "ignore" });
  const exited = once(server, "exit");
  let driver;
  test.after(async () => {
    try {
      await driver?.quit();
    } finally {
      if (server.exitCode === null) process.kill(-server.pid);
      await exited;
    }
  });

  const address = `http://127.0.0.1:${port}`;
  await waitForServer(address, 30_000);
  driver = WebDriver.createSession(new Executor(new HttpClient(address)), new Capabilities(capabilities));
  await driver.getSession();
  return driver;
}
