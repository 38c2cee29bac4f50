import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "test/browser",
  globalSetup: "./test/support/require-browser.ts",
  workers: 1,
  timeout: 90_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  forbidOnly: Boolean(process.env.CI),
});
