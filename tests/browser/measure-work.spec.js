/** The measuring tools find the reader's jump, and keep what the reader has done. */

import { box, button, chooseFile, tagOf, type } from "./support/editors.js";
import { figure } from "./support/essay.js";
import { film } from "./support/film.js";
import { expect, test } from "./support/fixtures.js";
import { visit } from "./support/pages.js";

test.use({ hurried: true, reducedMotion: "reduce", viewport: { width: 1280, height: 1400 } });

const arc = (t) => Math.max(0, 4.9 * t - 4.9 * t * t);
const table = (heading, seconds, row) =>
  [heading, ...Array.from({ length: 30 * seconds + 1 }, (_, n) => [n / 30, ...row(n / 30)])].join(
    "\n",
  );
/** At 3 m a second, a jump of 0.98 m and then one of 1.96 m. */
const TWO_JUMPS = table("t (s),x (m),y (m)", 4, (t) => [
  3 * t,
  0.8 * arc(t - 0.5) + 1.6 * arc(t - 2.5),
]);

async function tool(page, id = "mystery") {
  const { widget } = await figure(page, id);
  return {
    widget,
    result: widget.locator(".result"),
    message: widget.locator(".result + .message"),
  };
}

test("the flight is found and stated, and the designer gets its run speed", async ({
  page,
  site,
}) => {
  await visit(page, site, "measure.html");
  const { widget, result, message } = await tool(page);
  await expect(result).toContainText("points");
  await chooseFile(widget, "two.csv", TWO_JUMPS);
  await expect(result).toContainText(
    "Your jump is 1.96 m high. It rises for 0.5 s, and is in the air for 1 s. It runs at 3 m a second. 31 points: acceleration −15.68,",
  );
  await expect(message).toContainText("number 2 of 2 flights");

  await type(widget, "To", 2);
  await expect(result).toContainText("0.98 m high");
  await type(widget, "Scale y by", 2);
  await expect(result).toContainText("1.96 units high");
  await type(widget, "Frame rate", 2);
  await expect(result).toContainText("1.96 units high. It rises for 0.25 s");
  await expect(box(widget, "To")).toHaveValue("1");

  await widget.getByRole("combobox", { name: "Fit" }).selectOption("jump");
  await page.goto(await widget.getByRole("link", { name: "Tune it" }).getAttribute("href"));
  await expect(box(page, "Run speed").first()).toHaveValue("12");
});

test("a jump onto a ledge is a good fit", async ({ open }) => {
  const widget = await open(tagOf({ lanes: ["mario"], show: "measure" }));
  await expect(widget.locator(".result")).toContainText("points");
  const height = (t) => Math.max(arc(t - 0.5), t > 1 ? 0.6 : 0);
  await chooseFile(
    widget,
    "ledge.csv",
    table("t,y", 3, (t) => [height(t)]),
  );
  await widget.getByRole("combobox", { name: "Fit" }).selectOption("jump");
  await expect(widget.locator(".result")).toContainText(
    /ends 0.6 units higher.*rise gravity 9.8, fall gravity 9.8,.*\(0(\.\d)?% off\)/,
  );
  await expect(widget.locator(".result b")).toBeEmpty();
});

test("a table and its choices survive a reload, Back and a second tab, and Undo brings them back", async ({
  page,
  site,
  context,
}) => {
  await visit(page, site, "measure.html");
  const { widget, result } = await tool(page);
  await expect(result).toContainText("points");
  await chooseFile(widget, "two.csv", TWO_JUMPS);
  await expect(result).toContainText("1.96 m high");
  await type(widget, "To", 2);
  await widget.getByRole("combobox", { name: "Fit" }).selectOption("jump");
  await widget.getByLabel("Paste a table").fill("t,y and so");
  await expect(result).toContainText(/0.98 m high.*rise gravity/);
  const before = await result.textContent();
  const expectKept = async (page) => {
    const { widget, result } = await tool(page);
    await expect(result).toHaveText(before);
    await expect(box(widget, "To")).toHaveValue("2");
    await expect(widget.getByLabel("Paste a table")).toHaveValue("t,y and so");
  };
  await page.reload();
  await expectKept(page);
  await page.goto(`${site.url}icon.svg`);
  await page.goBack();
  await expectKept(page);
  const other = await context.newPage();
  await other.goto(page.url());
  await expectKept(other);

  await chooseFile(
    (await tool(other)).widget,
    "one.csv",
    table("t,y", 3, (t) => [4 * arc(t - 1)]),
  );
  await page.bringToFront();
  await expect(result).toContainText("4.9 units high");
  await expect(box(widget, "To")).toHaveValue("3");
  await button(widget, "Undo").click();
  await expectKept(page);
  await other.bringToFront();
  await expectKept(other);
  await other.close();

  await button(page.locator("#figure-mystery"), "Reset").click();
  await expect(result).toContainText("This jump is");
  await button(page.locator("#figure-mystery"), "Undo reset").click();
  await expectKept(page);
});

