/** A figure in a post: it loops, the text plays it, and it takes the page's look. */

import {
  browserFrames,
  expect,
  landing,
  PHONE,
  pixels,
  settled,
  test,
  traces,
} from "./support/fixtures.js";
import { pack } from "./support/pack.js";

const LOOP = '<hold-to-jump models="mario sonic" controls="none" input="4:J" loop></hold-to-jump>';

/** Stops the clock. Returns a function that lets four seconds pass, and counts the landings in them. */
async function watchLandings(page, clock) {
  await clock.stop();
  await page.evaluate(() => addEventListener("landed", () => window.landings++));
  return async () => {
    await page.evaluate("window.landings = 0");
    await clock.pass(4000);
    return page.evaluate(() => window.landings);
  };
}

test("a loop repeats in silence, and can be paused", async ({ page, open, clock }) => {
  const widget = await open(LOOP);
  const landings = await watchLandings(page, clock);
  expect(await landings()).toBeGreaterThan(1);
  await expect(widget.locator("p[role=status]")).toBeEmpty();
  await widget.getByRole("button", { name: "Pause the loop" }).click();
  expect(await landings()).toBe(0);
  await widget.getByRole("button", { name: "Play the loop" }).click();
  expect(await landings()).toBeGreaterThan(1);
});

test("a loop ends when the reader plays, and resumes with its own input", async ({
  page,
  open,
  clock,
}) => {
  const widget = await open(LOOP);
  const landings = await watchLandings(page, clock);
  await widget.locator("canvas").first().focus();
  await page.keyboard.down("Space");
  expect(await landings()).toBe(1);
  const [held] = await traces(widget);
  await page.keyboard.up("Space");
  expect(await landings()).toBe(0);
  await widget.getByRole("button", { name: "Play the loop" }).click();
  expect(await landings()).toBeGreaterThan(1);
  expect((await traces(widget))[0].apex).toBeLessThan(held.apex);
});

test("a loop waits out of view", async ({ page, open, clock }) => {
  await open(`${LOOP}<p style="margin-top:3000px">The end.</p>`);
  const landings = await watchLandings(page, clock);
  expect(await landings()).toBeGreaterThan(1);
  await page.getByText("The end.").scrollIntoViewIfNeeded();
  await browserFrames(page);
  // One frame has already been asked for.
  await clock.pass(20);
  expect(await landings()).toBe(0);
  await page.evaluate(() => scrollTo(0, 0));
  await browserFrames(page);
  expect(await landings()).toBeGreaterThan(1);
});

test("under reduced motion a loop plays only when asked, and once", async ({
  page,
  open,
  clock,
}) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const widget = await open(LOOP);
  const landings = await watchLandings(page, clock);
  expect(await landings()).toBe(0);
  await widget.getByRole("button", { name: "Play the loop" }).click();
  expect(await landings()).toBe(1);
});

test.describe("with a hurried clock", () => {
  test.use({ hurried: true });

  test("loop is read as people write it", async ({ open }) => {
    const widget = await open(LOOP);
    const set = (value) =>
      widget.evaluate((element, it) => element.setAttribute("loop", it), value);
    for (const [value, count] of Object.entries({ false: 0, TRUE: 1, False: 0, loop: 1 })) {
      await set(value);
      await expect(widget.locator(".loop")).toHaveCount(count);
    }
    await set("twice");
    await expect(widget.getByRole("alert")).toContainText(
      'loop: expected true or false, but got "twice"',
    );
  });

  test("links and buttons play the nearest figure, or the one they name", async ({
    page,
    open,
    site,
  }) => {
    const figure = (id) =>
      `<hold-to-jump id="${id}" models="mario" controls="none"></hold-to-jump>`;
    await open(`<a href="#hold-to-jump=1">hop</a> <a href="#hold-to-jump=2%3A-+60%3AJ&in=b">leap</a>
      <button data-hold-to-jump="J for 3">bad</button> <button data-hold-to-jump="12:J" aria-controls="c">framed</button>
      ${figure("a")}${figure("b")}
      <iframe id="c" src="embed.html#scene=${pack({ lanes: ["mario"] })}"></iframe>
      <script type="module" src="hold-to-jump-frames.js"></script>`);
    const framed = page.frameLocator("#c").locator("hold-to-jump");
    const apexAfter = async (words, widget) =>
      (
        await landing(await settled(widget), () => page.getByText(words, { exact: true }).click())
      )[0].apex;
    expect(await apexAfter("hop", page.locator("#a"))).toBe(24);
    expect(await apexAfter("leap", page.locator("#b"))).toBe(66);
    expect(await apexAfter("framed", framed)).toBe(49);
    await page.getByText("bad").click();
    await expect(page.locator("#a").getByRole("alert")).toContainText("FRAMES:BUTTONS");
    expect(page.url()).toBe(`${site.url}test.html`);
  });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("two looping lanes are 260 px tall at most", async ({ open }) => {
    expect((await (await open(LOOP)).boundingBox()).height).toBeLessThanOrEqual(260);
  });
});

const look = (widget) =>
  widget.locator(".frame").evaluate((frame) => {
    const { backgroundColor, fontFamily, colorScheme } = getComputedStyle(frame);
    return [backgroundColor, fontFamily, colorScheme];
  });

test("theme=page takes the page's look, and follows its switch", async ({ page, open }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  const widget = await open(`<style>body { font-family: Georgia; background: #fed }
    .night { color: oklch(0.9 0.02 250); background: #123 }</style>
    <div style="background:#0001"><hold-to-jump models="mario" theme="page"></hold-to-jump></div>`);
  expect(await look(widget)).toEqual(["rgb(255, 238, 221)", "Georgia", "light"]);
  const day = await pixels(widget);
  await page.evaluate(() => document.body.classList.add("night"));
  expect(await look(widget)).toEqual(["rgb(17, 34, 51)", "Georgia", "dark"]);
  expect(await pixels(widget)).not.toBe(day);
});

test("an iframe takes the look that its address gives, out to its edges", async ({
  page,
  site,
  blog,
}) => {
  const address = `${site.url}embed.html#theme=page&paper=%23112233&text=%23eeeeee&font=Georgia`;
  await blog.show(`<html style="color-scheme:dark"><iframe src="${address}"></iframe>`);
  const frame = page.frameLocator("iframe");
  const widget = await settled(frame.locator("hold-to-jump"));
  expect(await look(widget)).toEqual(["rgb(17, 34, 51)", "Georgia", "dark"]);
  await expect(frame.locator("html")).toHaveCSS("background-color", "rgb(17, 34, 51)");
});
