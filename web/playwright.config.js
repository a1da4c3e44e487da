import { execSync } from "node:child_process";

import { defineConfig } from "@playwright/test";

const chromium = process.env.CHROMIUM ?? execSync("command -v chromium || command -v chromium-browser", { encoding: "utf8" }).trim();

export default defineConfig({
  testDir: "tests",
  testMatch: process.env.BENCH ? "*.bench.js" : "*.spec.js",
  // Software rendering uses every core.
  workers: 1,
  timeout: 600_000,
  // A frame can take a second in software rendering.
  expect: { timeout: 90_000 },
  reporter: "list",
  use: {
    actionTimeout: 90_000,
    viewport: { width: 960, height: 640 },
    launchOptions: {
      executablePath: chromium,
      args: [
        "--use-angle=swiftshader",
        "--enable-unsafe-swiftshader",
        "--disable-quic",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
      ],
    },
  },
});
