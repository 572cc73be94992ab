/** Seeded mashing of keys, pointers, touches, controls, sizes, focus and attributes. A page error fails it,
 * and so does a breach of the rules in docs/input.md, or a reload that changes what the monkey made. */

import { examined, openFix } from "./support/fix.js";
import { browserFrames, expect, OFTEN, settled, statusOf, test } from "./support/fixtures.js";
import { hurry } from "./support/hurry.js";
import { visit } from "./support/pages.js";
import { playground } from "./support/playground.js";
import { stateOf, swipe } from "./support/swipe.js";
import { workbench } from "./support/workbench.js";

test.use({ hasTouch: true });
// This listens before the widgets do, so it sees the page as the key found it.
test.beforeEach(({ page }) =>
  page.addInitScript(() => addEventListener("keydown", () => window.atKeyDown?.(), true)),
);

// A window that fills the screen can't be resized.
test.beforeEach(({ page }) => page.addInitScript(() => delete Element.prototype.requestFullscreen));

const ACTIONS = Number(process.env.MONKEY_ACTIONS ?? 160);
const KEYS = [
  "Space",
  "KeyW",
  "KeyA",
  "KeyD",
  "KeyS",
  "ShiftLeft",
  "ArrowLeft",
  "ArrowRight",
  "ArrowDown",
];
const ATTRIBUTES = {
  models: [
    "mario javascript",
    "kof designer curves",
    "nobody",
    "naive melee falcon-rules metal-slug",
  ],
  show: [
    "",
    "numbers code edit timeline",
    "design curves export",
    "forgiveness computer apex playback picker",
  ],
  course: ["gap", "ledge", "ledge-and-gap", "flat"],
  input: ["1:J", "40:RB 9:RJ", "oops", "3:D"],
  theme: ["dark", "light"],
};

/** Space goes to the widget with the gold border, and to no other. It doesn't reach the page. */
async function expectSpaceToGoAsShown(page) {
  await page.mouse.up();
  for (const key of KEYS) await page.keyboard.up(key);
  await page.evaluate(() => {
    const widgets = () => [...document.querySelectorAll("hold-to-jump")];
    const partsOf = (selector) =>
      widgets().flatMap((w) => [...w.shadowRoot.querySelectorAll(selector)]);
    const layout = () =>
      JSON.stringify(
        [document.activeElement, ...partsOf(".frame, .lanes, :focus")].map((part) =>
          part.getBoundingClientRect(),
        ),
      );
    const isInView = (frame) => {
      const { top, bottom } = frame.querySelector(".lanes").getBoundingClientRect();
      return bottom > 0 && top < innerHeight;
    };
    const before = layout();
    window.atKeyDown = () => {
      const shown = partsOf(".frame.active");
      // The border follows a frame behind a page that is still loading or moving.
      const isSettled = partsOf(".root > .loading").length === 0 && layout() === before;
      window.verdict = { shown: shown.length, inView: shown.every(isInView), isSettled };
      window.atKeyDown = undefined;
    };
    window.heard = false;
    window.listening?.abort();
    window.listening = new AbortController();
    const options = { capture: true, signal: window.listening.signal };
    document.addEventListener("keydown", () => Object.assign(window, { heard: true }), options);
  });
  await browserFrames(page, 6);
  await page.keyboard.press("Space");
  const [{ shown, inView, isSettled }, heard] = await page.evaluate(() => [
    window.verdict,
    window.heard,
  ]);
  expect(shown).toBeLessThanOrEqual(1);
  if (isSettled) expect({ inView, heard }).toEqual({ inView: true, heard: shown === 0 });
}

