/** Snippets keep their place as they load, and an iframe hides nothing. */

import { readFileSync } from "node:fs";
import { built } from "./support/built.js";
import { expect, holdBack, settled, test } from "./support/fixtures.js";
import { pack } from "./support/pack.js";
import { PAGES } from "./support/pages.js";
import { benchWith } from "./support/workbench.js";

/** Each side of every width at which a figure's rows wrap differently, and both ends. */
const COLUMNS = [320, 479, 480, 545, 546, 621, 622, 899, 900, 1000];
const TALL = { lanes: ["mario"], show: "speed gravity height code playback" };

const figures = PAGES.flatMap((name) =>
  Array.from(
    readFileSync(`dist/${name}`, "utf8").matchAll(/<hold-to-jump [^>]*scene="([\w-]+)"/g),
    ([, scene]) => scene,
  ),
);

const scrolls = (frame) =>
  frame.locator("html").evaluate((html) => html.scrollHeight > html.clientHeight);

test("every figure's snippet keeps its place in any column, and spills nothing", async ({
  page,
  site,
  blog,
}) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  // Once it has loaded, the measuring tool would put what it has measured into the scene.
  const letToolIn = await holdBack(page, built("measure.js"));
  await (await benchWith(page, site, TALL)).snippet("Script");
  const snippets = [];
  for (const scene of figures) {
    await page.evaluate((hash) => location.replace(hash), `#scene=${scene}`);
    const snippet = page.locator("textarea", { hasText: `scene="${scene}"` });
    snippets.push(await snippet.inputValue());
  }
  expect(snippets.length).toBeGreaterThan(35);
  letToolIn();

  const letIn = await holdBack(page, "hold-to-jump.js");
  blog.pages.set("index.html", `<!doctype html><main>${snippets.join("<p>Words.</p>")}</main>`);
  await page.goto(blog.url, { waitUntil: "commit" });
  await expect(page.locator("hold-to-jump")).toHaveCount(figures.length);
  const measure = (width) =>
    page.locator("main").evaluate(async (main, width) => {
      main.style.width = `${width}px`;
      for (let count = 0; count < 3; count++) {
        await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      }
      const all = [...main.querySelectorAll("hold-to-jump")];
      const spills = all.flatMap(({ shadowRoot }, index) => {
        const frame = shadowRoot?.querySelector(".frame");
        const over =
          frame && frame.scrollHeight - frame.clientHeight + frame.scrollWidth - frame.clientWidth;
        return over ? `${index}, ${frame.ariaLabel}: ${over} px at ${width}` : [];
      });
      return { places: all.map((each) => each.getBoundingClientRect().bottom), spills };
    }, width);
  const before = [];
  for (const width of COLUMNS) before.push(await measure(width));

  letIn();
  await page.evaluate(async () => {
    await customElements.whenDefined("hold-to-jump");
    await Promise.all([...document.querySelectorAll("hold-to-jump")].map(({ ready }) => ready));
  });
  await expect(page.locator("[aria-busy], .source:empty")).toHaveCount(0);
  const after = [];
  for (const width of COLUMNS) after.push(await measure(width));
  expect(after.flatMap(({ spills }) => spills)).toEqual([]);
  expect(after).toEqual(before);
});

for (const [name, scene] of Object.entries({
  charts: TALL,
  editors: { lanes: ["designer"], show: "design export" },
})) {
  test(`an iframe with ${name} shows it all in any column`, async ({ page, site, blog }) => {
    const iframe = await (await benchWith(page, site, scene)).snippet("Iframe");
    await blog.show(`<main>${iframe}</main>`);
    const frame = page.frameLocator("iframe");
    await settled(frame.locator("hold-to-jump"));
    await expect(frame.locator("[aria-busy], .source:empty")).toHaveCount(0);
    for (const width of COLUMNS) {
      await page
        .locator("main")
        .evaluate((main, px) => main.style.setProperty("width", `${px}px`), width);
      await expect.poll(() => frame.locator("html").evaluate(() => innerWidth)).toBe(width);
      await expect.poll(() => scrolls(frame), { message: `${width}` }).toBe(false);
    }
  });
}

test("a frame that is too short scrolls and says so, unless a script lets it grow", async ({
  page,
  site,
  blog,
}) => {
  const iframe = (height) =>
    `<iframe src="${site.url}embed.html#scene=${pack(TALL)}" width="360" height="${height}" sandbox="allow-scripts"></iframe>`;
  const frame = page.frameLocator("iframe");
  await blog.show(iframe(400));
  await expect(frame.locator(".panels canvas:visible")).toHaveCount(3);
  await frame.getByRole("button", { name: "More below" }).click();
  await expect.poll(() => frame.locator("html").evaluate(() => scrollY)).toBeGreaterThan(0);

  const heights = [];
  for (const height of [400, 3000]) {
    await blog.show(
      `${iframe(height)}<script type="module" src="${site.url}hold-to-jump-frames.js"></script>`,
    );
    await expect(page.locator("iframe")).not.toHaveAttribute("height", String(height));
    await expect.poll(() => scrolls(frame)).toBe(false);
    await expect(frame.getByRole("button", { name: "More below" })).toBeHidden();
    heights.push(await page.locator("iframe").getAttribute("height"));
  }
  expect(heights[0]).toBe(heights[1]);
});
