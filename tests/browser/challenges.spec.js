/** The challenges in the element. `crates/play/tests/challenges.rs` measures their timing. */

import { manualDisplay } from "./support/display.js";
import {
  centre,
  expect,
  FRAME,
  PHONE,
  pixels,
  settled,
  statusOf,
  test,
  traces,
} from "./support/fixtures.js";

const tag = (scene) => `<hold-to-jump keys="page" scene='${JSON.stringify(scene)}'></hold-to-jump>`;
const challenge = (activity) => tag({ activity, controls: "jump" });
const button = (widget, name) => widget.getByRole("button", { name, exact: true });
const announcer = (widget) => widget.locator("p[role=status]");
const words = (widget) => widget.locator(".challenge p");

/** Holds Space from each frame for so many, counted from now, and plays on until frame `end`. */
async function play(page, clock, presses, end) {
  let now = 0;
  const until = async (frame) => {
    await clock.pass(Math.round(frame * FRAME) - Math.round(now * FRAME));
    now = frame;
  };
  for (const [frame, hold] of presses) {
    await until(frame);
    await page.keyboard.down("Space");
    await until(frame + hold);
    await page.keyboard.up("Space");
  }
  await until(end);
}

test.describe("with a hurried clock", () => {
  test.use({ hurried: true });

  test("Show me wins, and only a hero with a gun has Fire", async ({ page, open }) => {
    const widget = await open(challenge("targets") + challenge("stomp"));
    await expect(button(widget, "Fire")).toBeVisible();
    await expect(button(await settled(page.locator("hold-to-jump").last()), "Fire")).toHaveCount(0);
    await button(widget, "Show me").click();
    await expect(announcer(widget)).toContainText("one way to win");
  });

  test("Show me owns up when it has found no way to win", async ({ open }) => {
    const widget = await open(challenge("stomp"));
    await button(widget, "Sonic").click();
    await expect(button(widget, "Sonic")).toHaveAttribute("aria-pressed", "true");
    await button(widget, "Show me").click();
    await expect(announcer(widget)).toContainText("We found no way to win as Sonic");
  });

  test("the duel waits for the reader, and again when its rival changes", async ({ open }) => {
    const duel = { lanes: "kof kof", layout: "overlay", activity: "duel", rival: "kick" };
    const widget = await open(tag(duel));
    const verdict = widget.locator(".verdict");
    await expect(verdict).toHaveText("Make your move.");
    await widget.getByRole("button", { name: "Hop" }).click();
    await expect(verdict).toContainText("Your hop beats");
    await widget.getByLabel("Rival's move").selectOption("punch");
    await expect(verdict).toHaveText("Make your move.");
  });
});

test("keys win the gaps, and the offer swaps the hero", async ({ page, open, clock }) => {
  const widget = await open(challenge("gaps"));
  await clock.stop();
  await play(page, clock, [[0, 4], ...[100, 184, 270, 358, 446].map((frame) => [frame, 30])], 480);
  await clock.resume();
  await expect(announcer(widget)).toContainText("You won as Sonic! Now try it as Mario.");
  await button(widget, "Now try it as Mario").click();
  await expect(button(widget, "Mario")).toHaveAttribute("aria-pressed", "true");
  await expect(widget.locator(".offer")).toBeHidden();
  await expect(words(widget)).toContainText("Jump each gap");
});

test("keys win the targets, with Shift to fire", async ({ page, open, clock }) => {
  const widget = await open(challenge("targets"));
  await clock.stop();
  await page.keyboard.down("Shift");
  // After the one on the floor, a high target and a middle one take turns.
  const presses = [25, 7, 25, 7, 25, 7].map((hold, index) => [70 * (index + 1), hold]);
  await play(page, clock, presses, 490);
  await expect(announcer(widget)).toContainText("You won as Mega Man!");
});

test("Restart and R go back to the start, where it waits", async ({ page, open }) => {
  const widget = await open(challenge("hurdles"));
  const atStart = await pixels(widget);
  for (const restart of [
    () => button(widget, "Restart").click(),
    () => page.keyboard.press("KeyR"),
  ]) {
    await page.keyboard.press("Space");
    await expect.poll(() => pixels(widget)).not.toBe(atStart);
    await restart();
    await expect.poll(() => pixels(widget)).toBe(atStart);
  }
});

test.describe("by keyboard alone", () => {
  const frames = (from, count) => Array.from({ length: count }, (_, n) => (from + n) * FRAME);

  for (const name of ["Show me", "Restart", "Sonic"]) {
    test(`after ${name}, Space is the reader's turn`, async ({ page, open }) => {
      const display = await manualDisplay(page);
      const widget = await open(challenge("targets"));
      await button(widget, name).focus();
      await page.keyboard.press("Enter");
      await display.show(frames(0, 1500));
      if (name === "Show me") await expect(words(widget)).toContainText("jump for your turn");
      await display.key("keyDown", "Space", 1500 * FRAME);
      await display.show(frames(1501, 5));
      await expect(widget.locator("button.down")).toHaveText(/Hold to jump/);
      await expect(words(widget)).toContainText("Hold Fire");
    });
  }

  for (const [pace, wait] of Object.entries({ quick: 100, slow: 1000 })) {
    test(`a ${pace} Shift+Tab leaves the gun as it was`, async ({ page, open, clock }) => {
      const widget = await open(`<button>Before</button>${challenge("targets")}`);
      await clock.stop();
      await widget.locator("canvas[data-hold]").focus();
      const atStart = await statusOf(widget);
      await page.keyboard.down("Shift");
      await clock.pass(wait);
      await expect(widget.locator("button.down")).toHaveCount(Number(pace === "slow"));
      await page.keyboard.press("Tab");
      await page.keyboard.up("Shift");
      await clock.pass(500);
      await expect(page.getByText("Before")).toBeFocused();
      expect(await traces(widget)).toEqual([]);
      expect(await statusOf(widget)).toEqual(atStart);
    });
  }
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, hurried: true });

  test("a touch starts it, and it keeps one height through a loss", async ({ page, open }) => {
    const widget = await open(challenge("barrels"));
    const { height } = await widget.boundingBox();
    expect(height).toBeLessThanOrEqual(500);
    const { x, y } = await centre(widget.locator(".jump"));
    await page.touchscreen.tap(x, y);
    await expect(words(widget)).toHaveText("Hit by a barrel. Press jump to try again.");
    expect((await widget.boundingBox()).height).toBe(height);
  });
});
