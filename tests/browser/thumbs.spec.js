/** Two thumbs play everything. Time passes only when a test says so. */

import { manualDisplay } from "./support/display.js";
import { centre, expect, PHONE, settled, test, traces } from "./support/fixtures.js";
import { addressOf, playground, STROLL } from "./support/playground.js";
import { twoThumbs } from "./support/thumbs.js";

test.use({ ...PHONE, reducedMotion: "reduce" });

const UPRIGHT = { width: 360, height: 640 };
const SIDEWAYS = { width: 640, height: 360 };
const PHONES = [UPRIGHT, SIDEWAYS, { width: 320, height: 500 }, { width: 844, height: 390 }];
const nameOf = ({ width, height }) => `${width} by ${height}`;
const scrolled = (page) => page.evaluate(() => scrollY);
const post = (scene) =>
  `<hold-to-jump scene='${JSON.stringify(scene)}'></hold-to-jump><div style="height: 300vh"></div>`;

/** The frames of running before each of the six full jumps that cross the rooftops. */
const RUN_UPS = [45, 52, 39, 57, 32, 76];

/** How the right thumb begins to run, presses Jump, and lets it go. */
const STYLES = {
  "rocking from Run onto Jump": {
    run: (thumb) => thumb.press("B"),
    jump: (thumb) => thumb.slideTo("J"),
    release: (thumb) => thumb.slideTo("B"),
  },
  "with Run switched on": {
    run: (thumb) => thumb.press("B").then(thumb.lift),
    jump: (thumb) => thumb.press("J"),
    release: (thumb) => thumb.lift(),
  },
};

for (const viewport of [UPRIGHT, SIDEWAYS]) {
  for (const [style, { run, jump, release }] of Object.entries(STYLES)) {
    test(`at ${nameOf(viewport)}, Mario finishes Rooftops ${style}`, async ({ page, site }) => {
      await page.setViewportSize(viewport);
      const display = await manualDisplay(page);
      const game = await playground(page, site, addressOf("rooftops"));
      const { left, right, wait } = twoThumbs(display, game.widget);
      await run(right);
      await left.press("R");
      for (const frames of RUN_UPS) {
        await wait(frames);
        await jump(right);
        await wait(32);
        await release(right);
      }
      await wait(60);
      await expect(game.card).toContainText("You made it!");
      expect(await game.lanes()).toContain("mario");
    });
  }

  test(`at ${nameOf(viewport)}, two thumbs break Mega Man's targets`, async ({ page, open }) => {
    await page.setViewportSize(viewport);
    const display = await manualDisplay(page);
    const widget = await open(post({ activity: "targets", controls: "jump" }));
    const { left, right, wait } = twoThumbs(display, widget);
    const words = widget.locator(".challenge p");
    await left.press("B");
    for (const hold of Array(7).fill([25, 7]).flat()) {
      await wait(35);
      if ((await words.textContent()).includes("You won")) break;
      await right.press("J");
      await wait(hold);
      await right.lift();
    }
    await expect(words).toContainText("You won as Mega Man!");
  });
}

test.describe("in a page that scrolls", () => {
  const start = async (page, open, scene) => {
    const display = await manualDisplay(page);
    const widget = await open(post({ controls: "jump", show: [], ...scene }));
    return { widget, ...twoThumbs(display, widget) };
  };
  const LEVEL = { lanes: ["mario"], level: "tour" };

  test("a tap on Run switches it on and off, and a hold does not", async ({ page, open }) => {
    const { left, right, wait, lit } = await start(page, open, LEVEL);
    await left.press("R");
    for (const [frames, after] of [
      [4, "RB"],
      [4, "R"],
      [40, "R"],
    ]) {
      await right.press("B");
      await wait(frames);
      await right.lift();
      await wait(2);
      expect(await lit()).toBe(after);
    }
  });

  test("a thumb moves to the button that it slides onto", async ({ page, open }) => {
    const { left, wait, lit } = await start(page, open, LEVEL);
    await left.press("R");
    for (const letter of "LRD") {
      await left.slideTo(letter);
      await wait(2);
      expect(await lit()).toBe(letter);
    }
  });

  for (const [name, scene, letter] of [
    ["a challenge", { activity: "barrels" }, "J"],
    ["a level", LEVEL, "J"],
    ["a level", LEVEL, "R"],
  ]) {
    test(`in ${name}, a thumb that slips off ${letter} keeps its press`, async ({ page, open }) => {
      const { right, wait, lit } = await start(page, open, scene);
      await right.press("J");
      await wait(3);
      await right.lift();
      await wait(5);
      await right.press(letter);
      await right.slip(40);
      await wait(2);
      expect([await lit(), await scrolled(page)]).toEqual([letter, 0]);
    });

    test(`before ${name} has begun, a swipe from ${letter} scrolls`, async ({ page, open }) => {
      const { widget, right, lit } = await start(page, open, scene);
      await right.press(letter);
      await right.slip(60);
      await expect.poll(() => scrolled(page)).toBeGreaterThan(0);
      expect([await lit(), await traces(widget)]).toEqual(["", []]);
    });
  }

  test("a reader who swipes twice gets out of a run", async ({ page, open }) => {
    const { right, wait } = await start(page, open, LEVEL);
    for (const pixels of [0, 150, 150]) {
      expect(await scrolled(page)).toBe(0);
      await right.press("J");
      await right.slip(pixels);
      await wait(3);
      await right.lift();
    }
    await expect.poll(() => scrolled(page)).toBeGreaterThan(0);
  });
});

