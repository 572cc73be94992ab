/** Videos made from known paths, through `trackVideo` and the Measure page. */

import { readFileSync } from "node:fs";
import { figure } from "./support/essay.js";
import { film, withEdits } from "./support/film.js";
import { expect, landing, test } from "./support/fixtures.js";
import { visit } from "./support/pages.js";
import { benchWith } from "./support/workbench.js";

test.use({ hurried: true, reducedMotion: "reduce" });

/** A throw under a gravity of 1,400 pixels a second squared. */
const placeAt = (t) => [60 + 220 * t, 290 - 700 * t + 700 * t * t];
const steady = (count, rate) => Array.from({ length: count }, (_, frame) => frame / rate);

/** A figure over blocks of many colours. Past the end of `places`, or near `pole`, it is gone. */
function draw(context, frame, { places, cameras = [], pole }) {
  const camera = cameras[frame] ?? 0;
  for (let x = 0; x < 800; x += 20) {
    for (let y = 0; y < 320; y += 20) {
      context.fillStyle = `hsl(${110 + ((x * x + 7 * y * y + x * y) % 97)} 40% ${35 + ((x * y + 3 * x) % 31)}%)`;
      context.fillRect(x - camera, y, 20, 20);
    }
  }
  if (!places[frame] || Math.abs(places[frame][0] - pole) < 20) return;
  const [x, y] = [places[frame][0] - camera, places[frame][1]];
  for (const [colour, ...box] of [
    ["#d22", -10, -4, 20, 16],
    ["#fdb", -6, -12, 12, 8],
  ]) {
    context.fillStyle = colour;
    context.fillRect(x + box[0], y + box[1], box[2], box[3]);
  }
}

function clipOf(page, times, { data, ...options } = {}) {
  const all = { places: times.map(placeAt), ...data };
  return film(page, draw, { width: 400, height: 320, times, data: all, ...options });
}

const track = (clip, target) =>
  clip.evaluate(
    async (bytes, it) => (await import("./hold-to-jump.js")).trackVideo(bytes, it),
    target,
  );

const fileOf = async (clip) => ({
  name: "mine.webm",
  mimeType: "video/webm",
  buffer: Buffer.from(await clip.evaluate((bytes) => [...bytes])),
});

function expectThrow(points, times) {
  for (const { frame, t, x, y } of points) {
    expect(t).toBeCloseTo(times[frame], 2);
    const [trueX, trueY] = placeAt(times[frame]);
    expect(Math.hypot(x - trueX, y - trueY), `frame ${frame}`).toBeLessThan(2);
  }
}

