/** In the editors, a press goes where it is aimed, no work is lost, and messages are for the reader. */

import BUILT_IN from "../../www/panels/design/presets.json" with { type: "json" };
import { box, button, chooseFile, drag, sceneOf, tagOf, type } from "./support/editors.js";
import { figure } from "./support/essay.js";
import { centre, expect, PHONE, test } from "./support/fixtures.js";
import { pack } from "./support/pack.js";
import { visit } from "./support/pages.js";
import { workbench } from "./support/workbench.js";

test.use({ hurried: true, reducedMotion: "reduce", viewport: { width: 1280, height: 1200 } });

const STORE = "hold-to-jump.presets";
const KEYS = [0.1, 0.4, 0.7].map((time, index) => ({ time, value: 40 + 30 * index }));
const CURVES = { lanes: [{ model: "curves", params: { fallCurve: KEYS } }], show: "curves" };
const MEASURE = { lanes: ["mario"], show: "measure" };
const HOP = `t,y\n${Array.from({ length: 13 }, (_, n) => `${n / 16},${(n * (12 - n)) / 9}`).join("\n")}`;

const handle = (widget, name) => widget.getByRole("button", { name });
const bench = (page, site, scene) => workbench(page, site, `workbench.html#scene=${pack(scene)}`);

for (const style of ["transform:scale(0.6);transform-origin:0 0", "zoom:1.5"]) {
  test(`a handle follows the pointer under ${style}`, async ({ page, open }) => {
    const tag = tagOf({ lanes: ["designer"], show: "design" });
    const apex = handle(await open(`<div style="width:640px;${style}">${tag}</div>`), "Apex");
    const { x, y } = await centre(apex);
    await page.mouse.move(x + 5, y + 5);
    await page.mouse.down();
    await page.mouse.move(x + 25, y + 25, { steps: 3 });
    const now = await centre(apex);
    expect(Math.hypot(now.x - x - 20, now.y - y - 20)).toBeLessThan(6);
  });
}

test("Tab reaches every key and its slopes, and Delete can be undone", async ({ page, open }) => {
  const widget = await open(tagOf(CURVES));
  await handle(widget, "Key 1").focus();
  const order = [];
  for (let count = 0; count < 6; count++) {
    await page.keyboard.press("Tab");
    order.push(
      (await widget.locator("[data-arrows]:focus").getAttribute("aria-label")).split(",")[0],
    );
  }
  expect(order).toEqual(["Slope out", "Key 2", "Slope in", "Slope out", "Key 3", "Slope in"]);
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("Delete");
  await expect(handle(widget, "Key 2")).toBeFocused();
  await page.keyboard.press("Delete");
  for (const count of [2, 3]) {
    await button(widget, "Undo").click();
    await expect(handle(widget, /^Key/)).toHaveCount(count);
  }
  await expect(button(widget, "Undo")).toBeHidden();
  await type(widget, "Time", 0.2);
  await expect(widget.getByText("use more than the 0.4 s of key 2")).toBeVisible();
});

test("a track's range moves by arrows, and opening or playing can be undone", async ({
  page,
  open,
}) => {
  const widget = await open(tagOf(MEASURE));
  const result = widget.locator(".result");
  await expect(result).toContainText("points");
  await chooseFile(widget, "hop.csv", `${HOP}\nThe end`);
  await expect(widget.getByText("is only words")).toBeVisible();
  await handle(widget, "Start of the range").focus();
  for (const key of ["ArrowRight", "ArrowRight", "ArrowLeft"]) await page.keyboard.press(key);
  await expect(box(widget, "From")).toHaveValue("0.0625");
  await expect(result).toContainText("12 points");

  await button(widget, "New mystery").click();
  await expect(widget.getByText("This took the place of “hop.csv”")).toBeVisible();
  await expect(widget.getByText("is only words")).toBeHidden();
  await button(widget, "Undo").click();
  await expect(result).toContainText("12 points");

  await button(widget, "Play it as a lane").click();
  await expect(widget.getByLabel("Code", { exact: true })).toBeVisible();
  await button(widget, "Undo").click();
  await expect(widget.getByLabel("Code", { exact: true })).toBeHidden();
});

