import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tests/browser/support/chromium.js";

/** These are slow, or need more than Chromium. Only `cargo xtask test --engines` runs them. */
const FURTHER = ["firefox", "webkit", "monkey", "package", "hosts"];
const fileOf = (name) => `**/${name}.spec.js`;

export default defineConfig({
  testDir: "tests",
  projects: [
    { name: "chromium", testMatch: fileOf("*"), testIgnore: FURTHER.map(fileOf) },
    ...FURTHER.map((name) => ({ name, testMatch: fileOf(name) })),
  ],
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  // These only end a test that has hung. How fast anything is, is for the benchmark to say.
  timeout: 240_000,
  expect: { timeout: 60_000 },
  reporter: "list",
  use: { viewport: { width: 1280, height: 720 }, launchOptions },
});
