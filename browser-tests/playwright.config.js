import { defineConfig } from "@playwright/test";
import { launchOptions } from "./chromium.js";

export default defineConfig({
  testMatch: "*.spec.js",
  forbidOnly: true,
  reporter: "list",
  // A test waits as a person would for much of its time.
  workers: 2,
  // These only end a hang, so they leave room for a busy machine.
  timeout: 180_000,
  expect: { timeout: 20_000 },
  use: { launchOptions, actionTimeout: 30_000 },
});
