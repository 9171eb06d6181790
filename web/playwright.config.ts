import { defineConfig } from "@playwright/test";
import { CHROMIUM } from "./tests/programs";

export default defineConfig({
  testDir: "tests",
  forbidOnly: true,
  reporter: "list",
  // No test measures speed, so these limits only end a test that hangs, and leave room for a busy machine.
  timeout: 240_000,
  expect: { timeout: 60_000 },
  // A new context for each test would take longer than most tests do, and the page keeps nothing.
  use: { reuseContext: true, launchOptions: { executablePath: CHROMIUM } },
});
