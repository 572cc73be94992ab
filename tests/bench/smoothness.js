/** The worst frames and tasks, which a median hides. */

import { visit } from "./stage.js";
import { after, byFrame, named, tasksIn, timeIn, traced } from "./trace.js";

/** What the page's main thread does while `play` runs. */
async function watch({ page, client }, play) {
  const events = await traced(client, async () => {
    await page.evaluate(() => performance.mark("start"));
    await play();
  });
  return after(events, named(events, "start")[0]);
}

/** Milliseconds that the main thread is busy for in each frame of 20 running jumps, slowed 4×. */
export function slowFrames(browser, url) {
  return visit(browser, url, async (tab) => {
    const { page, client } = tab;
    await page.mouse.click(600, 200);
    await page.waitForTimeout(1200);
    await client.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    const events = await watch(tab, async () => {
      await page.keyboard.down("d");
      for (let jump = 0; jump < 20; jump++) {
        await page.keyboard.press("Space", { delay: 500 });
        await page.waitForTimeout(500);
      }
    });
    return byFrame(events).map((tasks) => timeIn(tasks, "dur"));
  });
}

/** The CPU time of the longest task, as a reader does `act` on a page that has loaded. */
export async function longestTask(browser, url, act) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  const client = await page.context().newCDPSession(page);
  await page.goto(url, { waitUntil: "networkidle" });
  const events = await watch({ page, client }, () => act(page));
  await page.close();
  return tasksIn(events).reduce((longest, task) => Math.max(longest, timeIn([task])), 0);
}

export async function scrollAndJump(page) {
  await page.mouse.move(20, 400);
  const stops = await page.evaluate(() => Math.ceil(document.body.scrollHeight / 600));
  for (let stop = 0; stop < stops; stop++) {
    await page.keyboard.press("Space", { delay: 300 });
    await page.waitForTimeout(500);
    await page.mouse.wheel(0, 600);
    await page.waitForTimeout(300);
  }
}

/** Presses the button called `name`, and waits for whatever it sets off. */
export const pressing = (name) => async (page) => {
  await page.getByRole("button", { name }).first().click();
  await page.waitForTimeout(2000);
};
