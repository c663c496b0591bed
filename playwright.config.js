import { defineConfig } from "@playwright/test";
import { findHeadlessShell, launchOptions, PHONE } from "./scripts/lib/chromium.js";

// The tests run on the site that scripts/build made. tests/browser/support/fixtures.js serves it.
export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  // One more than two cores, since some tests wait for a relay or a timer.
  workers: 3,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  snapshotPathTemplate: "{testDir}/screenshots/{arg}{ext}",
  timeout: 60_000,
  expect: { timeout: 10_000 },
  // The app's dice finish within the tap, and real ones some taps later, so the main journeys are played with both.
  projects: [
    { name: "main" },
    {
      name: "app dice",
      grep: /three rounds of (Pathfinder|a prepared)|a round of strikes|fells a/,
      use: { dice: "app" },
    },
  ],
  use: {
    ...PHONE,
    // Fewer pixels to paint and no animations to wait for.
    deviceScaleFactor: 1,
    reducedMotion: "reduce",
    actionTimeout: 20_000,
    launchOptions: {
      executablePath: findHeadlessShell() ?? launchOptions.executablePath,
      // A page lives too briefly to gain from optimised code.
      args: [...launchOptions.args, "--js-flags=--liftoff-only --no-maglev --no-turbofan"],
    },
    serviceWorkers: "block",
    screenshot: "only-on-failure",
  },
});
