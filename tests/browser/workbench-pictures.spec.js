import { readFileSync } from "node:fs";
import gifuct from "gifuct-js";
import { built } from "./support/built.js";
import { manualDisplay } from "./support/display.js";
import { expect, FRAME, test } from "./support/fixtures.js";
import { benchWith } from "./support/workbench.js";

const THREE = { lanes: ["mario", "sonic", "megaman"], show: "height speed move playback" };
const GAMES =
  "naive gravity castlevania castlevania-2 donkey-kong metal-slug megaman megaman-1 mario sonic melee ultimate kof kof-13 designer curves";
const SIXTEEN = { lanes: GAMES.split(" "), input: "40:J 60:- ".repeat(11) };

/** The picture that a GIF ends on, as rows of RGB. */
function lastPicture(bytes) {
  const gif = gifuct.parseGIF(bytes);
  const { width, height } = gif.lsd;
  const rgb = new Uint8Array(3 * width * height);
  for (const { dims, pixels, colorTable, transparentIndex } of gifuct.decompressFrames(
    gif,
    false,
  )) {
    pixels.forEach((index, at) => {
      const [x, y] = [dims.left + (at % dims.width), dims.top + Math.floor(at / dims.width)];
      if (index !== transparentIndex) rgb.set(colorTable[index], 3 * (y * width + x));
    });
  }
  return { width, height, rgb };
}

test("a picture starts as a PNG, and names the panels that it leaves out", async ({
  page,
  site,
}) => {
  const bench = await benchWith(page, site, { lanes: ["designer"], show: "height numbers design" });
  await bench.askFor();
  expect((await bench.picture()).toString("latin1", 1, 4)).toBe("PNG");
  await expect(page.getByRole("note")).toContainText("can’t show them: Numbers and Designer.");
});

test("a GIF of three lanes ends on the still picture", async ({ page, site }) => {
  const bench = await benchWith(page, site, { ...THREE, input: "40:J 60:- 8:RJ" });
  await bench.askFor("png");
  const png = await bench.picture();
  await bench.askFor("gif");
  const gif = await bench.picture();

  const { width, height, rgb } = lastPicture(gif);
  const still = await page.evaluate(
    async ([base64, width, height]) => {
      const blob = await (await fetch(`data:image/png;base64,${base64}`)).blob();
      const context = new OffscreenCanvas(width, height).getContext("2d");
      context.drawImage(await createImageBitmap(blob), 0, 0, width, height);
      const { data } = context.getImageData(0, 0, width, height);
      return btoa(Array.from(data, (byte) => String.fromCharCode(byte)).join(""));
    },
    [png.toString("base64"), width, height],
  );
  const rgba = Buffer.from(still, "base64");
  let strays = 0;
  for (let at = 0; at < width * height; at++) {
    if (Math.abs(rgba[4 * at + 1] - rgb[3 * at + 1]) > 128) strays++;
  }
  // The edges of letters differ between the two sizes.
  expect(strays).toBeLessThan(300);
});

/** Runs in the worker. However fast the machine, each step takes a second, and it sticks after a few. */
function dawdle() {
  let seconds = 0;
  performance.now = () => 1000 * ++seconds;
  const { postMessage } = MessagePort.prototype;
  MessagePort.prototype.postMessage = function (...message) {
    if (seconds < 6) postMessage.apply(this, message);
  };
}

test("a long GIF shows its progress and an estimate, and can be cancelled", async ({
  page,
  site,
}) => {
  const worker = built("workbench-worker.js");
  site.pages.set(worker, `(${dawdle})();${readFileSync(`dist/${worker}`, "utf8")}`);
  const bench = await benchWith(page, site, { ...SIXTEEN, show: "height speed gravity" });
  await bench.askFor("gif");
  await expect(page.getByText(/about \d+ s left/)).toBeVisible();
  expect(await page.getByRole("progressbar").evaluate((bar) => bar.value)).toBeGreaterThan(0);
  await bench.press("Cancel");
  await expect(page.getByText("Cancelled.")).toBeVisible();
  await expect.poll(() => page.workers()).toHaveLength(0);
  await bench.press("Start again");
  await expect(page.getByText("Drawing the picture…")).toBeVisible();
  await bench.press("Close");
  await expect.poll(() => page.workers()).toHaveLength(0);
});

for (const [name, scene, refusal] of [
  ["long", { lanes: ["mario"], input: "3000:R" }, "over 20 seconds"],
  [
    "large",
    { ...SIXTEEN, show: "timeline forgiveness code" },
    /560 × \d+ pixels may last \d+ seconds/,
  ],
]) {
  test(`a GIF that is too ${name} is refused, and a PNG is not`, async ({ page, site }) => {
    const bench = await benchWith(page, site, scene);
    await bench.askFor("gif");
    await expect(page.getByRole("dialog").getByRole("alert")).toContainText(refusal);
    await bench.askFor("png");
    await bench.picture();
  });
}

for (const file of [built("pictures.wasm"), built("workbench-worker.js")]) {
  test(`${file} shows that it is on its way, and can be tried again`, async ({ page, site }) => {
    const bench = await benchWith(page, site, THREE);
    const asked = new Promise((resolve) => page.route(`**/${file}`, resolve, { times: 1 }));
    await bench.askFor();
    await expect(page.getByText("Downloading the picture maker…")).toBeVisible();
    await (await asked).fulfill({ status: 503 });
    await expect(page.getByRole("dialog").getByRole("alert")).toHaveText(
      "The picture maker could not be downloaded. Check your connection, then try again.",
    );
    await bench.press("Try again");
    await bench.picture();
  });
}

test("a won challenge is pictured and saved with its hero and its win", async ({ page, site }) => {
  const display = await manualDisplay(page);
  const bench = await benchWith(page, site, { version: 2, activity: "barrels" });
  const hero = bench.widget.getByRole("group", { name: "Hero" }).getByRole("button").first();
  const other = bench.widget.getByRole("group", { name: "Hero" }).getByRole("button").last();
  const [first, second] = [await hero.textContent(), await other.textContent()];
  await other.click();
  await bench.press("Show me");
  await display.play([], { to: 2000 * FRAME });
  const words = await bench.widget.locator(".challenge p").textContent();
  expect(words).toContain(second);
  for (const format of ["png", "gif", "card", "svg"]) {
    await bench.askFor(format);
    expect(await page.getByLabel("Alt text").inputValue()).toContain(words);
  }
  expect(String(await bench.picture())).not.toContain(`>${first}<`);
  await bench.press("Close");
  const { lanes } = await bench.scene();
  expect(await bench.saved()).toMatchObject({
    lanes: [lanes.at(-1), ...lanes.slice(0, -1)],
    input: expect.stringContaining("J"),
  });
});

test("a paused frame is what every format shows, and a GIF ends on it", async ({ page, site }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const bench = await benchWith(page, site, { ...THREE, input: "40:J" });
  const pictures = async () => {
    const files = {};
    for (const format of ["png", "card", "svg", "gif"]) {
      await bench.askFor(format);
      files[format] = await bench.picture();
    }
    return files;
  };
  const landed = await pictures();
  await bench.press("Close");
  await bench.widget.getByRole("slider", { name: "Frame of the last jump" }).fill("12");
  const paused = await pictures();
  for (const format in paused) expect(paused[format].equals(landed[format]), format).toBe(false);
  await expect(page.getByLabel("Alt text")).toHaveValue(/Paused on frame 12\./);
  expect(gifuct.decompressFrames(gifuct.parseGIF(paused.gif), false)).toHaveLength(6);
});