/** A swipe leaves the widget under it as it was, if that was at rest and the page can scroll. */
async function expectSwipeToChangeNothing(page, [x, y], by) {
  await page.mouse.up();
  for (const key of KEYS) await page.keyboard.up(key);
  const under = await page.evaluateHandle(
    ([x, y]) => {
      const widget = document.elementFromPoint(x, y)?.closest("hold-to-jump");
      return widget?.shadowRoot.elementFromPoint(x, y)?.closest(".handle") ? null : widget;
    },
    [x, y],
  );
  const widget = under.asElement();
  if (!widget) return;
  const before = await stateOf(widget);
  // In a run, or where there is nothing to scroll, a thumb that slides keeps its press.
  const { isTouched, run, prompt } = (await statusOf(widget).catch(() => undefined)) ?? {};
  const isInRun = isTouched && (run || prompt?.chosen !== undefined);
  const scrolls = await page.evaluate(() => document.documentElement.scrollHeight > innerHeight);
  await browserFrames(page, 24);
  const isAtRest =
    before.pressed === 0 && JSON.stringify(await stateOf(widget)) === JSON.stringify(before);
  await swipe(page, { x, y }, { y: by });
  // One that has not played may start its demonstration as it comes into view.
  if (isAtRest && scrolls && !isInRun && before.traces.length > 0)
    await expect.poll(() => stateOf(widget)).toEqual(before);
}

async function mash(page, seed, { changesAttributes, count = ACTIONS, edits = 5 }) {
  let state = seed;
  const random = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  const pick = (list) => list[Math.floor(random() * list.length)];
  const point = () => [random() * page.viewportSize().width, random() * page.viewportSize().height];
  // Links would leave the page, as would Shift and the wheel. Dialogs of the browser's own would stop the test.
  await page.addStyleTag({
    content: "a { pointer-events: none } html { overscroll-behavior: none }",
  });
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
    () => browserFrames(page, 4),
    () => page.keyboard.press(pick(["Tab", "Shift+Tab"])),
    () => page.mouse.wheel(0, pick([-300, 300])),
    () => expectSpaceToGoAsShown(page),
    () => expectSwipeToChangeNothing(page, point(), pick([-50, 50])),
    ...Array(edits).fill(workAControl),
    ...(changesAttributes ? [changeAnAttribute] : []),
  ];
  for (let done = 0; done < count; done++) {
    await pick(actions)();
    // An open menu is the browser's own window, and would take the input that is meant for the page.
    if ((await page.locator("select:open").count()) > 0) await page.keyboard.press("Escape");
  }
  for (const key of KEYS) await page.keyboard.up(key);
  await page.mouse.up();
  await page.keyboard.press("Escape");
  await page.evaluate(() => document.querySelector(".present-bar > :last-child")?.click());
}

/** No button is stuck down, nothing has crashed, and every figure lands once it is let run. */
async function expectCalm(page) {
  await page.evaluate(hurry);
  // More figures load as the page scrolls, so each is known by its place among them all.
  const widgets = page.locator("main hold-to-jump");
  // A program that has been closed runs no frames until it is opened again.
  const loaded = await widgets.evaluateAll((all) =>
    all.flatMap((element, index) =>
      element.shadowRoot.querySelector(".frame")?.checkVisibility() ? [index] : [],
    ),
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
    await expect.poll(async () => Boolean(await widget.evaluate(hasLanded)), OFTEN).toBe(true);
    // A paused frame lights the buttons that were down on it, and with no Pause button only a jump moves on.
    if ((await widget.locator(".playback").count()) === 0) {
      const [button] = await widget.locator(".jump, .duel button").all();
      await (button?.dispatchEvent("click") ?? widget.evaluate((element) => element.play("1:J")));
    }
    await expect(widget.locator("button.down")).toHaveCount(0);
  }
  await expect(page.getByText("hit a bug of its own")).toHaveCount(0);
}

