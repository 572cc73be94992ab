import { browserFrames } from "./fixtures.js";

/** Drags one finger `by` so many pixels, and stops before it lifts so that nothing is flung. */
export async function swipe(page, from, { x = 0, y = 0 }) {
  const client = await page.context().newCDPSession(page);
  // However slow the machine, the finger sets off at once, or it would be a press.
  const landed = Date.now() / 1000;
  let events = 0;
  const send = (type, touchPoints) => {
    const timestamp = landed + 0.02 * events++ + (type === "touchEnd" ? 0.12 : 0);
    return client.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
  };
  await send("touchStart", [from]);
  for (const share of [0.05, 0.3, 0.6, 1, 1]) {
    await send("touchMove", [{ x: from.x + share * x, y: from.y + share * y }]);
  }
  await browserFrames(page, 6);
  await send("touchEnd", []);
  await client.detach();
}

/** All that a reader could have lost. */
export const stateOf = (widget) =>
  widget.evaluate((element) => {
    const all = (selector) => [...element.shadowRoot.querySelectorAll(selector)];
    return {
      traces: element.traces(),
      sliders: all("input").map(({ value }) => value),
      pressed: all("[aria-pressed=true], .down, details[open]").length,
      words: all(".value, .verdict").map(({ textContent }) => textContent),
    };
  });