test("Start from keeps what it doesn't fit, and a low Height just works", async ({
  page,
  site,
}) => {
  const mine = { coyoteFrames: 9, bufferFrames: 7, airJumps: 2 };
  const lanes = [{ model: "designer", params: { ...mine, hangTime: 0.4 } }];
  const { widget, scene } = await bench(page, site, { lanes, show: "design" });
  const params = async () => (await scene()).lanes[0].params;
  const start = async () => {
    await widget.getByLabel("Start from").selectOption("mario");
    await expect.poll(params).toMatchObject({ ...mine, release: "gravity" });
  };
  await start();
  expect((await params()).hangTime).not.toBe(0.4);
  await button(widget, "Undo").click();
  await expect.poll(async () => (await scene()).lanes).toEqual(lanes);
  await expect(widget.getByLabel("Start from")).toHaveValue("");

  await start();
  await type(widget, "Height", 1);
  await expect(widget.getByText("min height came down")).toBeVisible();
  await button(widget, "Undo").click();
  await expect.poll(async () => (await params()).minHeight).toBeGreaterThan(1);
  await type(widget, "Height", 1);
  await box(widget, "Time to apex").fill("0.4");
  await box(widget, "Time to apex").press("ArrowUp");
  await expect.poll(params).toMatchObject({ height: 1, timeToApex: 0.41 });
  await type(widget, "Height", "");
  await expect(widget.getByText("Height needs a number")).toBeVisible();
});

test("the export follows the lane last edited, and keeps the reader's tile size", async ({
  page,
  open,
}) => {
  const widget = await open(tagOf({ lanes: ["designer", "curves"], show: "design curves export" }));
  const code = widget.getByLabel("Code", { exact: true });
  await type(widget, "Gravity", 61);
  await expect(code).toHaveValue(/rise_curve/);
  await drag(page, handle(widget, "Apex"), 10, 10);
  await expect(code).toHaveValue(/time_to_apex/);
  await widget.getByLabel("Engine").selectOption("unity");
  await expect(box(widget, "Tile size")).toHaveValue("1");
  await type(widget, "Tile size", 24);
  await widget.getByLabel("Engine").selectOption("godot");
  await expect(box(widget, "Tile size")).toHaveValue("24");
});

test("loading, saving over and deleting a preset can each be undone", async ({ page, open }) => {
  const widget = await open(tagOf(CURVES));
  const stored = () =>
    page.evaluate(() => JSON.parse(localStorage.getItem("hold-to-jump.preset.Mine"))?.params);
  const dialog = widget.getByRole("dialog");
  await button(widget, "Save or share").click();
  await dialog.getByLabel("Name").fill("Mine");
  await button(dialog, "Save").click();
  await button(dialog, "Close").click();
  const first = await stored();

  await widget.getByLabel("Preset", { exact: true }).selectOption("Floaty");
  await button(widget, "Save or share").click();
  await dialog.getByLabel("Name").fill("Mine");
  for (const name of ["Save", "Delete"]) {
    await button(dialog, name).click();
    expect(await stored()).not.toEqual(first);
    await button(dialog, "Undo").click();
    expect(await stored()).toEqual(first);
  }
  await button(dialog, "Close").click();
  await button(widget, "Undo").click();
  await expect(handle(widget, /^Key/)).toHaveCount(3);
});

const KEPT = JSON.stringify({ name: "Kept}", params: { fallCurve: KEYS } });
const ownPresets = async (widget) => {
  const options = widget.getByLabel("Preset", { exact: true }).locator("option:enabled");
  await options.first().waitFor({ state: "attached" });
  return (await options.allTextContents())
    .slice(1)
    .filter((name) => !Object.hasOwn(BUILT_IN, name));
};

for (const [state, text, kept] of [
  ["cut short", `{"version":1,"presets":[${KEPT},${KEPT.slice(0, 80)}`, []],
  ["with a null", `{"version":1,"presets":[null,${KEPT}]}`, ["Kept}"]],
  ["of a later version", `{"version":2,"presets":[${KEPT}]}`, []],
  ["that are not JSON", "oops", []],
]) {
  test(`presets ${state} are left as they are, and saving goes on`, async ({ page, open }) => {
    await page.addInitScript(([key, text]) => localStorage.setItem(key, text), [STORE, text]);
    const widget = await open(tagOf(CURVES));
    await button(widget, "Save or share").click();
    await expect(widget.getByText("Their text is left as it is")).toBeVisible();
    await widget.getByLabel("Name").fill("New");
    await button(widget, "Save").click();
    expect(await ownPresets(widget)).toEqual([...kept, "New"]);
    expect(await page.evaluate((key) => localStorage.getItem(key), STORE)).toBe(text);
  });
}

