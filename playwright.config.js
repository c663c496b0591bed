import { defineConfig } from "@playwright/test";
import { launchOptions, PHONE } from "./scripts/lib/chromium.js";

// The tests run on the site that scripts/build made. tests/browser/support/fixtures.js serves it.
export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  timeout: 60_000,
  expect: { timeout: 10_000 },
  use: {
    ...PHONE,
    launchOptions,
    serviceWorkers: "block",
    screenshot: "only-on-failure",
  },
});