/** Runs in the page: what has been made in each widget that is running, by its place among them all. */
function everythingMade() {
  const madeIn = (element) => {
    const view = element[Symbol.for("hold-to-jump.view")];
    if (!view) return null;
    const { scene, checked } = view.store;
    // The playground adds the ghosts of best runs by itself.
    if (location.pathname.endsWith("playground.html"))
      return { level: checked.level, hero: scene.lanes[0].model };
    const progress = view.widget.progress();
    const fields = [...element.shadowRoot.querySelectorAll(".workshop[part] :is(input, select)")]
      .filter((field) => !field.closest("dialog, [hidden]"))
      // A scrubber only says where the reader is looking. A video opens at its first mark.
      .filter(
        (field) => !["Frame of the video", "Frame of the last jump"].includes(field.ariaLabel),
      )
      // The editor's sliders only show its text, and its scrubber and menu are ways of looking too.
      .filter((field) => !field.closest("[part=edit]"))
      .map((field) => [
        field.ariaLabel ?? field.labels[0]?.firstChild.textContent,
        field.type === "checkbox" ? field.checked : field.value,
      ]);
    return {
      scene,
      answers: progress?.guesses.length ? progress : null,
      hero: view.widget.status().prompt?.chosen ?? null,
      fields,
    };
  };
  // A program that has been closed is put on the page again only when it is opened.
  return [...document.querySelectorAll("hold-to-jump:not([hidden] > *)")].map(madeIn);
}

async function expectReloadToChangeNothing(page) {
  const busy = page.locator(
    "hold-to-jump :is(.progress, .workshop[aria-busy], .workshop [aria-busy])",
  );
  await expect(busy).toHaveCount(0);
  const before = await page.evaluate(everythingMade);
  page.on("dialog", (dialog) => dialog.accept());
  await page.reload();
  expect(before.filter(Boolean)).not.toEqual([]);
  for (const [index, made] of before.entries()) {
    if (!made) continue;
    await settled(page.locator("hold-to-jump").nth(index));
    const now = async () => (await page.evaluate(everythingMade))[index];
    await expect.poll(now).toEqual(made);
  }
}

for (const seed of (process.env.MONKEY_SEEDS ?? "101 20202").split(" ").map(Number)) {
  test(`the essay survives a monkey, seed ${seed}`, async ({ page, open }) => {
    await open();
    await mash(page, seed, { changesAttributes: true });
    await expectCalm(page);
  });

  test(`the workbench survives a monkey, seed ${seed}`, async ({ page, site }) => {
    await workbench(page, site);
    await mash(page, seed, { changesAttributes: false });
    await expectCalm(page);
    // A reload would end a recording, which only then joins the scene.
    for (const stop of await page.locator("button:text-is('Stop recording')").all()) {
      await stop.dispatchEvent("click");
    }
    await expectReloadToChangeNothing(page);
  });

  test(`a reload keeps what a monkey made in fix.html, seed ${seed}`, async ({ page, site }) => {
    await openFix(page, site);
    await mash(page, seed, { changesAttributes: false, count: ACTIONS / 2 });
    await examined(page);
    const made = () =>
      page.evaluate(() =>
        [...document.querySelectorAll("main :is(input, select, [role=switch], .diff)")]
          .filter((it) => it.checkVisibility() && !it.closest("details, #notice, .questions"))
          .map((it) => it.ariaChecked ?? (it.type === "radio" ? it.checked : it.value)),
      );
    const before = await made();
    await page.reload();
    await expect.poll(made).toEqual(before);
  });

  test(`a reload keeps what a monkey made in the playground, seed ${seed}`, async ({
    page,
    site,
  }) => {
    await playground(page, site);
    await mash(page, seed, { changesAttributes: false, count: ACTIONS / 2 });
    await expectReloadToChangeNothing(page);
  });

  // An attribute is the author's, and a reload rightly puts it back.
  for (const name of ["index", "write", "games", "design", "curves", "measure"]) {
    test(`a reload keeps what a monkey made in ${name}.html, seed ${seed}`, async ({
      page,
      site,
    }) => {
      await visit(page, site, `${name}.html`);
      await mash(page, seed, { changesAttributes: false, count: ACTIONS / 2, edits: 20 });
      await expectReloadToChangeNothing(page);
    });
  }
}
