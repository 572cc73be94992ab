/** Memory through long play, and through widgets coming and going. */

import { visit } from "./stage.js";

/** Lets the page run frames as fast as it can, and finds the wasm's memory. */
function instrument() {
  WebAssembly.Instance = class extends WebAssembly.Instance {
    constructor(...given) {
      super(...given);
      window.wasmMemory = Object.values(this.exports).find((e) => e instanceof WebAssembly.Memory);
    }
  };
  window.takeOverFrames = () => {
    let waiting = [];
    let now = performance.now();
    window.requestAnimationFrame = (callback) => waiting.push(callback);
    window.key = (type, code) => {
      const event = new KeyboardEvent(type, { code });
      dispatchEvent(Object.defineProperty(event, "timeStamp", { value: now + 1 }));
    };
    window.nextFrame = () => {
      const callbacks = waiting;
      [waiting, now] = [[], now + 1000 / 60];
      for (const callback of callbacks) callback(now);
      return callbacks.length;
    };
  };
}

/** Runs `round` in the page again and again, and weighs the page after each. */
function weighed(browser, url, rounds, round) {
  const measure = async ({ page, client }) => {
    await page.waitForTimeout(300);
    const weights = [];
    for (let count = 0; count < rounds; count++) {
      const began = performance.now();
      await page.evaluate(round);
      const seconds = (performance.now() - began) / 1000;
      for (const _ of [1, 2]) await client.send("HeapProfiler.collectGarbage");
      const { usedSize } = await client.send("Runtime.getHeapUsage");
      const { nodes, jsEventListeners: listeners } = await client.send("Memory.getDOMCounters");
      const wasm = await page.evaluate(() => window.wasmMemory.buffer.byteLength);
      weights.push({ wasm: wasm / 1000, heap: usedSize / 1000, nodes, listeners, seconds });
    }
    return weights;
  };
  return visit(browser, url, measure, (page) => page.addInitScript(instrument));
}

/** Ten rounds of 10,000 frames of jumping and running. */
export const throughPlay = (browser, url) =>
  weighed(browser, url, 10, async () => {
    if (!window.key) window.takeOverFrames();
    let rests = 0;
    for (let frame = 0; frame < 10_000; frame++) {
      const type = (period, held) => ({ 0: "keydown", [held]: "keyup" })[frame % period];
      if (type(50, 20)) window.key(type(50, 20), "Space");
      // Further back than forth, so that a level's flag is never reached.
      const [code, held] = frame % 1000 < 500 ? ["KeyD", 400] : ["KeyA", 490];
      if (type(500, held)) window.key(type(500, held), code);
      // The heroes may all land and stand before the next press.
      rests = window.nextFrame() === 0 ? rests + 1 : 0;
      if (rests > 50) throw new Error(`The widget has stopped playing at frame ${frame}.`);
      if (frame % 100 === 0) await new Promise((resolve) => setTimeout(resolve));
    }
  });

/** Ten rounds of 50 widgets, each added, drawn, given the keys and removed. */
export const throughMounts = (browser, url) =>
  weighed(browser, url, 10, async () => {
    for (let count = 0; count < 50; count++) {
      const widget = document.createElement("hold-to-jump");
      document.body.prepend(widget);
      await widget.ready;
      widget.focus();
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      widget.remove();
    }
  });
