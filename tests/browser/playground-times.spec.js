/** What the playground times, keeps and shares is what was on screen. */

import { hold, inOrder, manualDisplay } from "./support/display.js";
import { expect, FRAME, test } from "./support/fixtures.js";
import { addressOf, displayAndClock, playground, STROLL } from "./support/playground.js";

const timeOn = (card) => card.locator("dd").first();
const framesOf = async (game, lane = 0) => (await game.run()).lanes[lane].finishedIn;

/** Walks, stands for `rest` frames, and walks on to the flag. */
async function walkWithRest(display, rest) {
  await display.play(inOrder(hold("ArrowRight", 0, 20)), { to: 80 * FRAME });
  const from = (20 + rest) * FRAME;
  await display.play(hold("ArrowRight", 0, 100, from), { from, to: from + 200 * FRAME });
}

test.describe("as Mega Man, who walks at one speed", () => {
  const address = addressOf(STROLL, { lanes: ["megaman"] });

  test("six seconds of standing are in the time, the ghost and the link", async ({
    page,
    site,
  }) => {
    const display = await displayAndClock(page);
    const game = await playground(page, site, address);
    await walkWithRest(display, 120);
    const brisk = await framesOf(game);
    await page.evaluate(() => localStorage.clear());
    await game.reload();
    display.reset();
    await walkWithRest(display, 480);
    expect(await framesOf(game)).toBe(brisk + 360);
    const time = `${((brisk + 360) / 60).toFixed(2)} s`;
    await expect(timeOn(game.card)).toHaveText(time);

    await game.press("Share this run");
    const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
    await page.goto("about:blank");
    await playground(page, site, new URL(link).hash);
    await expect(game.card).toContainText(`Mega Man in ${time}`);
    await game.press("Race it");
    expect(await game.lanes()).toEqual(["megaman", "Your best", "Shared run"]);
    display.reset();
    await display.play(hold("Space", 0, 2), { to: 700 * FRAME });
    expect([await framesOf(game, 1), await framesOf(game, 2)]).toEqual([brisk + 360, brisk + 360]);
  });

  test("at rest the clock on show goes on, with no animation frames", async ({ page, site }) => {
    const display = await manualDisplay(page);
    const game = await playground(page, site, address);
    await display.play(hold("ArrowRight", 0, 20), { to: 80 * FRAME });
    const picture = () =>
      game.widget.locator("canvas").evaluateAll((all) => all.map((it) => it.toDataURL()).join());
    for (let count = 0; count < 2; count++) await expect.poll(picture).not.toBe(await picture());
    expect(await page.evaluate(() => window.framesWanted())).toBe(0);
  });

  test("a run of over ten minutes says that it is not kept", async ({ page, site }) => {
    const display = await displayAndClock(page);
    const game = await playground(page, site, address);
    await walkWithRest(display, 37_000);
    await expect(timeOn(game.card)).toHaveText("Over 10 min");
    await expect(game.card).toContainText("too long to time, keep as a ghost or share");
    await expect(game.button("Share this run")).toBeHidden();
    expect(await page.evaluate(() => localStorage.length)).toBe(0);
  });
});

test("a reader who joins a race gets a result, and the search's times stay", async ({
  page,
  site,
}) => {
  const game = await playground(page, site, addressOf(STROLL));
  await game.press("Race");
  await game.card.getByRole("button", { name: "Sonic" }).click();
  await expect(game.card.locator("tr.home")).toHaveCount(5);
  const times = await game.card.locator("td").allTextContents();
  await game.widget.focus();
  await page.keyboard.press("Space");
  await expect(page).toHaveURL(/hero=sonic/);
  await expect(game.card.locator("tr.home")).toHaveCount(4);
  await expect(game.card.locator("td")).toHaveText(times);
  await game.stroll();
  await expect(game.card).toContainText("slower than the search’s route");
  await game.press("Again");
  expect(await game.lanes()).toEqual(["sonic", "Your best"]);
});

for (const [name, lane, key] of [
  ["another game's", "mario", "3"],
  ["an untuned", { model: "mario", params: { walkSpeed: 1 } }, "1"],
]) {
  test(`Watch shows a shared run with its own hero, not ${name}`, async ({ page, site }) => {
    const game = await playground(page, site, addressOf(STROLL, { lanes: [lane], input: "400:R" }));
    await game.finished();
    const [time, [hero]] = [await timeOn(game.card).textContent(), (await game.scene()).lanes];
    await page.keyboard.press(key);
    await game.reload();
    await game.press("Watch");
    await game.finished();
    expect((await game.scene()).lanes[0]).toEqual(hero);
    await expect(timeOn(game.card)).toHaveText(time);
  });
}
