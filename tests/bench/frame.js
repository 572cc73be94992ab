/** What a frame costs the main thread, how soon a press shows, and what a page does at rest. */

import { eachMedian, visit } from "./stage.js";
import { after, byFrame, named, tasksIn, timeIn, traced } from "./trace.js";

/** Every lane is in the air between these times after a press, in milliseconds. */
const [AIRBORNE, LANDING] = [130, 580];
const JUMPS = 12;

/** Counts the animation frames that the page itself asks for, without asking for any. */
function countFrames() {
  const request = requestAnimationFrame.bind(window);
  let last;
  window.framesRun = 0;
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      if (time !== last) window.framesRun++;
      last = time;
      callback(time);
    });
}

const counting = (page) => page.addInitScript(countFrames);

/** Holds back the page's animation frames, so that it costs nothing while another is measured. */
function sleep() {
  const [request, waiting] = [requestAnimationFrame, []];
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.wake = () => {
    window.requestAnimationFrame = request;
    for (const callback of waiting) requestAnimationFrame(callback);
  };
}

/** Opens every page, and leaves each asleep and ready for Space. */
function visitAll(browser, [url, ...others], measure, opened = []) {
  if (!url) return measure(opened);
  return visit(browser, url, async (tab) => {
    await tab.page.mouse.click(600, 200);
    await tab.page.waitForTimeout(1200);
    await tab.page.evaluate(sleep);
    return visitAll(browser, others, measure, [...opened, tab]);
  });
}

async function jump(page) {
  await page.waitForTimeout(50);
  await page.keyboard.press("Space", { delay: 640 });
  await page.waitForTimeout(700);
}

/** From a level's start, so that the camera is moving and every hero is in view. */
export async function runAndJump(page) {
  await page.keyboard.press("r", { delay: 40 });
  await page.waitForTimeout(300);
  await page.keyboard.down("d");
  await page.waitForTimeout(500);
  await page.keyboard.press("Space", { delay: 640 });
  await page.keyboard.up("d");
}

/**
 * For each page, milliseconds of main-thread CPU a frame: in all, and in its animation-frame
 * callbacks. The rest is the browser's style, layout, paint and garbage collection. Time spent
 * waiting for another process is not counted.
 *
 * A shared machine's speed drifts by the second, so the pages take turns jump by jump. The first
 * turn only warms up.
 */
export function frameTimes(browser, urls, play = jump) {
  return visitAll(browser, urls, async (tabs) => {
    const events = await traced(tabs[0].client, async () => {
      for (let turn = 0; turn <= JUMPS; turn++) {
        for (const { page } of tabs) {
          await page.evaluate(() => window.wake());
          await play(page);
          await page.evaluate(sleep);
        }
      }
    });
    const presses = named(events, "Space");
    if (presses.length !== (JUMPS + 1) * tabs.length) throw new Error("The trace lost a press.");
    const costs = presses.slice(tabs.length).map((press) => costInTheAir(events, press));
    return tabs.map((_, tab) => eachMedian(costs.filter((_, turn) => turn % tabs.length === tab)));
  });
}

function costInTheAir(events, press) {
  const inTheAir = after(events, press, AIRBORNE, LANDING);
  const frames = byFrame(inTheAir).length;
  if (frames === 0) throw new Error("No frame was drawn while the key was held.");
  return [tasksIn(inTheAir), named(inTheAir, "FireAnimationFrame")].map(
    (some) => timeIn(some) / frames,
  );
}

/** Animation frames in a second at rest, and in a second scrolled off screen in mid-jump. */
export function idleFrames(browser, url) {
  const measure = async ({ page }) => {
    const inASecond = async (settling) => {
      await page.waitForTimeout(settling);
      const before = await page.evaluate(() => window.framesRun);
      await page.waitForTimeout(1000);
      return (await page.evaluate(() => window.framesRun)) - before;
    };
    await page.keyboard.press("Space");
    const atRest = await inASecond(1800);
    await page.keyboard.press("Space", { delay: 50 });
    await page.evaluate(() => {
      document.body.style.height = "5000px";
      scrollTo(0, 3000);
    });
    return [atRest, await inASecond(200)];
  };
  return visit(browser, url, measure, counting);
}

/** How many of our widget's animation frames it takes for a press to change the pixels. */
export function framesToShowAPress(browser, url) {
  const measure = async ({ page }) => {
    await page.waitForTimeout(300);
    await page.evaluate(() => {
      const canvas = document.querySelector("hold-to-jump").shadowRoot.querySelector("canvas");
      const before = canvas.toDataURL();
      const watch = (resolve, count) =>
        requestAnimationFrame(() =>
          // The widget's own callback may come later in the same frame.
          scheduler.postTask(
            () => (canvas.toDataURL() === before ? watch(resolve, count + 1) : resolve(count)),
            { priority: "user-blocking" },
          ),
        );
      window.shown = new Promise((resolve) => {
        window.onKey = () => watch(resolve, 1);
      });
    });
    await page.keyboard.down("Space");
    return page.evaluate(() => window.shown);
  };
  return visit(browser, url, measure);
}