test("a table that storage has no room for is asked for again, and gets its choices back", async ({
  page,
  site,
}) => {
  const large = TWO_JUMPS + `\n# ${"padding ".repeat(1000)}`.repeat(800);
  await visit(page, site, "measure.html");
  const { widget, result } = await tool(page);
  await expect(result).toContainText("points");
  await chooseFile(widget, "large.csv", large);
  await expect(result).toContainText("1.96 m high");
  await type(widget, "To", 2);
  await expect(result).toContainText("0.98 m high");
  await expect(page.locator("#figure-mystery")).toContainText("will be lost when you");
  await page.reload();
  await tool(page);
  await expect(widget).toContainText("Open “large.csv” again");
  await expect(result).toContainText("points");
  await chooseFile(widget, "large.csv", large);
  await expect(result).toContainText("0.98 m high");
});

test("a mystery, its answer and the scales survive a reload", async ({ page, site }) => {
  await visit(page, site, "measure.html");
  const scales = (await figure(page, "earths")).widget;
  await scales.getByLabel("Work out").selectOption("speed");
  await type(scales, "Gravity", 2);
  const answers = await scales.locator(".answers").textContent();
  const { widget, result } = await tool(page);
  await button(widget, "Who was it?").click();
  const [game, before] = [
    await widget.getByText(/^Simulated from/).textContent(),
    await result.textContent(),
  ];
  await page.reload();
  await tool(page);
  await expect(result).toHaveText(before);
  await expect(widget.getByText(game)).toBeVisible();
  await figure(page, "earths");
  await expect(scales.locator(".answers")).toHaveText(answers);
});

/** Two jumps of a red block, 60 and then 120 pixels high. */
function drawTwoJumps(context, frame) {
  const arc = (from) => Math.max(0, 1 - ((frame - from - 12) / 12) ** 2);
  context.fillStyle = "#9cf";
  context.fillRect(0, 0, 480, 320);
  context.fillStyle = "#d22";
  context.fillRect(30 + 5 * frame, 250 - 60 * arc(6) - 120 * arc(42), 20, 20);
}

test("the same jump of a video stays measured as its scale and marks change", async ({
  page,
  site,
}) => {
  await visit(page, site, "measure.html");
  const { widget, result } = await tool(page, "video");
  const screen = widget.getByRole("application");
  await expect(screen.locator("canvas")).toHaveAttribute("data-frame", "0");
  const times = Array.from({ length: 76 }, (_, frame) => frame / 30);
  const clip = await film(page, drawTwoJumps, { width: 480, height: 320, times });
  const buffer = Buffer.from(await clip.evaluate((bytes) => [...bytes]));
  const open = async (name) => {
    await widget.locator("[type=file]").setInputFiles({ name, mimeType: "video/webm", buffer });
    await expect(widget.getByText(name, { exact: true })).toBeVisible();
  };
  const click = async (...point) => {
    await screen.scrollIntoViewIfNeeded();
    const place = await screen.locator("svg").evaluate((svg, point) => {
      const { x, y } = new DOMPoint(...point).matrixTransform(svg.getScreenCTM());
      return [x, y];
    }, point);
    await page.mouse.click(...place);
  };
  const height = async () => Number(/jump is ([\d.]+)/.exec(await result.textContent())?.[1]);
  await open("two.webm");
  await click(40, 260);
  await expect.poll(height).toBeCloseTo(120, -0.6);
  await type(widget, "To", 1.2);
  await expect.poll(height).toBeCloseTo(60, -0.6);
  // These 60 pixels are a jumper's height, or two tiles.
  await click(400, 40);
  await click(400, 100);
  await expect.poll(height).toBeCloseTo(2, 0.8);
  await button(widget, "Jumper").click();
  await screen.press(".");
  await screen.press("ArrowUp");
  await widget.getByLabel("Slow motion?").selectOption("2");
  await expect(box(widget, "To")).toHaveValue("0.6");
  await expect(result).toContainText(/It runs at (9\.9\d?|10(\.[01])?) tiles a second/);
  await expect.poll(height).toBeCloseTo(2, 0.8);

  await button(widget, "Play it as a lane").click();
  await expect(widget.locator(".plots .lane")).toHaveAttribute("points", /\d/);
  await button(widget, "Start over").click();
  await expect(box(widget, "To")).toHaveValue("");
  await expect(widget.locator('.plots .lane[points*=","]')).toHaveCount(0);
});

test("an embed stores nothing", async ({ page, open }) => {
  const widget = await open(tagOf({ lanes: ["mario"], show: "measure scales" }));
  await type(widget, "Film runs at", 2);
  await chooseFile(widget, "two.csv", TWO_JUMPS);
  await expect(widget.locator(".result")).toContainText("Your jump is 1.96 m high");
  await type(widget, "To", 2);
  await expect(widget.locator(".result")).toContainText("Your jump is 0.98 m high");
  expect(await page.evaluate(() => localStorage.length + sessionStorage.length)).toBe(0);
});
