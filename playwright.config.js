import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "tests",
  testIgnore: "compatibility/**",
  forbidOnly: true,
  fullyParallel: true,
  workers: 2,
  reporter: "list",
  timeout: 180_000,
  expect: { timeout: 15_000 },
  use: {
    viewport: { width: 1366, height: 768 },
    actionTimeout: 60_000,
    // Tests of the service worker turn it back on.
    serviceWorkers: "block",
    launchOptions: {
      executablePath: process.env.NINEFOLD_BROWSER,
      args: ["--disable-background-networking", "--disable-component-update", "--disable-quic"],
    },
  },
});
