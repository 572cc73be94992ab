/** What was recorded from release 821e9c6 still holds. Later releases may add to it, but not change it. */

import { spawnSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { digest } from "../release/digest.js";
import { readEssay } from "../release/essay.js";
import { figure } from "./support/essay.js";
import { expect, test } from "./support/fixtures.js";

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

test("models() says all that it said", async () => {
  const then = JSON.parse(recorded("models.json"));
  const now = among(await (await built()).models(), then, ({ id }) => id);
  expect(now.map(({ id }) => id)).toEqual(then.map(({ id }) => id));
  for (const [index, { params, ...facts }] of then.entries()) {
    for (const fact of CORRECTIONS[facts.id]?.facts ?? []) delete facts[fact];
    for (const param of params) {
      if (CORRECTIONS[facts.id]?.help?.includes(param.name)) delete param.help;
    }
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
  cpSync(`${RELEASE}/types.ts`, app("main.ts"));
  writeFileSync(app("package.json"), '{ "type": "module" }');
  const compilerOptions = { strict: true, module: "nodenext", target: "es2022", noEmit: true };
  writeFileSync(app("tsconfig.json"), JSON.stringify({ compilerOptions, files: ["main.ts"] }));
  const tsc = ["node_modules/typescript/bin/tsc", "--project", app("tsconfig.json")];
  const { stdout, status } = spawnSync(process.execPath, tsc, { encoding: "utf8" });
  expect({ stdout, status }).toEqual({ stdout: "", status: 0 });
});

test("the essay keeps every anchor, and every figure its scene", async ({ page, site }) => {
  await page.goto(site.url);
  const [now, then] = [await readEssay(page), JSON.parse(recorded("essay.json"))];
  expect(then.anchors.filter((id) => !now.anchors.includes(id))).toEqual([]);
  for (const [id, scene] of Object.entries(then.scenes)) expect(now.scenes[id], id).toEqual(scene);
});

test("a preset that the release saved is listed, loads and plays", async ({ page, open }) => {
  const preset = JSON.parse(recorded("preset.json"));
  await page.addInitScript((storage) => Object.assign(localStorage, storage), preset.storage);
  await open();
  const curves = await figure(page, "curves");
  await curves.widget.getByLabel("Preset", { exact: true }).selectOption({ label: preset.name });
  await expect(curves.slider("launch")).toHaveValue("9");
  const [{ frames }] = await curves.hold(preset.hold);
  expect(digest(frames)).toBe(preset.digest);
});
