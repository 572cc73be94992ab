/** A snippet survives its host: the page's layout, its theme switch, its frames and its network. */

import { built } from "./support/built.js";
import { COLUMNS } from "./support/columns.js";
import { expect, holdBack, html, landing, PHONE, settled, test } from "./support/fixtures.js";
import { pack } from "./support/pack.js";
import { benchWith } from "./support/workbench.js";

test.use({ hurried: true });

const MARIO = '<hold-to-jump models="mario" controls="jump"></hold-to-jump>';
const PAST_PATIENCE = 21_000;

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a snippet fills a grid or a flex column, and so does one from the first release", async ({
    page,
    site,
    blog,
  }) => {
    const bench = await benchWith(page, site, { lanes: ["mario"], controls: "jump" });
    const script = await bench.snippet("Script");
    const iframe = await bench.snippet("Iframe");
    const first = script.replace("width:100%;", "margin-inline:auto;");
    expect(first).not.toBe(script);
    for (const [name, column] of Object.entries(COLUMNS)) {
      await blog.show(`<meta name="viewport" content="width=device-width"><body style="margin:0">
        <main style="${column}">${script}${iframe}${first}${MARIO}</main>`);
      for (const widget of await page.locator("hold-to-jump").all()) await settled(widget);
      const widths = await page
        .locator("hold-to-jump, iframe")
        .evaluateAll((all) => all.map((figure) => figure.offsetWidth));
      expect(widths, name).toEqual([320, 320, 320, 320]);
    }
  });
});

const colours = (widget) =>
  widget.locator(".frame").evaluate((frame) => {
    const { color, backgroundColor } = getComputedStyle(frame);
    return [color, backgroundColor];
  });

test("theme=page ends with the new colours when the switch fades", async ({ page, open }) => {
  const widget = await open(`<style>main { color: #111; background: #fff; transition: all 60s }
    .night { color: #eee; background: #123 }</style>
    <main><hold-to-jump models="mario" theme="page"></hold-to-jump></main>`);
  await page.locator("main").evaluate((main) => main.classList.add("night"));
  await settled(widget);
  await page.locator("main").evaluate((main) => {
    for (const fade of main.getAnimations()) fade.finish();
  });
  await expect.poll(() => colours(widget)).toEqual(["rgb(238, 238, 238)", "rgb(17, 34, 51)"]);
});

test("an iframe whose address was cut short can still be read", async ({ page, site }) => {
  for (const cut of ["", "&text=%23e", "&text=rgb(2"]) {
    await page.goto("about:blank");
    await page.goto(`${site.url}embed.html#theme=page&paper=%23000000${cut}`);
    const widget = await settled(page.locator("hold-to-jump"));
    expect(await colours(widget), cut).toEqual(["rgb(238, 238, 238)", "rgb(0, 0, 0)"]);
  }
});

test("a widget that is moved into a frame keeps its styles and its edits, and plays", async ({
  page,
  open,
}) => {
  const widget = await open(`<hold-to-jump models="designer" show="design"></hold-to-jump>
    <iframe width="900" height="700"></iframe>`);
  const height = (within) => within.getByRole("spinbutton", { name: /^Height/ }).first();
  await height(widget).fill("6");
  await height(widget).blur();
  const sheets = (it) => it.evaluate(({ shadowRoot }) => shadowRoot.adoptedStyleSheets.length);
  const before = await sheets(widget);
  await widget.evaluate((it) => document.querySelector("iframe").contentDocument.body.append(it));
  const moved = page.frameLocator("iframe").locator("hold-to-jump");
  await expect(moved.locator(".frame")).toHaveCSS("border-radius", "14px");
  await expect(height(moved)).toHaveValue("6");
  expect(await sheets(moved)).toBe(before);
  const [jump] = await landing(moved, () => moved.evaluate((it) => it.play("90:J")));
  expect(jump.apex).toBeCloseTo(6, 1);
});

