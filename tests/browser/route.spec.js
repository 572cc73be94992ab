/** `findRoute` as a page and Node call it. The search itself is tested in Rust. */

import { execFileSync } from "node:child_process";
import { built } from "./support/built.js";
import { expect, html, test } from "./support/fixtures.js";
import { serve } from "./support/server.js";

const CHASM = [`.S${".".repeat(70)}G`, `${"#".repeat(30)}${".".repeat(40)}###`];

let site;
test.beforeEach(async ({ page }) => {
  site = await serve("dist", { gzip: true });
  site.pages.set("post.html", html('<link rel="icon" href="data:,">'));
  await page.goto(`${site.url}post.html`);
});
test.afterEach(() => site.close());

const findRoute = (page, request) =>
  page.evaluate(async (asked) => (await import("./hold-to-jump.js")).findRoute(asked), request);

test("a route comes from a worker and its own files, and replays to the flag", async ({ page }) => {
  const request = { model: "melee", params: { character: "fox" }, level: "tour" };
  const route = await findRoute(page, request);
  console.log(`${site.sent} bytes: ${site.requests.join(" ")}`);
  expect(Object.keys(route)).toEqual(["input"]);
  expect(site.requests.filter((name) => /\.wasm|-worker/.test(name))).toEqual([
    built("search.wasm"),
    built("route-worker.js"),
  ]);
  const trace = await page.evaluate(
    async (asked) => (await import("./hold-to-jump.js")).simulate(asked),
    { ...request, ...route },
  );
  expect(trace.finished).toBe(true);
});

test("no route is null, and the playground is told how far it got", async ({ page }) => {
  const request = { model: "castlevania", level: CHASM };
  expect(await findRoute(page, request)).toBe(null);
  const { finished, frames } = await page.evaluate(
    async ([file, asked]) => (await import(`./${file}`)).searchRoute(asked),
    [built("route.js"), request],
  );
  expect(finished).toBe(false);
  expect(frames).toBeGreaterThan(27 * 16);
});

test("a search reports progress, and stops when told", async ({ page }) => {
  const { share, error } = await page.evaluate(
    async ([file, level]) => {
      const { searchRoute } = await import(`./${file}`);
      const stop = new AbortController();
      let share;
      const onProgress = (done) => {
        share = done;
        stop.abort();
      };
      const search = searchRoute({ model: "sonic", level }, { signal: stop.signal, onProgress });
      const error = await search.catch(({ name }) => name);
      return { share, error };
    },
    [built("route.js"), CHASM],
  );
  expect(error).toBe("AbortError");
  expect(share).toBeLessThan(1);
  await expect.poll(() => page.workers().length).toBe(0);
});

test("bad input is refused in simulate's words", async ({ page }) => {
  const requests = [
    { model: "mairo", level: "tour" },
    { model: "mario", params: { walkSpeed: 1e9 }, level: "tour" },
    { model: "mario", level: "nowhere" },
    { model: "mario", level: ["S?G"] },
    { model: "mario", level: [] },
  ];
  const messages = await page.evaluate(async (all) => {
    const { findRoute, simulate } = await import("./hold-to-jump.js");
    const refusal = (call) => call.catch(({ message }) => message);
    const both = (asked) => [findRoute(asked), simulate({ ...asked, input: "1:-" })].map(refusal);
    return Promise.all(all.map((asked) => Promise.all(both(asked))));
  }, requests);
  for (const [ours, simulates] of messages) expect(ours).toBe(simulates);
  await expect(findRoute(page, { model: "mario" })).rejects.toThrow(/level: /);
  await expect(findRoute(page, undefined)).rejects.toThrow(/findRoute: /);
});

test("Node finds the same route", async ({ page }) => {
  const request = { model: "celeste", level: "chimneys" };
  const program = `import("./dist/hold-to-jump.js")
    .then(({ findRoute }) => findRoute(${JSON.stringify(request)}))
    .then(({ input }) => console.log(input))`;
  const printed = execFileSync("node", ["--eval", program], { encoding: "utf8" });
  expect(printed.trim()).toBe((await findRoute(page, request)).input);
});
