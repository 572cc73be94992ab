/** `cargo xtask bench [SECTION…]`: prints the figures in docs/performance.md. It judges nothing. */

import { cpus } from "node:os";
import { wideTable } from "../browser/support/wide-table.js";
import { framesToShowAPress, frameTimes, idleFrames, runAndJump } from "./frame.js";
import { timeFit, timeGif } from "./jobs.js";
import { download, loadTime, NETWORKS } from "./load.js";
import { throughMounts, throughPlay } from "./memory.js";
import { keystrokeToArcs, pasteToFindings } from "./replies.js";
import { levelRows } from "./rivals/level.js";
import { SEARCHES, timeSearch } from "./routes.js";
import { longestTask, pressing, scrollAndJump, slowFrames } from "./smoothness.js";
import {
  CONTENDERS,
  embed,
  IN_A_LEVEL,
  launch,
  median,
  playground,
  serveContenders,
} from "./stage.js";
import { timeTracking } from "./video.js";

const PAGES = [
  "index",
  "games",
  "write",
  "hand-in",
  "fix",
  "design",
  "curves",
  "measure",
  "playground",
  "workbench",
  "embedding",
  "embed",
];

/** The buttons that set off the most work, and their pages. */
const HEAVY_BUTTONS = {
  "Check my jump": "write.html#up-and-down",
  "Tune and export": "design.html",
  "Choose a level": "playground.html",
  Embed: "workbench.html",
};

const site = await serveContenders();
const urls = Object.values(CONTENDERS).map((name) => site.url + name);
const [ours] = urls;

const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);

function heading(...cells) {
  console.log();
  row(...cells);
  row(...cells.map(() => "---"));
}

/** Everyone takes a turn in each round, so that a busy spell falls on all alike. */
async function medians(rounds, subjects, measure) {
  const results = subjects.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, subject] of subjects.entries()) results[index].push(await measure(subject));
  }
  return results.map(median);
}

const versus = () => heading("", ...Object.keys(CONTENDERS), "Ours ÷ the better engine");

function compare(name, values, places) {
  const ratio = values[0] / Math.min(...values.slice(-2));
  row(name, ...values.map((value) => value.toFixed(places)), ratio.toFixed(2));
}

async function inBrowser(options, use) {
  const browser = await launch(options);
  await use(browser).finally(() => browser.close());
}