test.describe("trackVideo", () => {
  test.beforeEach(({ page, site }) => {
    site.pages.set("blank.html", "<title>Blank</title>");
    return page.goto(`${site.url}blank.html`);
  });

  const uneven = steady(26, 30).map((t, frame) => t + [0, 0.012, -0.008][frame % 3]);
  for (const [format, rotation] of [
    ["WebM", 0],
    ["Mp4", 90],
    ["Mov", 270],
  ]) {
    test(`follows a throw in ${format}, turned ${rotation}°, at an uneven rate`, async ({
      page,
    }) => {
      const [x, y] = placeAt(uneven[3]);
      const clip = await clipOf(page, uneven, { format, rotation });
      const { points, lost } = await track(clip, { frame: 3, x, y });
      expect([points.length, points[0].frame, lost]).toEqual([23, 3, undefined]);
      expectThrow(points, uneven);
    });
  }

  test("takes out a camera, and stops where the jumper goes", async ({ page }) => {
    const times = steady(30, 30);
    const data = {
      cameras: times.map((t) => Math.round(180 * t)),
      places: times.slice(0, 24).map(placeAt),
    };
    const target = { x: 60, y: 290, size: 28, anchor: { x: 120, y: 60, size: 48 } };
    const { points, lost } = await track(await clipOf(page, times, { data }), target);
    expect([points.length, lost]).toEqual([24, "jumper"]);
    expectThrow(points, times);
  });

  test("picks the jumper up again, whatever size it is told", async ({ page }) => {
    const times = steady(30, 30);
    const clip = await clipOf(page, times, { data: { pole: 170 } });
    for (const size of [undefined, 6, 200]) {
      const { points, lost } = await track(clip, { x: 60, y: 290, size });
      expect([points.length, points.at(-1).frame, lost]).toEqual([25, 29, undefined]);
      expectThrow(points, times);
    }
  });

  test("shows an MP4 as its edit list does", async ({ page }) => {
    const times = steady(30, 30);
    const clip = await clipOf(page, times, { format: "Mp4" });
    const edited = async (first, ...edits) => {
      const [x, y] = placeAt(first / 30);
      const { points } = await track(await clip.evaluateHandle(withEdits, edits), { x, y });
      const frameAt = ({ x }) => Math.round(((x - 60) / 220) * 30);
      return [points.map(frameAt), Number(points.at(-1).t.toFixed(3))];
    };
    const frames = (from, to) => Array.from({ length: to - from }, (_, index) => from + index);
    expect(await edited(6, [0.2, 0.4, 1])).toEqual([frames(6, 18), 0.367]);
    expect(await edited(6, [-1, 1, 1], [0.2, 0.8, 0.5])).toEqual([frames(6, 18), 0.733]);
    expect(await edited(3, [0.1, 0.2, 1], [0.3, 0.4, 0.25])).toEqual([frames(3, 12), 0.467]);
  });

  test("refuses other containers by name, and a GIF of too many frames unread", async ({
    page,
  }) => {
    const refusal = (start, frame = [], count = 0) =>
      page.evaluate(
        async ([start, frame, count]) => {
          const frames = new Uint8Array(frame.length * count).map(
            (_, at) => frame[at % frame.length],
          );
          const file = new Blob([Uint8Array.from(start, (it) => it.charCodeAt(0)), frames]);
          const { trackVideo } = await import("./hold-to-jump.js");
          return trackVideo(file, { x: 0, y: 0 }).catch((error) => error.message);
        },
        [start, frame, count],
      );
    expect(await refusal("RIFF\0\0\0\0AVI LIST")).toMatch(/is an AVI.*H\.264/);
    expect(await refusal("FLV\x01\x01\0\0\0\x09")).toContain("is an FLV");
    const [gif, frame] = [
      "GIF89a\x01\0\x01\0\0\0\0",
      [44, 0, 0, 0, 0, 1, 0, 1, 0, 0, 2, 2, 68, 1, 0],
    ];
    expect(await refusal(gif, frame, 500_001)).toContain("too many frames");
    expect(await refusal(gif, frame.slice(0, -2), 1)).toContain("cut off");
  });

  test("names what it refuses", async ({ page }) => {
    const clip = await clipOf(page, steady(3, 30), { format: "Mp4" });
    const target = { x: 60, y: 290, size: 28 };
    await expect(track(clip, { ...target, frame: 3 })).rejects.toThrow("frame: the last is 2");
    await expect(track(clip, { ...target, x: 401 })).rejects.toThrow("outside the picture");
    await expect(track(clip, { ...target, size: "9" })).rejects.toThrow("size");
    const changed = (change) => clip.evaluateHandle(change);
    await expect(track(await changed((bytes) => bytes.slice(4)), target)).rejects.toThrow(
      "not an MP4",
    );
    await expect(track(await changed((bytes) => bytes.slice(0, 99)), target)).rejects.toThrow(
      "cut off",
    );
    const unknown = await changed((bytes) => {
      const at = String.fromCharCode(...bytes.slice(0, 2000)).indexOf("vp09", 40);
      bytes.set(new TextEncoder().encode("mp4v"), at);
      return bytes;
    });
    await expect(track(unknown, target)).rejects.toThrow(/can't decode MP4V.*H.264/);
    await expect(
      track(
        await changed(() => new Blob(Array(101).fill(new Blob(["GIF8", new Uint8Array(1e6)])))),
        target,
      ),
    ).rejects.toThrow("100 MB");
  });
});

/** The Measure page's video, and ways to point at its pixels. */
async function studio(page, site) {
  await visit(page, site, "measure.html");
  const tool = await figure(page, "video");
  const screen = tool.widget.getByRole("application");
  await expect(screen.locator("canvas")).toHaveAttribute("data-frame", "0");
  const onScreen = async ([x, y]) => {
    await screen.scrollIntoViewIfNeeded();
    return screen.locator("svg").evaluate(
      (svg, point) => {
        const { x, y } = new DOMPoint(...point).matrixTransform(svg.getScreenCTM());
        return [x, y];
      },
      [x, y],
    );
  };
  return {
    ...tool,
    screen,
    drawn: (layer) => screen.locator(`.${layer}`),
    result: tool.widget.locator(".result"),
    news: tool.widget.locator(".news"),
    click: async (point, options) => page.mouse.click(...(await onScreen(point)), options),
    async drag(from, to) {
      await page.mouse.move(...(await onScreen(from)));
      await page.mouse.down();
      await page.mouse.move(...(await onScreen(to)), { steps: 3 });
      await page.mouse.up();
    },
    async open(file) {
      await tool.widget.locator("[type=file]").setInputFiles(file);
      await expect(tool.widget.getByText(file.name, { exact: true })).toBeVisible();
    },
  };
}

test("three gestures take our clip to a lane that is near the truth", async ({ page, site }) => {
  const { widget, click, drag, press, result, news, screen } = await studio(page, site);
  await click([170, 264]);
  await expect(news).toContainText("Tracked 47 frames");
  await drag([170, 232], [170, 296]);
  await expect(result).toContainText(
    /our Castlevania II. It jumps 2.44 tiles.*\([0-4](\.\d)?% off/,
  );
  await expect(screen.locator(".fitted")).toHaveAttribute("d", /(L.*){10}/);
  const stage = widget.locator('canvas[data-panel="lanes"]');
  expect((await screen.boundingBox()).y).toBeLessThan((await stage.boundingBox()).y);
  await press("Play it as a lane");
  await expect(stage).toBeInViewport({ ratio: 0.95 });
  await stage.focus();
  const [measured, mario] = await landing(widget, () => page.keyboard.down("Space"));
  expect([measured.apex, mario.apex]).toEqual([expect.closeTo(2.44, 0.7), 66]);

  const [csv] = await Promise.all([page.waitForEvent("download"), press("Save CSV")]);
  expect(readFileSync(await csv.path(), "utf8")).toMatch(
    /^t \(s\),x \(tiles\),y \(tiles\),frame\r\n0.00000,/,
  );
  await page.goto(await widget.getByRole("link", { name: "playground" }).getAttribute("href"));
  await expect(page.locator(".frame")).toHaveAccessibleName(/Designer/);
});

test("by keys alone, points are made, moved, removed and undone, and tracking resumes", async ({
  page,
  site,
}) => {
  const { screen, news, result, press, widget } = await studio(page, site);
  const keys = async (key, times = 1) => {
    for (let count = 0; count < times; count++) await screen.press(key);
  };
  const dots = async () => (await screen.locator(".points").getAttribute("d")).split("M").slice(1);
  await keys("Shift+ArrowLeft", 15);
  await keys("Shift+ArrowDown", 8);
  await keys("Enter");
  await expect(news).toContainText("Tracked 47 frames");
  await expect(result).toContainText("rise gravity");
  const tracked = await dots();

  await press("Jumper");
  await keys(".", 20);
  await expect(screen.locator("canvas")).toHaveAttribute("data-frame", "20");
  await keys("ArrowUp", 3);
  expect((await dots()).map((dot, frame) => dot !== tracked[frame])).toEqual(
    tracked.map((_, frame) => frame === 20),
  );
  await press("Track from here");
  await expect(news).toContainText("Tracked 27 frames");
  await keys("Delete");
  expect(await dots()).toHaveLength(46);
  await keys("Control+z", 3);
  expect(await dots()).toEqual(tracked);
  await press("End here");
  expect(await dots()).toHaveLength(21);
  await expect(widget.getByRole("button", { name: "Don’t end at 20" })).toBeVisible();
});

test("repeated frames are noticed, slow motion is undone, and metres are metres", async ({
  page,
  site,
}) => {
  const { open, click, drag, widget, result, news } = await studio(page, site);
  // Half speed, recorded at 60 with each picture twice.
  const times = steady(100, 60);
  const places = times.map((_, frame) => placeAt(Math.floor(frame / 2) / 60));
  await open(await fileOf(await clipOf(page, times, { data: { places } })));
  await click([60, 290]);
  await expect(news).toContainText("Tracked 100 frames");
  await drag([200, 100], [340, 100]);
  await widget.getByLabel("The line is").selectOption("m");
  await widget.getByLabel("Slow motion?").selectOption("2");
  await widget.getByRole("combobox", { name: "Fit" }).selectOption("parabola");
  await expect(result).toContainText(/acceleration −(9\.[89]|10(\.[01]|,))/);
  await expect(widget.getByText(/4\d frames only repeat the one before/)).toBeVisible();
});

test("marks come back with their file, after a reload and in a second tab", async ({
  page,
  site,
}) => {
  const tool = await studio(page, site);
  const file = await fileOf(await clipOf(page, steady(30, 30)));
  await tool.open(file);
  await tool.click([60, 290]);
  await expect(tool.news).toContainText("Tracked 30 frames");
  await tool.drag([200, 100], [340, 100]);
  await tool.widget.getByLabel("The line is").selectOption("m");
  await tool.widget.getByRole("combobox", { name: "Fit" }).selectOption("jump");
  await expect(tool.result).toContainText(" m");
  const points = await tool.drawn("points").getAttribute("d");
  const line = await tool.drawn("line").getAttribute("d");

  const second = await studio(await page.context().newPage(), site);
  await expect(second.drawn("points")).toHaveAttribute("d", "");
  await second.open({ ...file, name: "renamed.webm" });
  await expect(second.drawn("points")).toHaveAttribute("d", points);
  await expect(second.drawn("line")).toHaveAttribute("d", line);
  await expect(second.widget.getByLabel("The line is")).toHaveValue("m");
  await expect(second.result).toContainText("gravity");
  await second.press("Start over");
  await expect(tool.drawn("points")).toHaveAttribute("d", "");

  await page.goto("about:blank");
  const again = await studio(page, site);
  await again.open(file);
  await again.press("Undo mark");
  await expect(again.drawn("points")).toHaveAttribute("d", points);
});

test("an embed stores nothing, closes each video that it leaves, and keeps its marks", async ({
  page,
  open,
}) => {
  await page.addInitScript(() => {
    window.decoders = new Set();
    window.ImageDecoder = class extends ImageDecoder {
      constructor(options) {
        super(options);
        window.decoders.add(this);
      }
      close() {
        window.decoders.delete(this);
        super.close();
      }
    };
  });
  const widget = await open('<hold-to-jump show="video"></hold-to-jump>');
  const screen = widget.getByRole("application");
  const choose = async (name, buffer) => {
    await widget.locator("[type=file]").setInputFiles({ name, mimeType: "image/gif", buffer });
    await expect(widget.getByText(name, { exact: true })).toBeVisible();
  };
  await expect(screen.locator("canvas")).toHaveAttribute("data-frame", "0");
  const gif = Buffer.from("R0lGODlhAQABAIAAAAAAAP///ywAAAAAAQABAAACAkQBADs=", "base64");
  await choose("a.gif", gif);
  await widget.getByLabel("Slow motion?").selectOption("4");
  await choose("b.gif", Buffer.concat([gif, Buffer.from([0])]));
  await expect(widget.getByLabel("Slow motion?")).toHaveValue("1");
  await choose("c.gif", gif);
  await expect(widget.getByLabel("Slow motion?")).toHaveValue("4");
  await expect.poll(() => page.evaluate(() => window.decoders.size)).toBe(1);
  await choose("a.csv", Buffer.from("t,y\n0,0\n0.1,3\n0.2,4\n0.3,3"));
  await expect.poll(() => page.evaluate(() => window.decoders.size)).toBe(0);
  expect(await page.evaluate(() => localStorage.length + sessionStorage.length)).toBe(0);
});

test("marking the scenery keeps a mended point", async ({ page, site }) => {
  const { open, click, press, screen, news, drawn, slider } = await studio(page, site);
  const times = steady(24, 30);
  await open(
    await fileOf(await clipOf(page, times, { data: { cameras: times.map((_, n) => 4 * n) } })),
  );
  await click([60, 290]);
  await expect(news).toContainText("Tracked 24 frames");
  await press("Jumper");
  await slider("Frame of the video").fill("10");
  await screen.press("Shift+ArrowUp");
  const mended = await drawn("square").getAttribute("d");
  await slider("Frame of the video").fill("0");
  await press("Scenery");
  await click([200, 60]);
  await expect(news).toContainText("Followed the scenery to frame 23");
  const [x, y] = (await drawn("points").getAttribute("d"))
    .split("M")[11]
    .split(",")
    .map(parseFloat);
  expect(Math.hypot(x - placeAt(1 / 3)[0], y + 10 - placeAt(1 / 3)[1])).toBeLessThan(3);
  await slider("Frame of the video").fill("10");
  await expect(drawn("square")).toHaveAttribute("d", mended);
});

test("a double click makes no scale, and Start over goes back to the jumper", async ({
  page,
  site,
}) => {
  const { widget, click, press, news, drawn, result } = await studio(page, site);
  await click([170, 264]);
  await expect(result).toContainText("gravity");
  await click([170, 232], { clickCount: 2 });
  await expect(news).toContainText("other end");
  await click([170, 296]);
  await expect(result).toContainText("It jumps 2.44 tiles");
  await press("Start over");
  await expect(widget.getByRole("button", { name: "Jumper", pressed: true })).toBeVisible();
  await expect(drawn("fitted")).toHaveAttribute("d", "");
  await press("Undo mark");
  await expect(result).toContainText("It jumps 2.44 tiles");
});

for (const [where, change, words] of [
  ["on plain HTTP", { isSecureContext: false }, /on plain HTTP\.$/],
  ["with no WebCodecs", {}, /no WebCodecs.*Firefox on a computer/],
]) {
  test(`a video is refused with its cause ${where}`, async ({ page, open }) => {
    await page.addInitScript((change) => {
      delete window.VideoDecoder;
      for (const [name, value] of Object.entries(change))
        Object.defineProperty(window, name, { value });
    }, change);
    const widget = await open('<hold-to-jump show="video"></hold-to-jump>');
    await expect(widget.locator(".result + .message .problem")).toHaveText(words);
  });
}

test("a GIF opens, in the tool that began with a table", async ({ page, site }) => {
  const bench = await benchWith(page, site, { lanes: ["mario"], show: [], input: "60:J" });
  await bench.askFor("gif");
  const buffer = await bench.picture();
  await visit(page, site, "measure.html");
  const { widget, slider } = await figure(page, "mystery");
  await widget
    .locator("[type=file]")
    .setInputFiles({ name: "a.gif", mimeType: "image/gif", buffer });
  await slider("Frame of the video").fill("9");
  await expect(widget.locator(".position")).toHaveText("frame 9, 0.300 s");
  await expect(widget.locator(".screen canvas")).toHaveAttribute("data-frame", "9");
  expect(await widget.locator(".frame").evaluate((it) => it.scrollHeight <= it.clientHeight)).toBe(
    true,
  );
});

test("a note about a guess goes when the reader chooses", async ({ page, site }) => {
  await visit(page, site, "measure.html");
  const { widget } = await figure(page, "mystery");
  const buffer = Buffer.from("t,Y Hand,Y Foot\n0,0,0\n0.1,3,1\n0.2,4,2\n0.3,3,1");
  await widget
    .locator("[type=file]")
    .setInputFiles({ name: "a.csv", mimeType: "text/csv", buffer });
  await expect(widget.getByText("Y Hand was taken")).toBeVisible();
  await widget.getByRole("combobox", { name: "Height" }).selectOption("Y Foot");
  await expect(widget.getByText("was taken")).toHaveCount(0);
});