test("a paragraph between two figures plays the one below, however its lines wrap", async ({
  page,
  open,
}) => {
  const words = "Mario can do a great many things. ".repeat(12);
  await open(`${MARIO}<p><a href="#hold-to-jump=1">Hop</a>. ${words}</p>${MARIO}
    <p><a href="#hold-to-jump=40">Leap</a>.</p><p>${words}</p>${MARIO}`);
  const second = await settled(page.locator("hold-to-jump").nth(1));
  for (const [name, apex] of Object.entries({ Hop: 24, Leap: 66 })) {
    const [jump] = await landing(second, () => page.getByRole("link", { name }).click());
    expect(jump.apex).toBe(apex);
  }
});

test("a link plays a frame that has not loaded yet", async ({ page, site, blog }) => {
  const letIn = await holdBack(page, "embed.html");
  blog.pages.set(
    "index.html",
    html(
      `<a href="#hold-to-jump=40">Leap</a>
      <iframe src="${site.url}embed.html#scene=${pack({ lanes: ["mario"] })}" width="700"></iframe>`,
      `${site.url}hold-to-jump-frames.js`,
    ),
  );
  await page.goto(blog.url, { waitUntil: "domcontentloaded" });
  await page.getByRole("link", { name: "Leap" }).click();
  letIn();
  await expect(page.frameLocator("iframe").locator("p[role=status]")).toContainText("66 px high");
});

test("activity is an attribute, and a misspelt one is refused", async ({ page, open }) => {
  const widget = await open(`<hold-to-jump activity="barrels" slot="" key="1" x-data></hold-to-jump>
    <hold-to-jump model="sonic"></hold-to-jump><hold-to-jump levle="tour"></hold-to-jump>
    <hold-to-jump gap="3"></hold-to-jump>`);
  await expect(widget.locator(".frame")).toHaveAccessibleName(/Donkey Kong/);
  for (const other of await page.locator("hold-to-jump").all()) await settled(other);
  await expect(page.locator(".error")).toHaveText([
    'model: there is no such attribute. Did you mean "models"?',
    'levle: there is no such attribute. Did you mean "level"?',
    'gap: there is no such attribute. It belongs in the JSON of "scene".',
  ]);
});

test.describe("on a bad network", () => {
  test.use({ hurried: false });
  test.beforeEach(({ page }) => page.clock.install());

  /** The first request for `file` is never answered. Returns the promise of that request. */
  async function stall(page, file) {
    await page.route(`**/${file}`, () => {}, { times: 1 });
    return { asked: page.waitForRequest(`**/${file}`) };
  }

  for (const file of [built("player.wasm"), built("export.js")]) {
    test(`a stalled ${file} says so, and one try mends every widget`, async ({ page, site }) => {
      const { asked } = await stall(page, file);
      const tag = '<hold-to-jump models="designer" show="export"></hold-to-jump>';
      site.pages.set("post.html", html(tag + tag));
      await page.goto(`${site.url}post.html`, { waitUntil: "commit" });
      await asked;
      await page.locator("hold-to-jump").last().scrollIntoViewIfNeeded();
      await expect(page.getByText("Loading…")).toHaveCount(2);
      await page.clock.fastForward(PAST_PATIENCE);
      await expect(page.getByText("The download has stalled.")).toHaveCount(2);
      await page.getByRole("button", { name: "Try again" }).first().click();
      await expect(page.getByLabel("Code", { exact: true })).toHaveCount(2);
    });
  }

  for (const [name, script] of Object.entries({
    "workbench.html": built("workbench.js"),
    "playground.html": built("playground.js"),
    "index.html": built("essay.js"),
  })) {
    test(`${name} says so if its script is cut or stalls`, async ({ page, site }) => {
      await page.route(`**/${script}`, (route) => route.abort(), { times: 1 });
      await page.goto(site.url + name);
      await expect(page.getByRole("alert")).toContainText("failed to download");

      const { asked } = await stall(page, script);
      await page.getByRole("button", { name: "Try again" }).click({ noWaitAfter: true });
      await asked;
      await expect(page.locator(".not-arrived")).toHaveCount(0);
      await page.locator("main").waitFor({ state: "attached" });
      await page.clock.fastForward(PAST_PATIENCE);
      await expect(page.getByRole("alert")).toContainText("stalled");

      await page.getByRole("button", { name: "Try again" }).click();
      await expect(page.locator("hold-to-jump .frame").first()).toBeVisible();
      await expect(page.locator(".not-arrived")).toHaveCount(0);
    });
  }
});