const SECTIONS = {
  load: () =>
    inBrowser({ gpu: false }, async (browser) => {
      versus();
      const weigh = (name) => download(browser, site, name);
      compare("Download, gzip KB", await medians(1, Object.values(CONTENDERS), weigh), 1);
      const essay = [];
      for (const [name, network] of Object.entries(NETWORKS)) {
        const times = await medians(5, [...urls, site.url], (url) =>
          loadTime(browser, url, network),
        );
        essay.push(`${times.pop().toFixed(0)} ms on ${name}`);
        compare(`First playable frame, ${name}, ms`, times, 0);
      }
      console.log(`\nThe essay: ${(await weigh("")).toFixed(1)} KB, ${essay.join(", ")}.`);
    }),

  async frame() {
    versus();
    const floors = [];
    for (const gpu of [true, false]) {
      await inBrowser({ gpu }, async (browser) => {
        const times = await frameTimes(browser, [...urls, `${site.url}square.html`]);
        floors.push(times.pop()[0].toFixed(2));
        const [totals, scripts] = [0, 1].map((part) => times.map((time) => time[part]));
        compare(`Main thread a frame, ${gpu ? "GPU" : "software"} canvas, ms`, totals, 2);
        compare("… of which in the page's own callback", scripts, 2);
      });
    }
    console.log(`\nMoving one square takes ${floors.join(" and ")} ms.`);
  },

  level: () =>
    inBrowser({ gpu: true }, async (browser) => {
      heading("", ...Object.keys(IN_A_LEVEL), "Ours ÷ the better engine");
      const pages = Object.values(IN_A_LEVEL).map((name) => site.url + name);
      const times = await frameTimes(browser, pages, runAndJump);
      const [totals, scripts] = [0, 1].map((part) => times.map((time) => time[part]));
      compare("Main thread a frame, GPU canvas, ms", totals, 2);
      compare("… of which in the page's own callback", scripts, 2);
      const shares = [];
      for (const url of pages) {
        const frames = await slowFrames(browser, url);
        const share = (100 * frames.filter((time) => time <= 16.7).length) / frames.length;
        shares.push(`${share.toFixed(1)}% of ${frames.length}`);
      }
      row("Frames within 16.7 ms, CPU slowed 4×", ...shares, "");
    }),

  tasks: () =>
    inBrowser({ gpu: true }, async (browser) => {
      const times = [];
      for (const page of PAGES) {
        times.push(await longestTask(browser, `${site.url}${page}.html`, scrollAndJump));
      }
      heading("", ...PAGES);
      row("Longest task, ms", ...times.map((time) => time.toFixed(0)));
      const firstPresses = await medians(5, Object.entries(HEAVY_BUTTONS), ([name, page]) =>
        longestTask(browser, site.url + page, pressing(name)),
      );
      heading("The first press of", ...Object.keys(HEAVY_BUTTONS));
      row("Longest task, ms", ...firstPresses.map((time) => time.toFixed(0)));
    }),

  replies: () =>
    inBrowser({ gpu: false }, async (browser) => {
      const cells = async (measure) => (await measure(browser, site)).map((it) => it.toFixed(0));
      heading("From", "To", "Median, ms", "Longest, ms");
      row("A keystroke in the editor", "its redrawn arcs", ...(await cells(keystrokeToArcs)));
      row("A pasted script", "its findings", ...(await cells(pasteToFindings)));
    }),

  idle: () =>
    inBrowser({ gpu: false }, async (browser) => {
      const counts = [];
      for (const url of urls) counts.push(await idleFrames(browser, url));
      heading("", ...Object.keys(CONTENDERS));
      row("Animation frames a second, at rest", ...counts.map(([atRest]) => atRest));
      row("Animation frames a second, off screen", ...counts.map(([, away]) => away));
      console.log(`\nA press shows in animation frame ${await framesToShowAPress(browser, ours)}.`);
    }),

  scaling: () =>
    inBrowser({ gpu: true }, async (browser) => {
      const time = async (name, counts, page) => {
        for (const count of counts) site.pages.set(`${name}-${count}.html`, page(count));
        const pages = counts.map((count) => `${site.url}${name}-${count}.html`);
        const times = await frameTimes(browser, pages);
        heading(name, ...counts);
        row("Main thread a frame, ms", ...times.map(([total]) => total.toFixed(2)));
      };
      await time("Lanes", [2, 4, 8, 16], (count) => embed(`models="${"sonic ".repeat(count)}"`));
      await time("Widgets", [2, 20], (count) =>
        embed(...Array(count).fill("")).concat(
          "<script type=module>for (const w of document.querySelectorAll('hold-to-jump')) w.ready</script>",
        ),
      );
      const sizes = [
        [200, 14],
        [1000, 28],
      ];
      const levels = sizes.map((size) => site.url + playground(levelRows(...size)));
      const times = await frameTimes(browser, levels, runAndJump);
      heading("Level", ...sizes.map((size) => size.join(" × ")));
      row("Main thread a frame, ms", ...times.map(([total]) => total.toFixed(2)));
    }),

  memory: () =>
    inBrowser({ gpu: true }, async (browser) => {
      heading(
        "After",
        "Wasm memory, KB",
        "JS heap, KB",
        "DOM nodes",
        "Listeners",
        "Seconds a round",
      );
      const runs = [
        [throughPlay, ours, 10_000, "frames"],
        [throughPlay, site.url + IN_A_LEVEL.Playground, 10_000, "frames in a level"],
        [throughMounts, ours, 50, "mounts"],
      ];
      for (const [run, url, perRound, unit] of runs) {
        const weights = await run(browser, url);
        for (const rounds of [1, 5, 10]) {
          const cells = Object.values(weights[rounds - 1]).map(Math.round);
          row(`${(rounds * perRound).toLocaleString("en")} ${unit}`, ...cells);
        }
      }
    }),

  routes: () =>
    inBrowser({ gpu: false }, async (browser) => {
      const page = await browser.newPage();
      await page.goto(ours);
      heading("Search", "Route", "Seconds");
      for (const [name, request] of Object.entries(SEARCHES)) {
        const { found, seconds } = await timeSearch(page, request);
        row(name, found ? "found" : "none found", seconds.toFixed(2));
      }
    }),

  track: () =>
    inBrowser({ gpu: false }, async (browser) => {
      site.pages.set("wide.csv", wideTable(200_000));
      heading("A track of 200,000 rows by 44 columns", "Fitted in, ms", "Longest stall, ms");
      for (const hasWorker of [true, false]) {
        const page = await browser.newPage();
        await page.goto(ours);
        const { total, stall } = await timeFit(page, { hasWorker });
        row(hasWorker ? "In a worker" : "In place", total.toFixed(0), stall.toFixed(0));
        await page.close();
      }
    }),

  gif: () =>
    inBrowser({ gpu: false }, async (browser) => {
      const seconds = await timeGif(await browser.newPage(), site);
      console.log(`\nA GIF of three lanes and two charts takes ${seconds.toFixed(1)} seconds.`);
    }),

  video: () =>
    inBrowser({ gpu: false }, async (browser) => {
      const page = await browser.newPage();
      await page.goto(ours);
      heading("Clip, seconds", "Tracked in, seconds");
      for (const length of [2, 20]) row(length, (await timeTracking(page, length)).toFixed(1));
    }),
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(SECTIONS, name));
if (unknown) {
  console.error(`"${unknown}" is not a section. Use any of: ${Object.keys(SECTIONS).join(", ")}.`);
  process.exitCode = 1;
} else {
  await inBrowser({ gpu: false }, async (browser) =>
    console.log(`Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0].model}`),
  );
  for (const name of asked.length > 0 ? asked : Object.keys(SECTIONS)) await SECTIONS[name]();
}
site.close();
