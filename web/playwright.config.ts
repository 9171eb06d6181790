import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

const onPath = (process.env.PATH ?? "")
  .split(delimiter)
  .flatMap((folder) => ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)));

export default defineConfig({
  testDir: "tests",
  forbidOnly: true,
  reporter: "list",
  timeout: 90_000,
  // Without a browser in CHROMIUM or on the path, Playwright looks for its own.
  use: { launchOptions: { executablePath: process.env.CHROMIUM ?? onPath.find(existsSync) } },
});
