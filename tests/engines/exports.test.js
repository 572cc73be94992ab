/** Runs what we export, for seeded random designs and inputs. `cargo xtask test --engines` runs this. */

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { exportCode, initSync } from "#bindings/jump-export-wasm.js";
import { simulate } from "../../www/build/engine.js";
import * as runners from "./runners.js";

initSync({ module: readFileSync("dist/hold-to-jump-export.wasm") });

const DESIGNS = 180;
const RELEASES = ["none", "stop", "gravity", "cap", "squat", "boost"];

let seed = 2026;
const random = () => {
  seed = (seed * 48271) % 2147483647;
  return seed / 2147483647;
};
const between = (low, high) => Number((low + random() * (high - low)).toFixed(3));
const whole = (low, high) => Math.floor(low + random() * (high - low + 1));
/** A feature is on half the time. */
const maybe = (value, off) => (random() < 0.5 ? value : off);

function anyCurve() {
  const [weighted, stepped] = [random() < 0.3, random() < 0.3];
  return Array.from({ length: whole(1, 5) }, (_, index) => ({
    time: between(0.2 * index, 0.2 * index + 0.15),
    value: between(-10, 120),
    inSlope: between(-300, 300),
    outSlope: stepped ? maybe("Infinity", 0) : between(-300, 300),
    inWeight: weighted ? maybe(between(0, 1)) : undefined,
    outWeight: weighted ? maybe(between(0, 1)) : undefined,
  }));
}

function anyDesign(index) {
  const shared = {
    runSpeed: between(2, 20),
    acceleration: between(10, 300),
    airControl: maybe(between(0, 1), 1),
    coyoteFrames: maybe(whole(1, 12), 0),
    bufferFrames: maybe(whole(1, 12), 0),
  };
  if (index % 3 === 0) {
    const release = {
      release: maybe("value", "multiplier"),
      releaseGravity: between(20, 300),
      releaseMultiplier: between(1, 5),
    };
    const curves = { launch: between(5, 30), riseCurve: anyCurve(), fallCurve: anyCurve() };
    return { model: "curves", params: { ...shared, ...release, ...curves } };
  }
  const [release, height] = [RELEASES[whole(0, 5)], between(1, 10)];
  const params = {
    release,
    height,
    timeToApex: between(0.1, 0.8),
    minHeight: between(0.1, height),
    fallMultiplier: maybe(between(0.5, 4), 1),
    terminalSpeed: maybe(between(4, 30), 0),
    hangTime: maybe(between(0.02, 0.3), 0),
    squatFrames: release === "squat" ? whole(2, 8) : maybe(whole(1, 5), 0),
    airJumps: maybe(whole(1, 3), 0),
    airJumpHeight: between(0.5, 5),
  };
  return { model: "designer", params: { ...shared, ...params } };
}

const cases = Array.from({ length: DESIGNS }, (_, index) => {
  const lane = anyDesign(index);
  const runs = Array.from({ length: 45 }, () => [whole(1, maybe(4, 30)), whole(0, 5)]);
  const letters = ["-", "J", "R", "RJ", "L", "LJ"];
  const input = runs.map(([frames, digit]) => `${frames}:${letters[digit]}`).join(" ");
  return {
    lane,
    tile: maybe(1, 16),
    buttons: runs.map(([frames, digit]) => String(digit).repeat(frames)).join(""),
    ours: simulate({ ...lane, input, course: "ledge" }),
    full: simulate({ ...lane, input: "300:J" }),
  };
});

for (const [language, runner] of Object.entries(runners)) {
  const play = async (jobFor) => {
    const folder = mkdtempSync(join(tmpdir(), "hold-to-jump-"));
    const jobs = cases.map((each) => {
      const { text } = exportCode(each.lane, language, each.tile).step;
      return { source: text, ledge: 4 * each.tile, depth: 1.5 * each.tile, ...jobFor(each) };
    });
    const traces = await runner(folder, jobs);
    rmSync(folder, { recursive: true });
    assert.equal(traces.length, DESIGNS);
    return traces;
  };

  test(`${language}: at 60 Hz each step class follows our trace within 0.1% of the apex`, async (t) => {
    const traces = await play(({ buttons }) => ({ dt: 1 / 60, buttons }));
    let worst = 0;
    cases.forEach(({ lane, tile, ours, full }, index) => {
      assert.equal(traces[index].length, ours.frames.length);
      ours.frames.forEach(({ x, y }, frame) => {
        const [theirX, theirY] = traces[index][frame];
        const error = Math.hypot(theirX / tile - x, theirY / tile - y) / full.apex;
        assert.ok(error < 0.001, `frame ${frame} is off by ${error}: ${JSON.stringify(lane)}`);
        worst = Math.max(worst, error);
      });
    });
    t.diagnostic(`worst error: ${worst.toExponential(1)} of the apex`);
  });

  test(`${language}: at Unity's 50 Hz a design keeps its height and air time`, async (t) => {
    const traces = await play(() => ({ dt: 1 / 50, buttons: "1".repeat(250) }));
    const curveErrors = [];
    cases.forEach(({ lane, tile, full }, index) => {
      const heights = traces[index].map(([, y]) => y / tile);
      const error = Math.abs(Math.max(...heights) / full.apex - 1);
      if (lane.model === "curves") {
        curveErrors.push(error);
        return;
      }
      assert.ok(error < 0.001, JSON.stringify(lane));
      const seconds = heights.filter((y) => y > 0).length / 50;
      assert.ok(Math.abs(seconds - full.airFrames / 60) < 0.05, JSON.stringify(lane));
    });
    // A curve is read once a tick, so one with steps in it can't be quite the same at another rate.
    curveErrors.sort((a, b) => a - b);
    const [median, worst] = [curveErrors[curveErrors.length >> 1], curveErrors.at(-1)];
    t.diagnostic(
      `curves' apex at 50 Hz: median error ${median.toExponential(1)}, worst ${worst.toExponential(1)}`,
    );
    assert.ok(median < 0.001);
  });
}
