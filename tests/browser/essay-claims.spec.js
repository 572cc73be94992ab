/** Plays every figure of the essay, and holds its chapter's words to what happens. */

import { readdirSync, readFileSync } from "node:fs";
import { airborne, apexes, figure, slowing } from "./support/essay.js";
import { expect, landing, test, traces } from "./support/fixtures.js";

// With nothing playing by itself, each landing is the test's own.
test.use({ hurried: true, reducedMotion: "reduce" });
test.beforeEach(({ open }) => open());

const says = async (page, chapter, ...phrases) => {
  for (const phrase of phrases) await expect(page.locator(`#${chapter}`)).toContainText(phrase);
};

test("the naive jump hangs, draws a rectangle, and climbs in mid-air", async ({ page }) => {
  const [standing] = await (await figure(page, "naive-standing")).play();
  expect(airborne(standing).map(({ x, y }) => [x, y])).toEqual(Array(60).fill([0, 25]));
  const [walking] = await (await figure(page, "naive-walking")).play();
  expect(new Set(airborne(walking).map(({ y }) => y))).toEqual(new Set([25]));
  expect(walking.frames.at(-1)).toMatchObject({ x: 183, y: 0 });
  expect(apexes(await (await figure(page, "naive-again")).play())).toEqual([75]);
  await says(page, "naive", "up 25 pixels", "60 frames", "climb 75 pixels");
});

test("gravity's sliders reshape the arc, and its numbers step", async ({ page }) => {
  const tuning = await figure(page, "gravity");
  expect(apexes(await tuning.play())).toEqual([25, 86.4]);
  await tuning.slider("launch").fill("30");
  expect(apexes(await traces(tuning.widget))).toEqual([25, 360]);
  await tuning.slider("gravity").fill("3");
  expect(apexes(await traces(tuning.widget))).toEqual([25, 135]);

  const steps = await figure(page, "gravity-steps");
  for (const [speed, height] of [
    ["13.8", "13.8"],
    ["12.6", "26.4"],
  ]) {
    await steps.press("Step forward");
    await expect(steps.widget.locator("th[scope=row] ~ td")).toHaveText([
      "15",
      "1.2",
      speed,
      height,
    ]);
  }
  await says(page, "gravity", "360 pixels instead of 86.4", "on frame 12", "lands on frame 25");
});

test("three orders give three heights around the textbook's", async ({ page }) => {
  const order = await figure(page, "order");
  expect(apexes(await order.play())).toEqual([86.4, 93.6, 101.4]);
  await expect(order.said).toContainText(/px under.*on target.*px over/);
  await says(page, "order", "93.75", "86.4", "101.4");
});

test("fixed arcs ignore the hold, and Metal Slug does not", async ({ page }) => {
  const arcs = await figure(page, "fixed-arcs");
  const [kong, simon, sequel] = await arcs.hold(1);
  expect(await arcs.hold(40)).toEqual([kong, simon, sequel]);
  expect(new Set(slowing(kong))).toEqual(new Set([0.0625]));
  expect(simon.frames.filter(({ y }) => y === 36)).toHaveLength(9);
  expect(
    airborne(sequel)
      .slice(-5)
      .map(({ vy }) => vy),
  ).toEqual(Array(5).fill(-3));
  expect(await arcs.litAt(38)).toEqual(
    [/the parabola/, /backwards/, /limit/].map((words) => expect.stringMatching(words)),
  );
  const slug = await figure(page, "metal-slug");
  expect(apexes([...(await slug.hold(2)), ...(await slug.hold(3))])).toEqual([32, 58]);
  await says(page, "fixed-arcs", "for 9 frames", "32 pixels and 58");
});

test("Mega Man 3 stops dead, and hits a target that Sonic overshoots", async ({ page }) => {
  const cut = await figure(page, "mega-man");
  const [third, first] = await cut.hold(6);
  expect(third.apex).toBe(third.frames[5].y);
  expect(first.frames[6].vy).toBe(1);
  expect(await cut.litAt(7)).toEqual(
    [/start to fall, now/, /slow to a crawl/].map((words) => expect.stringMatching(words)),
  );
  const target = await figure(page, "target");
  const [, sonic] = await target.hold(7);
  await expect(target.said).toContainText(/Mega Man: .*on target. Sonic: .*px over/);
  await says(page, "mega-man", `for ${sonic.apex - sonic.frames[6].y} pixels`);
  await target.hold(2);
  await expect(target.said).toContainText(/Mega Man: .*px under. Sonic: .*on target/);
});

test("Mario has two gravities and three paces", async ({ page }) => {
  const mario = await figure(page, "mario");
  const [jump] = await mario.hold(10);
  expect(slowing(jump).slice(0, 18)).toEqual([...Array(9).fill(0.125), ...Array(9).fill(0.4375)]);
  expect(await mario.litAt(10)).toEqual(["rising and held: speed -= light gravity"]);
  expect(await mario.litAt(11)).toEqual(["once released: speed -= heavy gravity"]);
  const paces = await (await figure(page, "mario-paces")).play();
  expect(apexes(paces)).toEqual([66, 71, 83]);
  expect(paces.map(({ frames }) => frames.length)).toEqual([53, 58, 57]);
  await says(
    page,
    "mario",
    "3.5 times",
    "66 pixels; walking, 71; running, 83",
    "on frame 53",
    "9 more",
  );
});

