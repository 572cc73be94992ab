/** Seeded mashing of keys, pointers, controls, sizes, focus and attributes. Any page error fails it. */

import { expect, OFTEN, settled, test } from "./support/fixtures.js";
import { hurry } from "./support/hurry.js";
import { workbench } from "./support/workbench.js";

const ACTIONS = Number(process.env.MONKEY_ACTIONS ?? 160);
const KEYS = ["Space", "KeyW", "KeyA", "KeyD", "KeyS", "ShiftLeft", "ArrowLeft", "ArrowRight"];
const ATTRIBUTES = {
  models: ["mario", "kof designer curves", "nobody", "naive melee falcon-rules metal-slug"],
  show: [
    "",
    "numbers code timeline",
    "design curves export",
    "forgiveness computer apex playback picker",
  ],
  course: ["gap", "ledge", "ledge-and-gap", "flat"],
  input: ["1:J", "40:RB 9:RJ", "oops", "3:D"],
  theme: ["dark", "light"],
};

async function mash(page, seed, { changesAttributes }) {
  let state = seed;
  const random = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  const pick = (list) => list[Math.floor(random() * list.length)];
  const point = () => [random() * page.viewportSize().width, random() * page.viewportSize().height];
  // Links would leave the page, and dialogs of the browser's own would stop the test.
  await page.addStyleTag({ content: "a { pointer-events: none }" });
  page.on("filechooser", () => {});

  const workAControl = () =>
    page.evaluate(
      ([which, value]) => {
        const roots = [
          document,
          ...[...document.querySelectorAll("hold-to-jump")].map((w) => w.shadowRoot),
        ];
        const onScreen = (e) =>
          e.checkVisibility() && Math.abs(e.getBoundingClientRect().y) < 2 * innerHeight;
        const all = roots
          .flatMap((root) => [...root.querySelectorAll("input, select, button, summary")])
          .filter(onScreen);
        const control = all[Math.floor(which * all.length)];
        if (!control) return;
        control.focus();
        if (control.matches("select")) control.selectedIndex = Math.floor(value * control.length);
        else if (control.type === "range")
          control.value = [control.min, control.max][Math.round(value)];
        else if (control.type === "number")
          control.value = ["", 0, -1, 0.3, 3, 1e9][Math.floor(value * 6)];
        else return control.click();
        for (const type of ["input", "change"])
          control.dispatchEvent(new Event(type, { bubbles: true }));
      },
      [random(), random()],
    );
  const changeAnAttribute = () => {
    const name = pick(Object.keys(ATTRIBUTES));
    return page.locator("hold-to-jump").evaluateAll(
      (all, [name, value]) => {
        all.find((widget) => widget.getBoundingClientRect().bottom > 0)?.setAttribute(name, value);
      },
      [name, pick(ATTRIBUTES[name])],
    );
  };
  const actions = [
    () => page.keyboard.down(pick(KEYS)),
    () => page.keyboard.up(pick(KEYS)),
    () => page.keyboard.press(pick(["Space", "Space", "Escape"])),
    () => page.mouse.move(...point()).then(() => page.mouse.down()),
    () => page.mouse.move(...point()).then(() => page.mouse.up()),
    () => page.setViewportSize({ width: pick([320, 700, 1280]), height: pick([400, 900]) }),
    () => page.evaluate((share) => scrollTo(0, share * document.body.scrollHeight), random()),
    () => page.waitForTimeout(60),
    ...Array(5).fill(workAControl),
    ...(changesAttributes ? [changeAnAttribute] : []),
  ];
  for (let count = 0; count < ACTIONS; count++) await pick(actions)();
  for (const key of KEYS) await page.keyboard.up(key);
  await page.mouse.up();
  await page.keyboard.press("Escape");
}

/** No button is stuck down, nothing has crashed, and every figure lands once it is let run. */
async function expectCalm(page) {
  await page.evaluate(hurry);
  // More figures load as the page scrolls, so each is known by its place among them all.
  const widgets = page.locator("main hold-to-jump");
  const loaded = await widgets.evaluateAll((all) =>
    all.flatMap((element, index) => (element.shadowRoot.querySelector(".frame") ? [index] : [])),
  );
  expect(loaded).not.toEqual([]);
  for (const widget of loaded.map((index) => widgets.nth(index))) {
    // Off screen it runs no frames, so its buttons catch up only once it is back in view.
    await widget.evaluate((element) => element.scrollIntoView());
    await settled(widget);
    await widget.evaluate((element) => {
      for (const toggle of element.shadowRoot.querySelectorAll(".playback [aria-pressed=true]"))
        toggle.click();
    });
    const hasLanded = (element) =>
      element.shadowRoot.querySelector(".duel") ||
      element
        .traces()
        .every(({ frames }) => frames.at(-1)?.grounded !== false || frames.at(-1).y < 0);
    await expect
      .poll(async () => Boolean(await widget.evaluate(hasLanded)), { ...OFTEN, timeout: 60_000 })
      .toBe(true);
    // A paused frame lights the buttons that were down on it, and with no Pause button only a jump moves on.
    if ((await widget.locator(".playback").count()) === 0)
      await widget.locator(".jump, .duel button").first().dispatchEvent("click");
    await expect(widget.locator("button.down")).toHaveCount(0, { timeout: 30_000 });
  }
  await expect(page.getByText("hit a bug of its own")).toHaveCount(0);
}

for (const seed of (process.env.MONKEY_SEEDS ?? "101 20202").split(" ").map(Number)) {
  test(`the essay survives a monkey, seed ${seed}`, async ({ page, open }) => {
    test.slow();
    await open();
    await mash(page, seed, { changesAttributes: true });
    await expectCalm(page);
  });

  test(`the workbench survives a monkey, seed ${seed}`, async ({ page, site }) => {
    test.slow();
    await workbench(page, site);
    await mash(page, seed, { changesAttributes: false });
    await expectCalm(page);
  });
}