test("the first release's presets open whole, and can be saved over and deleted", async ({
  page,
  open,
}) => {
  const presets = ["One", "__proto__", "Three"].map((name, index) => ({
    name,
    params: { fallCurve: KEYS.slice(index) },
  }));
  const text = JSON.stringify({ version: 1, presets });
  await page.addInitScript(([key, text]) => localStorage.setItem(key, text), [STORE, text]);
  const widget = await open(tagOf(CURVES));
  const load = async (name) => {
    await widget.getByLabel("Preset", { exact: true }).selectOption(name);
    return (await sceneOf(widget)).lanes[0].params;
  };
  for (const { name, params } of presets) expect(await load(name)).toMatchObject(params);
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual([STORE]);

  await button(widget, "Save or share").click();
  await button(widget, "Delete").click();
  await widget.getByLabel("Name").fill("One");
  await button(widget, "Save").click();
  await page.reload();
  expect(await ownPresets(widget)).toEqual(["One", "__proto__"]);
  expect(await load("One")).toMatchObject(presets[2].params);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  for (const [name, id, label, last] of [
    ["design.html", "design", "Numbers, gaps and games", "Open your level"],
    ["design.html", "design-level", "Clear a gap, or open your level", "Open your level…"],
    ["curves.html", "curves", "Keys, presets and files", "Open Unity or Godot curves"],
  ]) {
    test(`the ${id} figure's form opens on request, with room for it`, async ({ page, site }) => {
      await visit(page, site, name);
      const { widget } = await figure(page, id);
      const [toggle, lastButton] = [handle(widget, label), handle(widget, last)];
      await expect(toggle).toHaveAttribute("aria-expanded", "false");
      await expect(lastButton).toBeHidden();
      await toggle.tap();
      await expect(widget.getByRole("spinbutton").first()).toBeInViewport();
      await expect(lastButton).toBeVisible();
      const spill = await widget
        .locator(".frame")
        .evaluate((it) => it.scrollHeight - it.clientHeight);
      expect(spill).toBe(0);
      await toggle.tap();
      await expect(lastButton).toBeHidden();
      // A wider screen has room for all of it.
      await page.setViewportSize({ width: 640, height: 360 });
      await expect(lastButton).toBeVisible();
      await expect(toggle).toBeHidden();
    });
  }

  test("with no level yet, the way to open one is not folded", async ({ open }) => {
    const widget = await open(tagOf({ lanes: ["designer"], show: "reach", controls: "jump" }));
    await expect(handle(widget, /^Open your level/)).toBeVisible();
  });

  test("a swipe on a board, or on a handle that goes sideways, only scrolls", async ({
    page,
    open,
  }) => {
    const tag = tagOf({ lanes: ["designer", "curves"], show: "design curves measure" });
    const widget = await open(`${tag}<div style="height:200vh"></div>`);
    await expect(widget.locator(".result")).toContainText("points");
    const client = await page.context().newCDPSession(page);
    const places = () =>
      widget.locator(".handle").evaluateAll((all) => all.map((h) => h.ariaLabel + h.ariaPressed));
    const before = await places();
    for (const [name, aside] of [
      ["Apex", 24],
      ["Landing", 0],
      ["Key 2", 24],
      ["End of the range", 0],
      ["Start of the range", 80],
    ]) {
      await handle(widget, name).evaluate((element) => element.scrollIntoView({ block: "center" }));
      const [{ x, y }, top] = [
        await centre(handle(widget, name)),
        await page.evaluate(() => scrollY),
      ];
      for (const step of [0, 1, 2, 3, 4, 5, 6, 6]) {
        const touchPoints = [{ x: x + aside + step, y: y - 12 * step, radiusX: 12, radiusY: 12 }];
        const type = step ? "touchMove" : "touchStart";
        await client.send("Input.dispatchTouchEvent", { type, touchPoints });
      }
      await client.send("Input.dispatchTouchEvent", { type: "touchCancel", touchPoints: [] });
      await expect.poll(() => page.evaluate(() => scrollY), name).toBeGreaterThan(top);
      expect(await places(), name).toEqual(before);
    }
  });
});
