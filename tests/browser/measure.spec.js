import { drag } from "./support/editors.js";
import { apexes, figure } from "./support/essay.js";
import { centre, expect, landing, test } from "./support/fixtures.js";
import { visit } from "./support/pages.js";
import { workbench } from "./support/workbench.js";

test.use({ hurried: true, reducedMotion: "reduce", viewport: { width: 1280, height: 1200 } });

const table = (heading, count, row) =>
  [heading, ...Array.from({ length: count }, (_, n) => row(n))].join("\r\n");
const THROW = table("t;x;y", 21, (n) =>
  [n / 25, n, (4 * n) / 25 - 4.9 * (n / 25) ** 2].join(";").replaceAll(".", ","),
);

const fitTrack = (page, text, range) =>
  page.evaluate(
    async ([text, range]) =>
      (await import("./hold-to-jump.js")).fitTrack(new TextEncoder().encode(text), range),
    [text, range],
  );

test("fitTrack fits a range, refuses by name, and costs an embed nothing until used", async ({
  page,
  site,
  open,
}) => {
  await open("<hold-to-jump></hold-to-jump>");
  expect(site.requests.filter((name) => /-(track|measure|design)/.test(name))).toEqual([]);
  const fit = { acceleration: expect.closeTo(-9.8, 6), rms: expect.closeTo(0, 6), notes: [] };
  expect(await fitTrack(page, THROW)).toEqual({ rows: 21, ...fit });
  expect(await fitTrack(page, THROW, { from: 0.12, to: 0.4 })).toEqual({ rows: 8, ...fit });
  expect(site.requests.filter((name) => /-(measure|design)/.test(name))).toEqual([]);
  await expect(fitTrack(page, THROW, { from: 0.78 })).rejects.toThrow(/needs three points/);
  await expect(fitTrack(page, THROW, { from: "start" })).rejects.toThrow(/range: expected/);
  await expect(fitTrack(page, "t,x\n0,1\n1,2\n2,3")).rejects.toThrow(/no y column/);
});

test("100,000 rows are read whole, and more than 200,000 refused", async ({ page, open }) => {
  await open("<hold-to-jump></hold-to-jump>");
  const rows = (count) => table("t,y", count, (n) => `${n / 1000},${-((n / 1000) ** 2)}`);
  expect(await fitTrack(page, rows(100_000))).toMatchObject({
    rows: 100_000,
    acceleration: expect.closeTo(-2, 6),
  });
  await expect(fitTrack(page, rows(200_001))).rejects.toThrow(/limit is 200,000/);
});

test("the five rules, the game and a person jump as the chapter says", async ({ page, site }) => {
  await visit(page, site, "measure.html");
  expect(apexes(await (await figure(page, "falcon")).hold(9))).toEqual([0.5, 4.9, 37.3]);
  const five = await figure(page, "falcon-rules");
  await five.slider("launch").fill("12");
  await five.play();
  await expect(five.said).toContainText(/Five rules: 4.2 m high.*on target/);

  const pair = await (await figure(page, "falcon-running")).hold(9);
  expect(pair.map(({ frames }) => frames[20].vx)).toEqual([
    expect.closeTo(1.218, 2),
    expect.closeTo(2.552, 2),
  ]);

  const [{ frames }] = await (await figure(page, "falcon-double")).play();
  expect([frames[0].vx > 2.3, frames[3].vx]).toEqual([true, expect.closeTo(1.218, 4)]);
  expect(frames.filter(({ rule }) => rule.includes("burst"))).toHaveLength(4);
  expect(frames.some(({ rule }) => rule === "air jump")).toBe(true);
  for (const words of [
    "peak at 4.875 m and land after 0.931",
    "1.92 squares in 4 frames",
    "6.956.85",
    "40.5unexplained",
  ]) {
    await expect(page.locator("#measure")).toContainText(words);
  }
});

test("assuming two scales gives the third", async ({ page, site }) => {
  await visit(page, site, "measure.html");
  const { widget } = await figure(page, "earths");
  const answers = widget.locator(".answers li");
  await widget.getByRole("spinbutton", { name: "height" }).fill("1.9");
  await page.keyboard.press("Enter");
  // Mario: 0.125 px a frame squared, at 32 px to 1.9 m.
  await expect(answers).toContainText(["person1 Earths", "Mario2.7 Earths"]);
  await widget.getByLabel("Work out").selectOption("height");
  await expect(answers).toContainText(["person1.9 m tall", "Mario0.7 m tall"]);
  await widget.getByLabel("Work out").selectOption("speed");
  await expect(answers).toContainText(["person1 ×", "Mario1.65 ×"]);
});

