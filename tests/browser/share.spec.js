import { compile } from "@mdx-js/mdx";
import gifuct from "gifuct-js";
import { expect, landing, settled, test } from "./support/fixtures.js";
import { pack, workbench } from "./support/workbench.js";

const LABEL = '<img src=x onerror="f()"> {x} *&\'';
const SCENE = { lanes: [{ model: "mario", label: LABEL }], show: ["height"] };
const open = (page, site, scene = SCENE) =>
  workbench(page, site, `workbench.html#scene=${pack(scene)}`);

test("pasted on another site, the script and the iframe both play", async ({
  page,
  site,
  blog,
}) => {
  const bench = await open(page, site);
  const [script, iframe] = [await bench.snippet("Script"), await bench.snippet("Iframe")];
  await blog.show(script + iframe);
  await expect(page.locator("hold-to-jump a")).toHaveText(`Hold to Jump: play with ${LABEL}`);
  await expect(page.locator("img")).toHaveCount(0);
  for (const within of [page, page.frameLocator("iframe")]) {
    const widget = await settled(within.locator("hold-to-jump"));
    await landing(widget, () => widget.getByRole("button", { name: "Play" }).click());
    await expect(widget.locator("p[role=status]")).toContainText(`${LABEL}: 43 px high`);
    await expect(widget.locator(".height")).toBeVisible();
  }
});

test("every snippet is valid MDX, with the label as plain text", async ({ page, site }) => {
  const bench = await open(page, site);
  for (const form of ["Script", "Iframe", "Image"]) {
    const code = String(await compile(`# A post\n\n${await bench.snippet(form)}\n\nMore.`));
    expect(code).toContain(JSON.stringify(LABEL).slice(1, -1));
  }
});

test("Copy copies, or selects where the clipboard is denied", async ({ page, site, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const bench = await open(page, site);
  const snippet = await bench.snippet("Script");
  await bench.press("Copy snippet");
  await expect(page.getByText("Copied.")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(snippet);

  await context.clearPermissions();
  site.headers = () => ({ "permissions-policy": "clipboard-write=()" });
  await (await open(page, site)).snippet("Script");
  await bench.press("Copy snippet");
  await expect(page.getByText("It is selected")).toBeVisible();
  const selected = await page
    .getByLabel("Snippet")
    .evaluate((area) => area.selectionEnd - area.selectionStart);
  expect(selected).toBe(snippet.length);
});

test("pictures download as a GIF at true speed, a PNG and an SVG", async ({ page, site }) => {
  const bench = await open(page, site, {
    lanes: [{ ...SCENE.lanes[0], params: { standLaunch: 5 } }],
    input: "60:J",
  });
  expect(site.requests).not.toContain("hold-to-jump-pictures.wasm");
  await bench.press("Embed");
  await page.getByRole("radio", { name: "Image" }).check();
  const save = async (format) => {
    await page.getByLabel("Format").selectOption(format);
    const link = page.getByRole("link", { name: `hold-to-jump-mario.${format}` });
    return bench.download(() => link.click());
  };

  const frames = gifuct.decompressFrames(gifuct.parseGIF(await save("gif")), false);
  const running = frames.slice(0, 30).reduce((sum, { delay }) => sum + delay, 0);
  expect([running, frames[0].dims.width]).toEqual([1000, 560]);
  const changes = (frame) => frame.pixels.some((index) => index !== frame.transparentIndex);
  expect(frames.slice(0, 30).every(changes)).toBe(true);

  const png = await save("png");
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16)]).toEqual(["PNG", 1120]);

  const parsed = await page.evaluate(
    (text) => {
      const svg = new DOMParser().parseFromString(text, "image/svg+xml");
      const words = [...svg.querySelectorAll("text")].map((node) => node.textContent);
      return {
        words,
        link: svg.querySelector("a").getAttribute("href"),
        strays: svg.querySelector("img, parsererror"),
      };
    },
    String(await save("svg")),
  );
  expect(parsed).toEqual({
    words: expect.arrayContaining([`${LABEL} (modified)`, "original"]),
    link: page.url(),
    strays: null,
  });
  await expect(page.getByLabel("Alt text")).toHaveValue(/px high/);
});

test("an iframe keeps its charts in the column it was sized for, and sheds them singly", async ({
  page,
  site,
  blog,
}) => {
  const bench = await open(page, site, {
    lanes: ["mario"],
    show: "speed gravity height code playback",
  });
  const iframe = await bench.snippet("Iframe");
  for (const [width, charts] of [
    [560, 3],
    [480, 2],
  ]) {
    await blog.show(`<div style="width:${width}px">${iframe}</div>`);
    const widget = await settled(page.frameLocator("iframe").locator("hold-to-jump"));
    await expect(widget.locator(".panels canvas:visible")).toHaveCount(charts);
  }
});
