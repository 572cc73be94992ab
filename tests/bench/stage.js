/** The pages that are measured, their server, and a browser to open them in. */

import { chromium } from "@playwright/test";
import { build } from "rolldown";
import { launchOptions } from "../browser/support/chromium.js";
import { pack } from "../browser/support/pack.js";
import { serve } from "../browser/support/server.js";
import { ROWS } from "./rivals/level.js";

/** Each page calls `markPlayable` as it draws its first frame. The clock stops once that is shown. */
const HEAD = `<!doctype html><html lang="en"><title>Bench</title><link rel="icon" href="data:,">
  <body style="margin:0;width:1234px">`;

function stopwatch() {
  window.playable = new Promise((resolve, reject) => {
    const limit = setTimeout(() => reject(`${location} never became playable.`), 30_000);
    addEventListener("error", (event) => event.detail && reject(event.detail.message), true);
    window.markPlayable = () => {
      clearTimeout(limit);
      setTimeout(() => resolve(performance.now()));
    };
  });
  // The widget keeps its keys from any listener that is added after its own.
  const note = ({ code }) => {
    performance.mark(code);
    window.onKey?.();
  };
  addEventListener("keydown", note, true);
  // The widget's first frame is painted as the browser tells it its size.
  addEventListener("ready", () => requestAnimationFrame(window.markPlayable), { once: true });
}

export const embed = (...attributes) =>
  `${HEAD}<script type="module" src="hold-to-jump.js"></script>${attributes
    .map((each) => `<hold-to-jump ${each}></hold-to-jump>`)
    .join("")}`;

/** The least that any page can do: move one square on a 2D canvas. */
const ONE_SQUARE = `${HEAD}<canvas width="1200" height="300"></canvas><script>
  const context = document.querySelector("canvas").getContext("2d");
  const draw = (time) => {
    context.clearRect(0, 0, 1200, 300);
    context.fillRect(time % 1000, 100, 50, 50);
    requestAnimationFrame(draw);
  };
  requestAnimationFrame(draw);
  requestAnimationFrame(markPlayable);
</script>`;

export const CONTENDERS = {
  "Hold to Jump": "charts.html",
  "Hold to Jump, lanes only": "lanes.html",
  Phaser: "phaser.html",
  KAPLAY: "kaplay.html",
};

/** The playground page with seven heroes: the reader's, the five stars and a shared run. */
export function playground(level) {
  const scene = { version: 2, level, lanes: ["mario-world"], input: "40:R 30:RJ 2000:R" };
  return `playground.html#scene=${pack(scene)}&everyone`;
}

export const IN_A_LEVEL = {
  Playground: playground(ROWS),
  Phaser: "phaser-level.html",
  KAPLAY: "kaplay-level.html",
};

export async function serveContenders() {
  const site = await serve("dist", { gzip: true });
  site.pages.set("square.html", ONE_SQUARE);
  site.pages.set("charts.html", embed('keys="page"'));
  site.pages.set("lanes.html", embed('keys="page" show="lanes"'));
  for (const name of ["phaser", "kaplay", "phaser-level", "kaplay-level"]) {
    const input = `tests/bench/rivals/${name}.js`;
    const { output } = await build({
      input,
      write: false,
      output: { minify: true, codeSplitting: false },
    });
    site.pages.set(`${name}.js`, output[0].code);
    site.pages.set(`${name}.html`, `${HEAD}<script type="module" src="${name}.js"></script>`);
  }
  return site;
}

/**
 * With `gpu`, a 2D canvas is rasterised in the GPU process, as on most devices, and as WebGL always
 * is. That process then skips its drawing, as an emulated GPU could not keep up 60 frames a second.
 * Without `gpu`, a 2D canvas is rasterised on the main thread.
 */
export function launch({ gpu }) {
  const raster = gpu
    ? [
        "--ignore-gpu-blocklist",
        "--enable-gpu-rasterization",
        "--use-angle=swiftshader",
        "--disable-gl-drawing-for-tests",
      ]
    : ["--disable-accelerated-2d-canvas"];
  return chromium.launch({ ...launchOptions, args: [...launchOptions.args, ...raster] });
}

/** Runs `measure` in a fresh profile with a cold cache, once the page at `url` can be played. */
export async function visit(browser, url, measure, prepare) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  const client = await page.context().newCDPSession(page);
  await page.addInitScript(stopwatch);
  await prepare?.(page, client);
  await page.goto(url, { waitUntil: "commit" });
  const playableAt = await page.evaluate(() => window.playable);
  const result = await measure({ page, client, playableAt });
  await page.close();
  if (errors.length > 0) throw errors[0];
  return result;
}

export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** The median of each column. */
export const eachMedian = (rows) => rows[0].map((_, at) => median(rows.map((row) => row[at])));
