import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

const onPath = ["chromium", "chromium-browser", "google-chrome"]
  .flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)))
  .find((path) => existsSync(path));

export default defineConfig({
  testDir: "e2e",
  globalSetup: "./e2e/server.ts",
  fullyParallel: true,
  workers: 2,
  timeout: 400_000,
  expect: { timeout: 60_000 },
  reporter: "list",
  use: {
    // The global setup sets this before any worker reads the configuration.
    baseURL: process.env.MOOT_E2E_URL,
    locale: "en-US",
    viewport: { width: 1440, height: 900 },
    actionTimeout: 60_000,
    screenshot: "only-on-failure",
    reducedMotion: "reduce",
    // Where there is no GPU, imitating one costs more than drawing without it.
    launchOptions: {
      executablePath: process.env.CHROMIUM || onPath,
      args: ["--disable-gpu", "--disable-software-rasterizer"],
    },
  },
});
