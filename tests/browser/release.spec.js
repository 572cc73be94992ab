/** What was recorded from release 821e9c6 still holds. Later releases may add to it, but not change it. */

import { spawnSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { digest } from "../release/digest.js";
import { tagOf } from "./support/editors.js";
import { figure } from "./support/essay.js";
import { expect, test } from "./support/fixtures.js";
import { visit } from "./support/pages.js";

test.use({ hurried: true, reducedMotion: "reduce" });

const RELEASE = "tests/fixtures/release-821e9c6";
const recorded = (name) => readFileSync(`${RELEASE}/${name}`, "utf8");
/** What the release had wrong, by model, and why. Correcting a wrong result is no break. */
const CORRECTIONS = JSON.parse(readFileSync("tests/release/corrections.json", "utf8"));
const built = () => import(pathToFileURL(resolve("dist/hold-to-jump.js")).href);

/** Those of `now` that `then` had too, so that additions are passed over but order is not. */
const among = (now, then, key) => now.filter((item) => then.some((old) => key(old) === key(item)));

test("every recorded trace comes out of the built module, bit for bit", async () => {
  const { simulate } = await built();
  const traces = recorded("traces.jsonl")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const replayed = [];
  for (const { request } of traces) {
    const { apex, airFrames, frames } = await simulate(request);
    replayed.push({ request, apex, airFrames, digest: digest(frames) });
  }
  // A corrected model must still take the request, but gives a truer answer.
  const stands = ({ request }) => !CORRECTIONS[request.model]?.traces;
  expect(replayed.filter(stands)).toEqual(traces.filter(stands));
});

test("models() gives every fact that it gave", async () => {
  const then = JSON.parse(recorded("models.json"));
  const now = among(await (await built()).models(), then, ({ id }) => id);
  expect(now.map(({ id }) => id)).toEqual(then.map(({ id }) => id));
  for (const [index, { params, ...facts }] of then.entries()) {
    for (const fact of CORRECTIONS[facts.id]?.facts ?? []) delete facts[fact];
    // Prose is for people, and may be reworded.
    delete facts.limits;
    for (const param of params) delete param.help;
    expect(now[index]).toMatchObject(facts);
    const kept = among(now[index].params, params, ({ name }) => name);
    expect(kept, facts.id).toMatchObject(params);
    // A program tells a number from a choice or a curve by the fields that are absent.
    const absent = (param) =>
      ["min", "max", "step", "choices"].filter((f) => param[f] === undefined);
    expect(kept.map(absent), facts.id).toEqual(params.map(absent));
  }
});

test("a program written against the release's types still type-checks", () => {
  const app = (path) => test.info().outputPath(path);
  for (const file of ["package.json", "dist/hold-to-jump.d.ts"]) {
    cpSync(file, app(`node_modules/hold-to-jump/${file}`));
  }
  // This is the one upgrade step that CHANGELOG.md asks of it.
  const program = recorded("types.ts").replace(
    " type TrackRange,",
    " type TrackOptions as TrackRange,",
  );
  writeFileSync(app("main.ts"), program);
  writeFileSync(app("package.json"), '{ "type": "module" }');
  const compilerOptions = { strict: true, module: "nodenext", target: "es2022", noEmit: true };
  writeFileSync(app("tsconfig.json"), JSON.stringify({ compilerOptions, files: ["main.ts"] }));
  const tsc = ["node_modules/typescript/bin/tsc", "--project", app("tsconfig.json")];
  const { stdout, status } = spawnSync(process.execPath, tsc, { encoding: "utf8" });
  expect({ stdout, status }).toEqual({ stdout: "", status: 0 });
});

/** The chapters that became pages or parts of one. The rest are still on the main page. */
const MOVED = {
  design: "design.html",
  curves: "curves.html",
  measure: "measure.html",
  summary: "games.html",
  reading: "games.html",
  sources: "games.html",
};

/** Each old chapter's id, with the page and the element that a link to it should arrive in. */
function destinations() {
  const { anchors } = JSON.parse(recorded("essay.json"));
  return anchors
    .filter((id) => !/^figure-|-caption$/.test(id))
    .map((id) => ({ id, file: MOVED[id] ?? "", within: id === "forgiveness" ? "celeste" : id }));
}

test("every link to a chapter of the essay arrives at it", async ({ page, site }) => {
  // The widgets play no part, and would only slow it.
  await page.route("**/*.wasm", () => {});
  await page.goto(site.url);
  // Coming from the main page changes only the fragment, and coming from another loads it afresh.
  for (const { id, file, within } of destinations()) {
    await page.evaluate((address) => location.assign(address), `${site.url}#${id}`);
    await expect(page).toHaveURL(`${site.url}${file}#${id}`);
    const target = page.locator(`#${within}:target, #${within} :target`);
    const top = () => target.evaluate((element) => element.getBoundingClientRect().top);
    await expect.poll(top, { message: id }).toBeLessThan(page.viewportSize().height / 2);
    expect(await top(), id).toBeGreaterThan(0);
  }
});

test("every scene of the essay opens unchanged", async ({ page, open }) => {
  const scenes = Object.values(JSON.parse(recorded("essay.json")).scenes);
  const { checkScene } = await import("../../www/content/kit/engine.ts");
  const upgraded = scenes.map((scene) => ({ ...scene, version: 2 }));
  expect(scenes.map((scene) => checkScene(scene).scene)).toEqual(upgraded);
  await open(scenes.map(tagOf).join(""));
  await page
    .locator("hold-to-jump")
    .evaluateAll((all) => Promise.all(all.map(({ ready }) => ready)));
});

test("a preset that the release saved is listed, loads and plays", async ({ page, site }) => {
  const preset = JSON.parse(recorded("preset.json"));
  await page.addInitScript((storage) => Object.assign(localStorage, storage), preset.storage);
  await visit(page, site, "curves.html");
  const curves = await figure(page, "curves");
  await curves.widget.getByLabel("Preset", { exact: true }).selectOption({ label: preset.name });
  await expect(curves.slider("launch")).toHaveValue("9");
  const [{ frames }] = await curves.hold(preset.hold);
  expect(digest(frames)).toBe(preset.digest);
});
