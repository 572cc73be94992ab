/** Browsers older than docs/browsers.md allows, made by taking features away from Chromium. */

import { expect, html, test } from "./support/fixtures.js";

const TOO_OLD = "This browser is too old to play Hold to Jump.";

/** `unknown` is CSS that the browser can't read, and `missing` lists what its scripts lack. */
const BROWSERS = {
  "Safari 16.3": {
    unknown: "(scripting",
    missing: ["CSSStyleSheet", "OffscreenCanvas", "ShadowRoot.prototype.adoptedStyleSheets"],
  },
  "Chrome 119": { unknown: "(scripting", missing: [] },
  "Firefox 115": { unknown: ":has(", missing: ["Element.prototype.ariaLabel"] },
};

/** Misspells the CSS wherever it is served, so that Chromium doesn't know it either. */
async function age(page, { unknown, missing }) {
  await page.addInitScript(missing.map((name) => `delete window.${name};`).join(""));
  await page.route(/(\/|\.html|\.css|\.js)$/, async (route) => {
    const response = await route.fetch();
    const body = (await response.text()).replaceAll(unknown, unknown.replace(/\w+/, "unheard-of"));
    await route.fulfill({ response, body });
  });
}

/** The size of each still, and of the room that it is given. */
const sizes = (page) =>
  page
    .locator("hold-to-jump, hold-to-jump img")
    .evaluateAll((all) => all.map((e) => [e.offsetWidth, e.offsetHeight]));

for (const [name, lacks] of Object.entries(BROWSERS)) {
  test.describe(name, () => {
    test.beforeEach(({ page }) => age(page, lacks));

    test("an embed shows its link, and fetches no player", async ({ page, site, blog }) => {
      const body = '<hold-to-jump><a href="elsewhere">Mario’s jump</a></hold-to-jump>';
      await blog.show(html(body, `${site.url}hold-to-jump.js`));
      const outcome = await page.locator("hold-to-jump").evaluate(async (element) => ({
        problem: await element.ready.catch((error) => error.message),
        traces: element.traces(),
      }));
      expect(outcome).toEqual({ problem: TOO_OLD, traces: [] });
      await expect(page.getByRole("link", { name: "Mario’s jump" })).toBeVisible();
      expect(site.requests.filter((name) => !name.endsWith(".js"))).toEqual([]);
    });

    test("the iframe says why it is empty, and shows its link", async ({ page, site }) => {
      await page.goto(`${site.url}embed.html`);
      await expect(page.getByText(TOO_OLD)).toBeVisible();
      await expect(page.getByRole("link")).toBeInViewport();
    });

    test("the essay is laid out as it is with no scripts", async ({ page, site, browser }) => {
      await page.goto(site.url);
      await expect(page.getByText("can’t be played")).toBeVisible();
      await expect(page.locator(".if-playable:visible")).toHaveCount(0);
      await expect(page.locator("hold-to-jump img").first()).toBeInViewport();

      const viewport = page.viewportSize();
      const plain = await browser.newPage({ javaScriptEnabled: false, viewport });
      await plain.goto(site.url);
      expect(await sizes(page)).toEqual(await sizes(plain));
      await plain.close();

      await page.keyboard.press("Space");
      await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    });
  });
}
