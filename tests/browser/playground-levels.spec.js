/** Every built-in level, won in the playground with real key events. */

import { readFileSync } from "node:fs";
import { expect, FRAME, test } from "./support/fixtures.js";
import { displayAndClock, playground } from "./support/playground.js";

const KEYS = { J: "Space", L: "KeyA", R: "KeyD", B: "ShiftLeft", D: "KeyS" };

/** A script as `[time, type, code]` events, and how many frames it lasts. */
function keyEvents(script) {
  const events = [];
  let [frames, held] = [0, ""];
  for (const run of `${script} 1:-`.split(" ")) {
    const [count, letters] = run.split(":");
    for (const [letter, code] of Object.entries(KEYS)) {
      const isDown = letters.includes(letter);
      if (isDown !== held.includes(letter))
        events.push([5 + frames * FRAME, isDown ? "keyDown" : "keyUp", code]);
    }
    [frames, held] = [frames + Number(count), letters];
  }
  return { events, frames };
}

for (const { name, hero } of JSON.parse(readFileSync("www/pages/playground/levels.json", "utf8"))) {
  test(`${name} is won by ${hero}, and kept as a best run`, async ({ page, site }) => {
    const display = await displayAndClock(page);
    const game = await playground(page, site, `#level=${name}&hero=${hero}`);
    const { input } = await page.evaluate(
      async (request) => (await import("./hold-to-jump.js")).findRoute(request),
      { model: hero, level: name },
    );
    const { events, frames } = keyEvents(input.replace(/^\d+:- /, ""));
    await display.play(events, { hz: 6, to: (frames + 120) * FRAME });
    const { lanes, isReaders } = await game.run();
    expect(lanes[0]).toMatchObject({ falls: 0, finishedIn: expect.any(Number) });
    expect(isReaders).toBe(true);
    await expect(game.card).toContainText("You made it!");
  });
}
