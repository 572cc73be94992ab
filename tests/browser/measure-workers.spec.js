/** Long work leaves the page free wherever we are embedded, and can be cancelled. */

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { build } from "vite";
import { built } from "./support/built.js";
import { button, tagOf } from "./support/editors.js";
import { browserFrames, expect, html, test } from "./support/fixtures.js";
import { serve } from "./support/server.js";
import { wideTable } from "./support/wide-table.js";

/**
 * Runs in the page, where a job reads the clock between its steps. This clock moves on at each
 * reading, so it tells how much work the page's thread did, and the most that it did in one turn.
 */
async function watchFit(url) {
  const { fitTrack } = globalThis.library ?? (await import(`${url}hold-to-jump.js`));
  const bytes = new Uint8Array(await (await fetch(`${url}wide.csv`)).arrayBuffer());
  let [readings, inThisTurn, mostInATurn] = [0, 0, 0];
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    inThisTurn = 0;
  };
  Date.now = () => {
    if (inThisTurn === 0) port2.postMessage(null);
    mostInATurn = Math.max(mostInATurn, ++inThisTurn);
    return 100 * ++readings;
  };
  const { rows } = await fitTrack(bytes);
  port1.close();
  return { rows, readings, mostInATurn };
}

const policy = (site, more = "") => {
  const { origin } = new URL(site.url);
  return `default-src 'none'; script-src ${origin} 'wasm-unsafe-eval'; connect-src ${origin}; ${more}`;
};
const underPolicy =
  (more) =>
  async ({ page, site, blog }) => {
    blog.headers = () => ({ "content-security-policy": policy(site, more) });
    await blog.show("");
    return page;
  };

/** Each opens a page, and returns the frame to work in. The flag is whether a worker can start. */
const HOSTS = [
  [
    "our own origin",
    true,
    async ({ page, site }) => {
      site.pages.set("test.html", html(""));
      await page.goto(`${site.url}test.html`);
      return page;
    },
  ],
  ["another origin", true, ({ page, blog }) => blog.show("").then(() => page)],
  [
    "a sandboxed frame",
    true,
    async ({ page, site, blog }) => {
      site.pages.set("test.html", html(""));
      await blog.show(`<iframe sandbox="allow-scripts" src="${site.url}test.html"></iframe>`);
      return page.frames()[1];
    },
  ],
  ["a policy that allows workers", true, underPolicy("worker-src blob: http://127.0.0.1:*")],
  ["the documented policy", false, underPolicy("")],
  ["trusted types", false, underPolicy("require-trusted-types-for 'script'")],
  [
    "a host that lacks the worker's file",
    false,
    async ({ page, site, blog }) => {
      site.pages.set(built("track-worker.js"), null);
      await blog.show("");
      return page;
    },
  ],
];

function watchAdvice(page) {
  const advice = [];
  page.on("console", (line) => line.text().includes("as a worker") && advice.push(line.text()));
  return advice;
}

for (const [name, hasWorker, visit] of HOSTS) {
  test(`with ${name}, fitTrack leaves the page free`, async ({ page, site, blog }) => {
    const advice = watchAdvice(page);
    site.pages.set("wide.csv", wideTable(20_000));
    const frame = await visit({ page, site, blog });
    const { rows, readings, mostInATurn } = await frame.evaluate(watchFit, site.url);
    expect([rows, advice.length === 0], advice[0]).toEqual([20_000, hasWorker]);
    if (hasWorker) expect(readings).toBe(0);
    else expect(mostInATurn).toBeLessThan(readings / 3);
  });
}

test("a worker outlives a garbage collection during its start", async ({ page, site }) => {
  const advice = watchAdvice(page);
  site.pages.set("wide.csv", wideTable(20_000));
  await page.goto(`${site.url}icon.svg`);
  // What the page sends its worker is held back until the collection is over.
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    const held = [];
    Worker.prototype.postMessage = function (...message) {
      held.push(() => postMessage.apply(this, message));
      window.sendHeld = () => {
        Worker.prototype.postMessage = postMessage;
        for (const send of held) send();
      };
    };
  });
  const fit = page.evaluate(watchFit, site.url);
  await page.waitForFunction(() => "sendHeld" in window);
  await page.requestGC();
  // Finalizers run in a later task.
  await browserFrames(page);
  await page.evaluate(() => window.sendHeld());
  expect([(await fit).rows, advice]).toEqual([20_000, []]);
});

test("a large track is fitted in Node, and in a worker after a Vite build", async ({ page }) => {
  const app = mkdtempSync(join(tmpdir(), "hold-to-jump-"));
  const library = JSON.stringify(resolve("dist/hold-to-jump.js"));
  writeFileSync(join(app, "wide.csv"), wideTable(20_000));
  const inNode = `import(${library}).then((m) => m.fitTrack(fs.readFileSync("wide.csv"))).then((fit) => console.log(String(fit.rows)))`;
  expect(execFileSync("node", ["--eval", inNode], { cwd: app, encoding: "utf8" })).toBe("20000\n");

  const main = `import { fitTrack } from ${library}; globalThis.library = { fitTrack };`;
  writeFileSync(join(app, "index.html"), `<script type="module">${main}</script>`);
  await build({ root: app, base: "./", logLevel: "error" });
  const [server, advice] = [await serve(app), watchAdvice(page)];
  await page.goto(`${server.url}dist/index.html`);
  expect([(await page.evaluate(watchFit, server.url)).rows, advice]).toEqual([20_000, []]);
  server.close();
  rmSync(app, { recursive: true });
});

for (const hasWorker of [true, false]) {
  test(`reading shows progress and can be cancelled, ${hasWorker ? "in a worker" : "in place"}`, async ({
    page,
    open,
  }) => {
    if (!hasWorker) await page.addInitScript(() => delete window.Worker);
    const widget = await open(tagOf({ lanes: ["mario"], show: "measure" }));
    const result = widget.locator(".result");
    await expect(result).toContainText("points");
    const rows = hasWorker ? 200_000 : 20_000;
    const before = await result.textContent();
    // Playwright hands over a file on disk far sooner than one in memory.
    const file = test.info().outputPath("wide.csv");
    writeFileSync(file, wideTable(rows));
    const choose = () => widget.locator("[type=file]").setInputFiles(file);
    // However fast the machine, the bar is due at once, and work in place pauses after every step.
    await page.evaluate(() => {
      const later = setTimeout;
      window.setTimeout = (run, wait) => later(run, wait < 1000 ? 0 : wait);
      let now = Date.now();
      Date.now = () => {
        now += 100;
        return now;
      };
    });
    // The page presses Cancel itself, as the reading may be over before a test could.
    await widget.locator(".result + .message").evaluate((message) => {
      const watcher = new MutationObserver(() => {
        const cancel = message.querySelector("progress + button");
        if (!cancel) return;
        watcher.disconnect();
        cancel.click();
        message.dataset.cancelled = "yes";
      });
      watcher.observe(message, { childList: true });
    });
    await choose();
    await expect(widget.locator("[data-cancelled]")).toBeAttached();
    await expect(widget.getByRole("progressbar")).toBeHidden();
    await expect.poll(() => page.workers().length).toBe(0);
    await expect(result).toHaveText(before);

    await choose();
    await expect(result).toContainText(`${rows} points`);
    expect(page.workers()).toHaveLength(hasWorker ? 1 : 0);
    await button(widget, "Undo").click();
    await expect(result).toHaveText(before);
    await expect.poll(() => page.workers().length).toBe(0);
  });
}
