/** No work is lost, and what leaves is what was on screen. */

import { built } from "./support/built.js";
import { expect, holdBack, landing, PHONE, test, traces } from "./support/fixtures.js";
import { unpack } from "./support/pack.js";
import { benchWith, workbench } from "./support/workbench.js";

const sceneIn = (text) => unpack(text.match(/scene="?([\w-]+)/)[1]);
const csvRows = async (bench) =>
  String(await bench.download(() => bench.press("CSV")))
    .trim()
    .split("\r\n").length - 1;
const jumpByHand = (page, bench) =>
  landing(bench.widget, async () => {
    await bench.widget.locator("canvas[data-panel=lanes]").focus();
    await page.keyboard.press("Space");
  });

test("a jump by hand is in the link, the file, each snippet and the picture", async ({
  page,
  site,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.emulateMedia({ reducedMotion: "reduce" });
  const bench = await benchWith(page, site, { lanes: ["mario"], input: "60:J" });
  const [{ apex }] = await jumpByHand(page, bench);
  const saved = await bench.saved();
  expect(saved.input).not.toBe("60:J");
  await bench.press("Copy link");
  await expect(page.getByText("Link copied.")).toBeVisible();
  expect(sceneIn(await page.evaluate(() => navigator.clipboard.readText()))).toEqual(saved);
  for (const form of ["Script", "Iframe", "Image"]) {
    expect(sceneIn(await bench.snippet(form))).toEqual(saved);
  }
  await bench.askFor("svg");
  expect(String(await bench.picture())).toContain(`>${apex} px high`);
});

test("where the clipboard is denied, the link is shown", async ({ page, site }) => {
  site.headers = () => ({ "permissions-policy": "clipboard-write=()" });
  const bench = await benchWith(page, site, { lanes: ["mario"] });
  await bench.widget.getByRole("slider", { name: "Hold length" }).fill("7");
  await bench.press("Copy link");
  const link = await page.locator("#notice").getByLabel("Link").inputValue();
  expect(sceneIn(link).input).toMatch(/^7:J/);
});

test("CSV holds the whole jump during a replay", async ({ page, site }) => {
  const bench = await benchWith(page, site, { lanes: ["mario"], show: "playback", input: "60:J" });
  await expect(bench.widget.locator("p[role=status]")).toContainText("px high");
  const whole = await csvRows(bench);
  await bench.widget.getByRole("button", { name: /slow/i }).click();
  await bench.press("Play", bench.widget);
  expect(await csvRows(bench)).toBe(whole);
});

for (const button of ["Play", "Step back"]) {
  test(`a recording survives ${button}`, async ({ page, site }) => {
    const bench = await benchWith(page, site, { lanes: ["mario"], show: "playback" });
    await bench.press("Record");
    const [{ apex }] = await jumpByHand(page, bench);
    await bench.widget.getByRole("button", { name: button }).click();
    await bench.press("Stop recording");
    expect((await bench.scene()).input).toMatch(/^\d+:J/);
    await page.reload();
    await expect(bench.widget.locator("p[role=status]")).toContainText(`${apex} px high`);
    expect(await traces(bench.widget)).toHaveLength(1);
  });
}

test("the limit is on the scene, and not on the spaces in its file", async ({ page, site }) => {
  const scene = { version: 1, lanes: [{ model: "sonic" }], show: [] };
  const padded = (spaces) =>
    Buffer.from(JSON.stringify(scene).replace(",", `,${" ".repeat(spaces)}`));
  const bench = await workbench(page, site);
  await bench.openFile(padded(20_000_000));
  await expect(bench.alert).toHaveText(
    "mine.json was not opened. It is too large. The limit is 64 KB.",
  );
  await bench.openFile(padded(600_000));
  await expect(bench.titles).toHaveText(["Sonic"]);
});

test("a held key writes the address sparingly, and it ends up current", async ({
  page,
  site,
  clock,
}) => {
  await page.addInitScript(() => {
    const replace = history.replaceState.bind(history);
    Object.assign(window, { writes: 0, refusing: false });
    history.replaceState = (...parts) => {
      window.writes++;
      if (window.refusing) throw new DOMException("Too many.", "SecurityError");
      replace(...parts);
    };
  });
  const bench = await benchWith(page, site, { lanes: ["sonic"] });
  const slider = (await bench.card(0)).getByRole("slider", { name: "launch" });
  const inAddress = async () => String((await bench.scene()).lanes[0].params?.launch);
  await slider.focus();
  await clock.stop();
  // Two seconds of a key's repeats.
  for (let repeat = 0; repeat < 50; repeat++) {
    await page.keyboard.down("ArrowRight");
    await clock.pass(40);
  }
  await page.keyboard.up("ArrowRight");
  expect(await inAddress()).toBe(await slider.inputValue());
  expect(await page.evaluate(() => window.writes)).toBeLessThan(5 + 2000 / 500);

  await page.evaluate(() => Object.assign(window, { refusing: true }));
  await slider.fill("3");
  await clock.pass(600);
  await page.evaluate(() => Object.assign(window, { refusing: false }));
  await clock.pass(600);
  expect(await inAddress()).toBe("3");
});

test("an editor's panels come and go with its game, and Undo restores them", async ({
  page,
  site,
}) => {
  const bench = await benchWith(page, site, {
    lanes: ["designer", "mario"],
    show: "height design export",
  });
  const show = async () => (await bench.scene()).show;
  const before = await bench.scene();
  await page.getByRole("button", { name: "Remove:" }).first().click();
  expect(await show()).toEqual(["height"]);
  await expect(page.locator("#notice")).toContainText("Designer and Code export");
  await bench.press("Put it back");
  expect(await bench.scene()).toEqual(before);

  const game = (await bench.card(0)).getByLabel("Game");
  await game.selectOption("curves");
  expect(await show()).toEqual(["height", "export", "curves"]);
  await game.selectOption("sonic");
  expect(await show()).toEqual(["height"]);
});

test("Clear empties a bad script, which can be put back", async ({ page, site }) => {
  const bench = await workbench(page, site);
  const script = page.getByLabel("Script", { exact: true }).first();
  await script.fill("4:R 3X");
  await bench.press("Clear");
  await expect(script).toHaveValue("");
  await expect(script).toHaveAttribute("aria-invalid", "false");
  await bench.press("Put it back");
  await expect(script).toHaveValue("4:R 3X");
});

test("Ctrl+Z undoes typing where there is some, and otherwise the scene", async ({
  page,
  site,
}) => {
  const bench = await workbench(page, site);
  await bench.press("Remove: Mega Man");
  const card = await bench.card(1);
  for (const box of [card.getByLabel("Name"), card.getByRole("spinbutton", { name: "launch" })]) {
    const before = await box.inputValue();
    await box.press("End");
    await box.press("7");
    await box.press("Control+z");
    await expect(box).toHaveValue(before);
    await expect(bench.titles).toHaveText(["Mario", "Sonic"]);
  }
  const number = card.getByRole("spinbutton", { name: "launch" });
  await number.fill("8");
  await number.press("Enter");
  await number.press("Control+z");
  await expect(number).toHaveValue("6.5");
});

test("a number box steps as its slider does, and refusals use the words on screen", async ({
  page,
  site,
}) => {
  const bench = await benchWith(page, site, { lanes: ["mario"] });
  const card = await bench.card(0);
  const number = card.getByRole("spinbutton", { name: "stand launch" });
  const step = Number(
    await card.getByRole("slider", { name: "stand launch" }).getAttribute("step"),
  );
  await number.press("ArrowUp");
  expect(step).toBeLessThan(1);
  await expect(number).toHaveValue(String(4 + step));
  await page.getByLabel("Gap, in bodies").press("ArrowUp");
  await expect(page.getByLabel("Gap, in bodies")).toHaveValue("1.75");
  await number.fill("900");
  await number.press("Enter");
  await expect(bench.alert).toContainText("Stand launch: 900 is not accepted");
});

for (const viewport of [PHONE.viewport, { width: 640, height: 360 }, { width: 915, height: 412 }]) {
  test.describe(`on a phone of ${viewport.width} × ${viewport.height}`, () => {
    test.use({ ...PHONE, viewport });

    test("a refusal does not cover the button that is being pressed", async ({ page, site }) => {
      const bench = await workbench(page, site);
      const script = page.getByLabel("Script", { exact: true }).first();
      await script.fill("3X");
      await bench.press("Clear");
      await expect(script).toHaveValue("");
    });

    test("the stage is in sight while any setting is changed", async ({ page, site, clock }) => {
      const bench = await workbench(page, site);
      const stage = bench.widget.locator("canvas[data-panel=lanes]");
      const slider = (await bench.card(2)).getByRole("slider").last();
      const layout = page.locator("label", { hasText: "Layout" }).locator("select");
      for (const setting of [slider, layout, page.getByLabel("Game picker")]) {
        await setting.scrollIntoViewIfNeeded();
        await expect(setting).toBeInViewport();
        await expect(stage).toBeInViewport({ ratio: 0.99 });
      }
      // A tool has no height until it has loaded, however long that takes.
      const letIn = await holdBack(page, built("measure.js"));
      await page.getByLabel("Measuring tool").check();
      await clock.pass(800);
      letIn();
      await expect(stage).not.toBeInViewport();
      await layout.selectOption("overlay");
      await expect(stage).toBeInViewport({ ratio: 0.99 });
      await bench.press("Hide settings");
      await expect(layout).toBeHidden();
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(viewport.width);
    });
  });
}
