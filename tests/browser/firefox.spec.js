/** Firefox, beside Chromium. Playwright can't drive a stock Firefox, so Puppeteer does. */

import { readFileSync } from "node:fs";
import puppeteer from "puppeteer-core";
import { cases } from "./support/cases.js";
import { test as base, expect, html, landing, OFTEN, settled } from "./support/fixtures.js";

const test = base.extend({
  firefoxBrowser: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const browser = await puppeteer.launch({
        browser: "firefox",
        executablePath: process.env.FIREFOX,
        defaultViewport: { width: 1280, height: 720 },
        timeout: 80_000,
      });
      await use(browser);
      await browser.close();
    },
    { scope: "worker", timeout: 90_000 },
  ],

  /** A new tab. Each test serves the site on a port of its own, so they share no storage. */
  firefox: async ({ firefoxBrowser }, use) => {
    const tab = await firefoxBrowser.newPage();
    const errors = [];
    tab.on("pageerror", (error) => errors.push(error.message));
    await use(tab);
    await tab.close();
    expect(errors).toEqual([]);
  },

  /** Runs a function in both browsers, checks that they agree, and returns the result. */
  inBoth: async ({ firefox, page, site, open }, use) => {
    await open("<hold-to-jump></hold-to-jump>");
    await firefox.goto(`${site.url}test.html`);
    await use(async (run, given) => {
      const result = await firefox.evaluate(run, given);
      expect(result).toEqual(await page.evaluate(run, given));
      return result;
    });
  },
});

// Chromium only supplies the expected jumps. Firefox plays them in real time.
test.use({ hurried: true });
test.describe.configure({ mode: "default", timeout: 180_000 });

const widgetIn = async (frame) => settled(await frame.waitForSelector("hold-to-jump"));
const picture = (widget) =>
  widget.evaluate((e) => e.shadowRoot.querySelector("canvas").toDataURL());

/** Holds Space until all have landed, so that the jumps don't depend on when it is let go. */
async function fullJump(tab, widget) {
  const before = await picture(widget);
  await widget.evaluate((element) => {
    element.addEventListener("landed", ({ detail }) => Object.assign(window, detail));
  });
  await tab.keyboard.down(" ");
  await expect.poll(() => picture(widget)).not.toBe(before);
  await expect.poll(() => widget.evaluate(() => window.traces), OFTEN).toBeTruthy();
  await tab.keyboard.up(" ");
  return widget.evaluate(() => window.traces);
}

test("every case, and every model at play, gives the same trace in both", async ({ inBoth }) => {
  const requests = cases.map(({ model, params, input }) => ({ model, params, input }));
  const play = async (requests) => {
    const { models, simulate } = await import(new URL("hold-to-jump.js", location.href).href);
    const input = "40:RB 9:RBJ 8:R 5:LJ 30:D 90:- 60:J 30:L";
    const romps = (await models()).map(({ id }) => ({ model: id, input, course: "ledge-and-gap" }));
    return Promise.all([...requests, ...romps].map(async (r) => JSON.stringify(await simulate(r))));
  };
  const traces = await inBoth(play, requests);
  expect(traces.length).toBeGreaterThan(cases.length);
});

test("the first screen plays with no click and no scrolling, as in Chromium", async ({
  firefox,
  page,
  site,
  open,
}) => {
  const expected = await landing(await open(), () => page.keyboard.down("Space"));
  await firefox.goto(site.url);
  const widget = await widgetIn(firefox);
  expect(await fullJump(firefox, widget)).toEqual(expected);
  const layout = await widget.evaluate(({ shadowRoot }) => {
    const frame = shadowRoot.querySelector(".frame");
    return {
      scrolled: scrollY,
      inView: frame.getBoundingClientRect().bottom <= innerHeight,
      fits: frame.scrollHeight <= frame.clientHeight,
    };
  });
  expect(layout).toEqual({ scrolled: 0, inView: true, fits: true });
});

const FORMS = {
  script: (site) =>
    html('<hold-to-jump models="mario sonic"></hold-to-jump>', `${site.url}hold-to-jump.js`),
  "sandboxed iframe": (site) => {
    const scene = Buffer.from('{"lanes":["mario","sonic"]}').toString("base64url");
    const address = `${site.url}embed.html#scene=${scene}`;
    return `<iframe sandbox="allow-scripts" src="${address}" width="900" height="600"></iframe>`;
  },
};

for (const [form, snippet] of Object.entries(FORMS)) {
  test(`a ${form} on another origin waits for focus, then plays as in Chromium`, async ({
    firefox,
    page,
    site,
    blog,
    open,
  }) => {
    const ours = await open('<hold-to-jump models="mario sonic" keys="page"></hold-to-jump>');
    const expected = await landing(ours, () => page.keyboard.down("Space"));
    blog.pages.set("index.html", snippet(site));
    await firefox.goto(blog.url);
    const widget = await widgetIn(firefox.frames().at(-1));
    await firefox.keyboard.press(" ");
    await settled(widget);
    expect(await widget.evaluate((element) => element.traces())).toEqual([]);
    await widget.evaluate((element) => element.focus());
    await expect
      .poll(() => widget.evaluate((e) => e.shadowRoot.querySelector(".active") !== null))
      .toBe(true);
    expect(await fullJump(firefox, widget)).toEqual(expected);
  });
}

test("the tools load on use, and fit a track as in Chromium", async ({ inBoth }) => {
  const fit = async (bytes) => {
    const { fitTrack } = await import(new URL("hold-to-jump.js", location.href).href);
    return fitTrack(Uint8Array.from(bytes));
  };
  const bytes = [...readFileSync("fuzz/seeds/track/tracker")];
  const result = await inBoth(fit, bytes);
  expect(result.acceleration).toBeCloseTo(-10, 6);
});
