/**
 * Records what a release promises: `node tests/release/record.js DIST FOLDER`.
 * A recording is never made again. If a test of one fails, mend the code.
 */

import { writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { launchOptions } from "../browser/support/chromium.js";
import { figure } from "../browser/support/essay.js";
import { serve } from "../browser/support/server.js";
import { digest } from "./digest.js";
import { readEssay } from "./essay.js";
import { requests } from "./requests.js";

const [dist, folder] = process.argv.slice(2);
const write = (name, text) => writeFileSync(join(folder, name), `${text}\n`, { flag: "wx" });
const writeJson = (name, value) => write(name, JSON.stringify(value, null, 1));

const { models, simulate } = await import(pathToFileURL(resolve(dist, "hold-to-jump.js")));
writeJson("models.json", await models());

const lines = [];
for (const request of requests(await models())) {
  // A random design may contradict itself, and be refused.
  const trace = await simulate(request).catch((error) => console.log(`Left out: ${error.message}`));
  if (!trace) continue;
  const { apex, airFrames, frames } = trace;
  lines.push(JSON.stringify({ request, apex, airFrames, digest: digest(frames) }));
}
write("traces.jsonl", lines.join("\n"));

const [site, browser] = await Promise.all([serve(dist), chromium.launch(launchOptions)]);
const page = await browser.newPage({ reducedMotion: "reduce" });
await page.goto(site.url);
writeJson("essay.json", await readEssay(page));

const name = "Mine, “höher”";
const curves = await figure(page, "curves");
await curves.widget.getByLabel("Preset", { exact: true }).selectOption("Floaty");
await curves.slider("launch").fill("9");
await curves.press("Save or share");
await curves.widget.getByLabel("Name").fill(name);
await curves.press("Save");
await page.keyboard.press("Escape");
const [{ frames }] = await curves.hold(30);
const storage = await page.evaluate(() => ({ ...localStorage }));
writeJson("preset.json", { storage, name, hold: 30, digest: digest(frames) });
await browser.close();
site.close();
