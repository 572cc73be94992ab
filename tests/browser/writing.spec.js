/** The `javascript` model, through the functions, a figure and the playground. */

import { expect, landing, simulate, statusOf, test } from "./support/fixtures.js";
import { pack } from "./support/pack.js";
import { addressOf, playground, STROLL } from "./support/playground.js";

const model = "javascript";
const RUNNER = `let speed = 0; // <b>é</b>
function frame(me, keys) {
  me.x += 2 * (keys.right - keys.left);
  if (me.onGround) speed = keys.jumpPressed ? 6 : 0;
  me.y += speed -= 0.5;
}`;
const ENDLESS = "function frame(me, keys) {\n  while (keys.jump) {}\n}";
const GAP = ["..........G", "..........G", ".S........G", "####..#####"];

const figure = (scene) => `<hold-to-jump scene='${JSON.stringify(scene)}'></hold-to-jump>`;
const call = (page, name, request) =>
  page.evaluate(
    async ([name, request]) => {
      const api = await import("./hold-to-jump.js");
      return api[name](request).catch((error) => ({ ...error, message: error.message }));
    },
    [name, request],
  );
const tap = (widget) => landing(widget, () => widget.locator("canvas").first().click());

test.use({ hurried: true });

test("code plays, finds a route, and is refused or stopped by line", async ({ page, open }) => {
  await open(figure({ lanes: [model] }));
  expect((await simulate(page, { model, input: "1:J 59:-" })).apex).toBeCloseTo(76, 9);
  const request = { model, code: RUNNER, level: GAP };
  const { input } = await call(page, "findRoute", request);
  expect((await simulate(page, { ...request, input })).finished).toBe(true);
  expect(await call(page, "findRoute", { model, level: GAP })).toBeNull();

  const atLine2 = { line: 2, field: "code", message: expect.stringContaining("line 2") };
  for (const code of [ENDLESS, "\nclass Hero {}"]) {
    expect(await call(page, "simulate", { model, code, input: "1:J" })).toMatchObject(atLine2);
    expect(await call(page, "findRoute", { model, code, level: GAP })).toMatchObject(atLine2);
  }
  const misplaced = await call(page, "simulate", { model: "mario", code: RUNNER, input: "1:J" });
  expect(misplaced).toMatchObject({ field: "code", kind: "conflict" });
});

test("a lane shows its code as text, and jumps beside Mario", async ({ open }) => {
  const lanes = [{ model, code: RUNNER }, "mario"];
  const widget = await open(figure({ lanes, show: ["height", "code"], ghosts: [1] }));
  await expect(widget.locator(".listing code").first()).toHaveText("let speed = 0; // <b>é</b>");
  expect((await tap(widget))[0].apex).toBe(33);
  await widget.locator("[data-panel=height]").click({ position: { x: 120, y: 80 } });
  const lit = widget.locator(".listing").first().locator("[aria-current=true]");
  await expect(lit).toHaveText([/me\.x/, /me\.y/]);
  await expect(lit.first()).toHaveAttribute("data-note", "me.x 0");
});

test("a lane that is stopped names its line, and the others play on", async ({ open }) => {
  const widget = await open(figure({ lanes: [{ model, code: ENDLESS }, "mario"] }));
  expect((await tap(widget))[1].apex).toBeGreaterThan(20);
  expect((await statusOf(widget)).summary).toContain("JavaScript stopped at line 2");
  await expect(widget.locator(".stoppage")).toContainText("line 2. This takes more than 100,000");
});

test("a jump that never comes down is stopped in the end", async ({ open }) => {
  const code = "function frame(me, keys) {\n  if (keys.jumpPressed) me.y += 20;\n}";
  const widget = await open(figure({ lanes: [{ model, code }] }));
  await widget.focus();
  await widget.locator("canvas").first().click();
  await expect(widget.locator("p[role=status]")).toContainText("never comes down", {
    timeout: 30_000,
  });
});

test("a link's code is the playground's hero, and survives a reload", async ({ page, site }) => {
  const game = await playground(
    page,
    site,
    addressOf(STROLL, { lanes: [{ model, code: RUNNER }] }),
  );
  await game.stroll();
  await game.reload();
  expect((await game.scene()).lanes[0]).toEqual({ model, code: RUNNER });
});

test("the playground opens a shared run whose code stops", async ({ page, site }) => {
  const scene = { lanes: [{ model, code: ENDLESS }], input: "5:J" };
  const game = await playground(page, site, addressOf(STROLL, scene));
  await expect(game.card).toContainText("A shared run: JavaScript");
});

test("an embed says what a lane's code can reach", async ({ page, site }) => {
  const scene = { version: 2, level: GAP, lanes: [{ model, code: RUNNER }], show: ["reach"] };
  await page.goto(`${site.url}embed.html#scene=${pack(scene)}`);
  await expect(page.locator(".result b")).toHaveText(/2 platforms/);
  await expect(page.locator(".result b")).not.toHaveText(/1 of 2/);
});