test("Sonic's release caps his speed, until it is too late", async ({ page }) => {
  const sonic = await figure(page, "sonic");
  const [tap] = await sonic.hold(1);
  expect(tap.frames.slice(0, 2).map(({ y }) => y)).toEqual([0, 4]);
  const full = await sonic.hold(40);
  expect(await sonic.hold(13)).toEqual(full);
  expect(await sonic.hold(12)).not.toEqual(full);
  await says(
    page,
    "sonic",
    "39 pixels, 39% of the full 100",
    "climbs for 30 frames, and for the last 18",
  );
});

test("Smash decides in the squat, then air jumps and fast falls", async ({ page }) => {
  const squat = await figure(page, "smash-squat");
  expect(apexes([...(await squat.hold(3)), ...(await squat.hold(4))])).toEqual([11, 29]);
  await squat.widget.getByLabel("character").selectOption("fox");
  expect((await squat.hold(2))[0].frames[2].rule).toBe("released: hop chosen");
  expect(apexes(await squat.hold(3))).toEqual([31.3]);

  const [{ frames }] = await (await figure(page, "smash-air")).play();
  const rules = [...new Set(frames.map(({ rule }) => rule))];
  expect(rules).toEqual(["jump squat", "full hop", "air jump", "falling", "fast fall", "landed"]);
  const cast = await figure(page, "smash-cast");
  expect(apexes(await cast.hold(4))).toEqual([29, 31.3, 38.5, 35.1, 9.1, 10.7]);
  const endings = (await cast.hold(8)).map((jump) => airborne(jump).at(-1).rule);
  expect(endings).toEqual(Array(6).fill("fall speed capped"));
  await says(page, "smash", "Fox squats for 3 frames, and gives you 2", "33 frames for Fox");
});

test("King of Fighters' late release moves the deadline into the air", async ({ page }) => {
  const kof = await figure(page, "kof");
  expect(apexes(await kof.hold(6))).toEqual([52.4, 90.4, 78]);
  expect(apexes(await kof.hold(9))).toEqual([91.6, 90.4, 78]);
  await kof.slider("late release").fill("4");
  const [late] = await traces(kof.widget);
  expect(late.frames[9]).toMatchObject({ rule: "late release: hop", grounded: false });
  expect(late.apex).toBeLessThan(65);
  await says(page, "king-of-fighters", "up to 6 frames", "A hop takes 27");
});

test("the duel is a triangle", async ({ page }) => {
  const duel = await figure(page, "duel");
  const beats = { Hop: "kick", Punch: "hop", Kick: "punch" };
  for (const rival of Object.values(beats)) {
    await duel.widget.getByLabel("Rival's move").selectOption(rival);
    for (const [move, prey] of Object.entries(beats)) {
      await landing(duel.widget, () => duel.press(move));
      const result = move.toLowerCase() === rival ? "ties" : prey === rival ? "beats" : "loses";
      await expect(duel.said).toContainText(result);
    }
  }
  await says(page, "king-of-fighters", "An illustration.");
});

test("the quiz can be won by feel alone, and gives nothing away", async ({ page }) => {
  const quiz = await figure(page, "quiz");
  const byTapAirTime = {
    40: "Castlevania",
    6: "Mega Man",
    20: "Mario",
    38: "Sonic",
    30: "Smash",
    14: "Celeste",
  };
  for (let round = 1; round <= 6; round++) {
    await quiz.hold(1);
    const [, frames] = /Mystery: [\d.]+ (?:bodies|body) high, (\d+) frames/.exec(
      await quiz.said.textContent(),
    );
    await quiz.press(byTapAirTime[frames]);
    await expect(quiz.widget.locator(".verdict")).toContainText(
      new RegExp(`Yes.* ${round} of ${round}`),
    );
    await quiz.press(round < 6 ? "Next jumper" : "Start again");
  }
  await quiz.hold(1);
  const wrong = (await traces(quiz.widget))[0].model === "mario" ? "Sonic" : "Mario";
  await quiz.press(wrong);
  await expect(quiz.widget.locator(".verdict")).toContainText(/No, it's.* 0 of 1/);
});

test("no figure goes unplayed", async ({ page }) => {
  const specs = readdirSync("tests/browser").filter((name) => name.endsWith(".spec.js"));
  const source = specs.map((name) => readFileSync(`tests/browser/${name}`, "utf8")).join();
  const ids = await page.locator("figure").evaluateAll((all) => all.map(({ id }) => id.slice(7)));
  expect(ids.filter((id) => !source.includes(`figure(page, "${id}")`))).toEqual([]);
});
