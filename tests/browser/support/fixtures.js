import { test as base, expect } from "@playwright/test";
import { installClock } from "./clock.js";
import { hurry } from "./hurry.js";
import { serve } from "./server.js";

export { expect };

export const FRAME = 1000 / 60;
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
/** For `expect.poll`, which otherwise slows to one look a second. */
export const OFTEN = { intervals: [40] };

export const test = base.extend({
  /** Whether the page's clock skips ahead, for tests that only want a jump's result. */
  hurried: [false, { option: true }],

  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  site: async ({}, use) => {
    const site = await serve();
    await use(site);
    site.close();
  },

  /** Someone else's site, on another origin. */
  blog: async ({ page }, use) => {
    const blog = await serve("tests/nothing-here");
    blog.show = (body) => {
      blog.pages.set("index.html", `<!doctype html><title>A blog</title>${body}`);
      return page.goto(blog.url);
    };
    await use(blog);
    blog.close();
  },

  /** Any uncaught error fails the test. */
  page: async ({ page, hurried }, use) => {
    if (hurried) await page.addInitScript(hurry);
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    await use(page);
    expect(errors).toEqual([]);
  },

  /** The page's clock, for a test in which it matters how much time passes. Not with `hurried`. */
  clock: async ({ page }, use) => use(await installClock(page)),

  /** Opens a page with this body, or else the site's own, and returns its first widget. */
  open: async ({ page, site }, use) => {
    await use(async (body) => {
      if (body) site.pages.set("test.html", html(body));
      await page.goto(site.url + (body ? "test.html" : ""));
      return settled(page.locator("hold-to-jump").first());
    });
  },
});

export function html(body, script = "hold-to-jump.js") {
  return `<!doctype html><html lang="en"><title>Test</title>
    <meta name="viewport" content="width=device-width"><script type="module" src="${script}"></script>${body}`;
}

/** Waits until a widget has loaded or failed, and has learnt its size and whether it is in view. */
export async function settled(widget) {
  await widget.evaluate(async (element) => {
    await customElements.whenDefined("hold-to-jump");
    await element.ready.catch(() => {});
    const frame = window.realAnimationFrame ?? requestAnimationFrame;
    const later = window.realTimeout ?? setTimeout;
    for (let count = 0; count < 3; count++) {
      await new Promise((resolve) => frame(() => later(resolve)));
    }
  });
  return widget;
}

/** Waits for the browser to draw so many frames, and so to lay out, scroll and tell its observers. */
export const browserFrames = (page, count = 3) =>
  page.evaluate(async (count) => {
    const frame = window.realAnimationFrame ?? requestAnimationFrame;
    for (let drawn = 0; drawn < count; drawn++) await new Promise((resolve) => frame(resolve));
  }, count);

export const statusOf = (widget) =>
  widget.evaluate((element) => element[Symbol.for("hold-to-jump.view")].widget.status());

export const traces = (widget) => widget.evaluate((element) => element.traces());

/** Waits for the next take to end, and returns each lane's jump. */
export async function landing(widget, act) {
  const announcer = widget.locator("p[role=status]");
  const before = await announcer.textContent();
  await act();
  // A scene that changes in mid-air, as when a press ends a loop, blanks what was last said.
  const isNews = (words) => words !== before && words.trim() !== "";
  await expect.poll(() => announcer.textContent().then(isNews), OFTEN).toBe(true);
  return traces(widget);
}

export const pixels = (widget, panel = "lanes") =>
  widget
    .locator(`.drawn.${panel}`)
    .evaluate((box) => [...box.querySelectorAll("canvas")].map((it) => it.toDataURL()).join());

export const simulate = (page, request) =>
  page.evaluate(async (r) => (await import("./hold-to-jump.js")).simulate(r), request);

export async function centre(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** A promise, and the function that resolves it. */
export function gate() {
  let resolve;
  const promise = new Promise((open) => {
    resolve = open;
  });
  return { promise, resolve };
}

/** Keeps requests for `file` waiting, and returns the function that lets them through. */
export async function holdBack(page, file) {
  const { promise, resolve } = gate();
  await page.route(`**/${file}`, (route) => promise.then(() => route.continue()));
  return resolve;
}