test("in the playground, even a first press is kept when it slips", async ({ page, site }) => {
  const display = await manualDisplay(page);
  const { left, lit } = twoThumbs(display, (await playground(page, site)).widget);
  await left.press("R");
  await left.slip(40);
  expect(await lit()).toBe("R");
});

for (const viewport of PHONES) {
  test.describe(`at ${nameOf(viewport)}`, () => {
    test.use({ viewport });

    test("the playground's pad is at its corners, and the result card is whole", async ({
      page,
      site,
    }) => {
      const display = await manualDisplay(page);
      const game = await playground(page, site, addressOf(STROLL));
      const across = async (name) => (await centre(game.button(name))).x / viewport.width;
      expect(await across("Right")).toBeLessThan(1 / 3);
      expect(await across("Run")).toBeGreaterThan(0.6);
      expect(await across("Hold to jump")).toBeGreaterThan(0.8);
      expect(Math.abs((await across("Restart")) - 0.5)).toBeLessThan(0.15);
      const [restart, jump] = await Promise.all(
        ["Restart", "Hold to jump"].map((name) => game.button(name).boundingBox()),
      );
      expect(restart.y + restart.height).toBeLessThan(jump.y + jump.height);

      const { left, wait } = twoThumbs(display, game.widget);
      await left.press("R");
      await wait(150);
      await expect(game.card).toContainText("You made it!");
      for (const button of await game.card.getByRole("button").all()) {
        await expect(button).toBeInViewport({ ratio: 0.99 });
      }
      const card = await game.card.boundingBox();
      expect(card.y + card.height).toBeLessThanOrEqual(jump.y);
    });

    test("the essay's games are on screen with all their buttons", async ({ page, open }) => {
      await open();
      for (const id of ["coyote", "buffer", "quiz", "targets", "ledge", "tour"]) {
        const figure = page.locator(`#figure-${id}`);
        await figure.evaluate((element) => element.scrollIntoView({ behavior: "instant" }));
        const widget = await settled(figure.locator("hold-to-jump"));
        const parts = widget.locator(".lanes, button:visible:not(.heroes *), .verdict");
        for (const part of await parts.all())
          await expect(part, id).toBeInViewport({ ratio: 0.99 });
      }
    });
  });
}

test("the designer's length can be played, with its form open", async ({ page, site }) => {
  const display = await manualDisplay(page);
  await page.goto(`${site.url}design.html`);
  const widget = page.locator("#figure-design hold-to-jump");
  await widget.scrollIntoViewIfNeeded();
  await (await settled(widget)).locator(".unfold").tap();
  await widget.getByRole("spinbutton", { name: /^Run speed/ }).fill("6");
  const last = widget.locator(".form button:visible").last();
  await last.evaluate((element) => element.scrollIntoView({ block: "end", behavior: "instant" }));
  for (const part of [".lanes", ".pad", ".jump"]) {
    await expect(widget.locator(part)).toBeInViewport({ ratio: 0.99 });
  }
  const { left, right, wait } = twoThumbs(display, widget);
  await left.press("R");
  await wait(40);
  await right.press("J");
  await wait(80);
  const air = (await traces(widget))[0].frames.filter(({ grounded }) => !grounded);
  // It is in the air for a second.
  expect(air.at(-1).x - air[0].x).toBeCloseTo(6, 0);
});

test("a loop's button is clear of a level's time and coins", async ({ open }) => {
  for (const controls of ["none", "jump"]) {
    const widget = await open(
      post({ lanes: ["mario"], level: "tour", input: "60:R", loop: true, controls, show: [] }),
    );
    const stage = await widget.locator(".lanes").boundingBox();
    const { y, height } = await widget.locator(".loop").boundingBox();
    expect(y).toBeGreaterThan(stage.y + stage.height / 2);
    expect(y + height).toBeLessThan(stage.y + stage.height);
  }
});