test("the mystery jump is labelled as simulated, and can be fitted, named and played", async ({
  page,
  site,
}) => {
  // A fixed sequence films the same game, with the same noise, every time.
  await page.addInitScript(() => {
    let seed = 11;
    Math.random = () => {
      seed = (seed * 48271) % 2147483647;
      return seed / 2147483647;
    };
  });
  await visit(page, site, "measure.html");
  const { widget, press, play } = await figure(page, "mystery");
  const result = widget.locator(".result");
  await expect(widget.getByText(/^Simulated/)).toBeVisible();
  await expect(result).toContainText(/^This jump is [\d.]+ tiles high.*only a rough likeness/);
  const { x, y } = await centre(widget.getByRole("button", { name: "End of the range" }));
  const rows = async () => Number(/(\d+) points/.exec(await result.textContent())?.[1]);
  const all = await rows();
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x - 70, y, { steps: 3 });
  await page.mouse.up();
  await expect.poll(rows).toBeLessThan(all);

  // The chapter leaves the range on the fall alone.
  await drag(
    page,
    widget.getByRole("button", { name: "Start of the range" }),
    0.55 * (await widget.locator(".board").first().boundingBox()).width,
    0,
  );
  await expect.poll(rows).toBeLessThan(all / 2);
  await press("Play it as a lane");
  await expect(result).toContainText("Most alike");
  await expect.poll(rows).toBeGreaterThan(0.75 * all);
  await press("Who was it?");
  const game = (await widget.getByText(/^Simulated from/).textContent()).split("model of ")[1];
  await expect(result).toContainText(`Most alike in shape: ${game} (`);
  expect((await play())[0].apex).not.toBe(4);
  await expect(widget.locator(".lane").first()).toHaveAttribute("points", /\d/);
});

test("a game's memory log becomes a lane, ready to export", async ({ page, site }) => {
  const bench = await workbench(page, site);
  await bench.press("Measure");
  const { widget } = bench;
  const [result, message] = [
    widget.locator(".result"),
    widget.locator("[part=measure] .result + .message"),
  ];
  await expect(result).toContainText("points");
  // Pixels, growing downward: up 64 in 32 frames, and down in 16.
  const log = table(
    "",
    49,
    (n) => `${900 + n} ${176 - 64 + 64 * ((n - 32) / (n < 32 ? 32 : 16)) ** 2}`,
  );
  const choose = (name, text) =>
    widget
      .locator("[type=file]")
      .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
  await choose("log.txt", log);
  await expect(message).toContainText(/60 a second.*flip it/);
  await widget.getByLabel("Flip y").check();
  await widget.getByLabel("Scale y by").fill("0.0625");
  await page.keyboard.press("Enter");
  await bench.press("Play it as a lane");
  await expect(result).toContainText(/rise gravity 28.1\d, fall gravity 112.5/);
  const [jump] = await landing(widget, () => bench.press("Play"));
  // The log lands exactly on its 48th frame, so a fit may tip either way.
  expect(jump.apex).toBeCloseTo(4, 2);
  expect([47, 48]).toContain(jump.airFrames);
  await expect(widget.getByLabel("Code", { exact: true })).toHaveValue(
    /var fall_multiplier := (4\.0|3\.99)/,
  );

  await choose("jump.trk", '<?xml version="1.0"?><object/>');
  await expect(message).toContainText("Export");
  await expect(result).toContainText("rise gravity");

  await widget.getByLabel("Paste a table").evaluate(
    (box, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      box.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    },
    THROW.replace(";y", ";up"),
  );
  await expect(message).toContainText("No y column was found among: t, x, up");
  await widget.getByRole("combobox", { name: "Fit" }).selectOption("parabola");
  await widget.getByRole("combobox", { name: "Height" }).selectOption("up");
  await expect(result).toContainText("21 points: acceleration −9.8, launch speed 4,");

  await widget.locator(".plots").evaluate(
    (zone, text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], "dropped.csv"));
      zone.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, composed: true }));
    },
    THROW.replace("0,08;2;", "0,08;2;oops"),
  );
  await expect(message).toContainText(/Row 4, y: "oops/);
});
