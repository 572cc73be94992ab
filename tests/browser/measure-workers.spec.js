/** Long work leaves the page free wherever we are embedded, and can be cancelled. */

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { build } from "vite";
import { built } from "./support/built.js";
import { button, chooseFile, tagOf } from "./support/editors.js";
import { expect, html, test } from "./support/fixtures.js";
import { serve } from "./support/server.js";

/** 20 MB at 200,000 rows, with the height in the last of 44 columns. */
function wideTable(rows) {
  const row = (n) => `${n},${"1,".repeat(42)}${-((n / 1000) ** 2).toFixed(2)}`;
  return `t,${"other,".repeat(42)}y\n${Array.from({ length: rows }, (_, n) => row(n)).join("\n")}`;
}

/** Runs in the page. Gives the rows fitted, and the longest time for which the page stood still. */
async function timeFit(url) {
  const { fitTrack } = globalThis.library ?? (await import(`${url}hold-to-jump.js`));
  const bytes = new Uint8Array(await (await fetch(`${url}wide.csv`)).arrayBuffer());
  const began = performance.now();
  let [last, stall] = [began, 0];
  const tick = () => {
    stall = Math.max(stall, performance.now() - last);
    last = performance.now();
  };
  const timer = setInterval(tick, 5);
  const { rows } = await fitTrack(bytes);
  tick();
  clearInterval(timer);
  return { rows, stall: Math.round(stall), total: Math.round(last - began) };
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
    site.pages.set("wide.csv", wideTable(200_000));
    const frame = await visit({ page, site, blog });
    const { rows, stall, total } = await frame.evaluate(timeFit, site.url);
    console.log(`${name}: ${total} ms, of which the longest stall was ${stall}`);
    expect([rows, advice.length === 0], advice[0]).toEqual([200_000, hasWorker]);
    expect(stall).toBeLessThan(0.7 * total);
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
  const fit = page.evaluate(timeFit, site.url);
  await page.waitForFunction(() => "sendHeld" in window);
  await page.requestGC();
  // Finalizers run in a later task.
  await page.waitForTimeout(100);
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
  expect([(await page.evaluate(timeFit, server.url)).rows, advice]).toEqual([20_000, []]);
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
    const [before, text] = [await result.textContent(), wideTable(200_000)];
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
    await chooseFile(widget, "wide.csv", text);
    await expect(widget.locator("[data-cancelled]")).toBeAttached();
    await expect(widget.getByRole("progressbar")).toBeHidden();
    await expect.poll(() => page.workers().length).toBe(0);
    await expect(result).toHaveText(before);

    await chooseFile(widget, "wide.csv", text);
    await expect(result).toContainText("200000 points");
    expect(page.workers()).toHaveLength(hasWorker ? 1 : 0);
    await button(widget, "Undo").click();
    await expect(result).toHaveText(before);
    await expect.poll(() => page.workers().length).toBe(0);
  });
}
