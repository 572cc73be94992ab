import { readFileSync } from "node:fs";
import { compile } from "@mdx-js/mdx";
import gifuct from "gifuct-js";
import { built } from "./support/built.js";
import { expect, landing, settled, simulate, test } from "./support/fixtures.js";
import { pack, unpack } from "./support/pack.js";
import { workbench } from "./support/workbench.js";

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
  await bench.press("Embed");
  await page.getByLabel("Platform").selectOption("MDX or React");
  for (const form of ["Script", "Iframe", "Image"]) {
    const code = String(await compile(`# A post\n\n${await bench.snippet(form)}\n\nMore.`));
    // React throws on a style that is a string.
    expect(code).not.toMatch(/style: "/);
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
  expect(site.requests).not.toContain(built("pictures.wasm"));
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

const dialogOf = async (page, site, scene) => {
  const bench = await open(page, site, scene);
  await bench.press("Embed");
  const dialog = page.getByRole("dialog");
  const choose = (name, value) => dialog.getByRole("combobox", { name }).selectOption(value);
  return { bench, dialog, choose, snippet: () => dialog.getByLabel("Snippet").inputValue() };
};
const sceneIn = (snippet) => unpack(/scene="([\w-]+)"/.exec(snippet)[1]);

test("the dialog chooses games, controls and a loop, and leaves the workbench's scene alone", async ({
  page,
  site,
}) => {
  const scene = { lanes: ["mario", "celeste"], show: ["height"] };
  const { bench, dialog, choose, snippet } = await dialogOf(page, site, scene);
  await dialog.getByRole("button", { name: "Remove Celeste" }).click();
  await choose("Add a game", "sonic");
  await choose("Controls", "none");
  await dialog.getByLabel("Loop until played").check();
  expect(sceneIn(await snippet())).toMatchObject({
    lanes: [{ model: "mario" }, { model: "sonic" }],
    controls: "none",
    loop: true,
    input: expect.stringContaining("J"),
  });
  const papers = () =>
    dialog
      .locator(".post .frame")
      .evaluateAll((all) => all.map((frame) => getComputedStyle(frame).backgroundColor));
  await expect.poll(papers).toEqual(["rgb(255, 255, 255)", "rgb(27, 34, 48)"]);
  await choose("Controls", "full");
  expect(sceneIn(await snippet()).show).toEqual(["height"]);
  expect(await bench.scene()).toMatchObject({ lanes: [{}, { model: "celeste" }] });
});

test("a level's loop is a run that reaches the flag", async ({ page, site }) => {
  const level = "stepping-stones";
  const { dialog, snippet } = await dialogOf(page, site, { lanes: ["mario"], level });
  await dialog.getByLabel("Loop until played").check();
  await expect.poll(async () => sceneIn(await snippet()).loop).toBe(true);
  const { input } = sceneIn(await snippet());
  expect((await simulate(page, { model: "mario", level, input })).finished).toBe(true);
});

test("each platform is offered only what works there, with its steps", async ({ page, site }) => {
  const { dialog, choose, snippet } = await dialogOf(page, site);
  for (const name of await dialog.getByLabel("Platform").locator("option").allTextContents()) {
    await choose("Platform", name);
    await expect(dialog.locator(".steps li").first()).toBeVisible();
  }
  await choose("Platform", "Hugo");
  expect(await snippet()).toMatch(/^{{< hold-to-jump .* >}}$/);
  await choose("Platform", "Notion");
  await expect(dialog.locator("textarea")).toHaveValue(/^http.*embed.html#scene=/);
  await choose("Platform", "dev.to");
  await expect(dialog.getByRole("radio")).toHaveCount(0);
  await expect(dialog.getByLabel("Format").locator("option")).toHaveText([/GIF/, "PNG", /card/]);
});

test("a card is 1200 × 630, and a long GIF stays within 500 frames at true speed", async ({
  page,
  site,
}) => {
  const scene = { lanes: ["mario"], show: [], input: "1080:- 30:J" };
  const { bench, choose } = await dialogOf(page, site, scene);
  await choose("Platform", "A link preview");
  const card = await bench.picture();
  expect([card.readUInt32BE(16), card.readUInt32BE(20)]).toEqual([1200, 630]);
  await choose("Platform", "dev.to");
  const frames = gifuct.decompressFrames(gifuct.parseGIF(await bench.picture()), false);
  expect(frames.length).toBeLessThanOrEqual(500);
  expect(frames.slice(0, 360).reduce((sum, { delay }) => sum + delay, 0)).toBe(18_000);
});

test("the guide's listings and templates point at this site", async ({ page, site }) => {
  await page.goto(`${site.url}embedding.html`);
  await expect(page.locator("pre").first()).toContainText(`src="${site.url}hold-to-jump.js"`);
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: "the shortcode" }).click(),
  ]);
  expect(readFileSync(await file.path(), "utf8")).toContain(`"${site.url}"`);
  await expect(page.locator('a[href*=".md"]')).toHaveCount(0);
});
