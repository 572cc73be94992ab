import { browserFrames, FRAME } from "./fixtures.js";

/**
 * A display whose animation frames come when the test says, with real keys and touches stamped to match.
 * Times are milliseconds from when the page was opened. Call this before opening it.
 */
export async function manualDisplay(page) {
  await page.addInitScript(() => {
    const waiting = new Map();
    let count = 0;
    window.realAnimationFrame = requestAnimationFrame.bind(window);
    window.requestAnimationFrame = (callback) => waiting.set(++count, callback) && count;
    window.cancelAnimationFrame = (id) => waiting.delete(id);
    window.framesWanted = () => waiting.size;
    window.showFrame = (time) => {
      const callbacks = [...waiting.values()];
      waiting.clear();
      for (const callback of callbacks) callback(time);
    };
  });
  const client = await page.context().newCDPSession(page);
  let origin;
  const start = async () => {
    origin ??= await page.evaluate(() => [performance.now(), Date.now()]);
    return origin;
  };
  const display = {
    /** Restarts the clock, for a newly opened page. */
    reset() {
      origin = undefined;
    },
    async key(type, code, time) {
      const timestamp = ((await start())[1] + time) / 1000;
      await client.send("Input.dispatchKeyEvent", { type, code, timestamp });
    },
    async touch(type, touchPoints, time) {
      const timestamp = ((await start())[1] + time) / 1000;
      await client.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
      // The browser holds a move back until its own next frame.
      if (type === "touchMove") await browserFrames(page, 2);
    },
    /** Shows a frame at each time, and returns what `probe` makes of the widget after each. */
    async show(times, probe = "null") {
      const [now] = await start();
      const run = ([times, probe]) => {
        const look = new Function("widget", `return ${probe}`);
        return times.map((time) => {
          window.showFrame(time);
          return look(document.querySelector("hold-to-jump"));
        });
      };
      return page.evaluate(run, [times.map((time) => now + time), probe]);
    },
    /** Runs at `hz` from `from` to `to`, sending `[time, type, code]` events as they fall due. */
    async play(events, { hz = 60, from = 0, to = from + 150 * FRAME } = {}) {
      let frame = 0;
      for (const [time, type, code] of [...events, [to]]) {
        const times = [];
        for (; from + (frame * 1000) / hz < time; frame++) times.push(from + (frame * 1000) / hz);
        await display.show(times);
        if (type) await display.key(type, code, time);
      }
    },
  };
  return display;
}

/** The events for holding a key from one frame, for a number of frames. */
export const hold = (code, start, frames, from = 0) => [
  [from + 5 + start * FRAME, "keyDown", code],
  [from + 5 + (start + frames) * FRAME, "keyUp", code],
];

export const inOrder = (...holds) => holds.flat().sort((a, b) => a[0] - b[0]);
