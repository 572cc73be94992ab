import { expect } from "@playwright/test";

const START = Date.UTC(2026, 0, 1);
const HOUR = 3_600_000;

/**
 * Playwright's clock, which rules the page's timers, animation frames and events' times. It runs by
 * itself while the page loads. Once it is stopped, time passes only when the test says.
 */
export async function installClock(page) {
  await page.context().addInitScript(() => {
    window.realAnimationFrame = requestAnimationFrame.bind(window);
    window.realTimeout = setTimeout.bind(window);
  });
  await page.clock.install({ time: START });
  let stops = 0;
  return {
    /** It can only stop in the future, so the page first skips ahead as if it had been asleep. */
    async stop() {
      // A panel that was still downloading would take the skip for a stall.
      await expect(page.locator(".workshop[aria-busy]")).toHaveCount(0);
      await page.clock.pauseAt(START + ++stops * HOUR);
    },
    pass: (milliseconds) => page.clock.runFor(Math.round(milliseconds)),
    resume: () => page.clock.resume(),
  };
}
