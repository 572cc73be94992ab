/** The rule of docs/input.md, as a table: what the reader does, the key, and who should get it. */

import { expect, settled, test } from "./support/fixtures.js";

const TALL = '<div style="height: 3000px"></div>';
const SCENES = {
  pad: { lanes: "mario", show: "move playback" },
  bare: { lanes: "mario", show: "" },
  tall: {
    lanes: "mario",
    show: "move height speed gravity apex timeline forgiveness code measure",
  },
  curves: { lanes: "curves", show: "curves" },
  duel: { lanes: "kof kof", layout: "overlay", activity: "duel", show: "" },
};

/** A control that a page has made for itself, which any key of its kind works. */
const byRole = (role) => `<span role="${role}" tabindex="0" aria-pressed="0"
  onkeydown="if (event.key !== 'Tab') { event.preventDefault(); this.ariaPressed++ }">${role}</span>`;

/** A post with controls of its own, a page that takes keys as slide shows do, and two widgets. */
const post = (scene, keys) => `
  <details><summary>Guess</summary></details><input aria-label="Name">
  ${["switch", "checkbox", "menuitemradio", "slider"].map(byRole).join(" ")}
  <hold-to-jump keys="${keys}" scene='${JSON.stringify(SCENES[scene])}'></hold-to-jump>${TALL}
  <hold-to-jump keys="${keys}" models="sonic" show="" style="height: 400px"></hold-to-jump>${TALL}
  <script>heard = 0; for (const name of ["keydown", "keyup"]) document.addEventListener(name, () => heard++)</script>`;

const TARGETS = {
  guess: "summary:text('Guess')",
  name: "[aria-label=Name]",
  switch: "[role=switch]",
  checkbox: "[role=checkbox]",
  item: "[role=menuitemradio]",
  dial: "[role=slider]",
  lanes: "canvas[data-panel=lanes]",
  slow: "button:text('Slow')",
  slider: ".hold input",
  rival: "select",
  save: "button:text('Save or share')",
};

const VERBS = {
  click: (page, name) => page.locator(TARGETS[name]).first().click(),
  async tab(page, name) {
    const target = page.locator(TARGETS[name]).first();
    do await page.keyboard.press("Tab");
    while (!(await target.evaluate((element) => element.matches(":focus"))));
  },
  press: (page, key) => page.keyboard.press(key),
  wait: (page, seconds) => page.clock.runFor(1000 * seconds),
  async scroll(page, where) {
    const second = page.locator("hold-to-jump").last();
    if (where === "second") await second.evaluate((element) => element.scrollIntoView());
    else await page.evaluate((y) => scrollTo(0, y), where === "away" ? 2200 : 420);
    await settled(second);
  },
};

// biome-ignore format: it is a table.
const RULE = [
  // scene, keys,   what the reader does,             key,          who gets it
  ["pad",  "page",  "",                               "Space",      "first"],
  ["pad",  "focus", "",                               "Space",      "page"],
  ["pad",  "focus", "click lanes",                    "Space",      "first"],
  ["pad",  "focus", "click lanes",                    "ArrowRight", "first"],
  ["pad",  "focus", "click slow",                     "Space",      "first"],
  ["pad",  "focus", "click slider",                   "Space",      "first"],
  ["pad",  "focus", "tab slow",                       "Space",      "control"],
  ["pad",  "focus", "tab slider",                     "Space",      "first"],
  ["pad",  "focus", "tab slider",                     "ArrowDown",  "control"],
  ["pad",  "focus", "click slider",                   "ArrowDown",  "page"],
  ["pad",  "focus", "click slider, tab slider",       "ArrowDown",  "control"],
  ["pad",  "focus", "click slider, scroll away",      "ArrowDown",  "page"],
  ["pad",  "focus", "tab slider, scroll away",        "ArrowDown",  "page"],
  ["pad",  "focus", "tab slow, scroll away",          "Space",      "page"],
  ["pad",  "focus", "click guess",                    "Space",      "control"],
  ["pad",  "page",  "click guess",                    "Space",      "first"],
  ["pad",  "page",  "click guess, scroll second",     "Space",      "second"],
  ["pad",  "page",  "click guess, scroll away",       "Space",      "page"],
  ["pad",  "page",  "tab guess",                      "Space",      "control"],
  ["pad",  "page",  "tab guess, scroll second",       "Space",      "second"],
  ["pad",  "page",  "tab switch",                     "Space",      "control"],
  ["pad",  "page",  "tab checkbox",                   "Space",      "control"],
  ["pad",  "page",  "tab item",                       "Space",      "control"],
  ["pad",  "page",  "tab item",                       "KeyD",       "control"],
  ["pad",  "page",  "tab dial",                       "ArrowRight", "control"],
  ["pad",  "page",  "tab dial",                       "Space",      "first"],
  ["pad",  "page",  "tab switch, scroll second",      "Space",      "second"],
  ["pad",  "page",  "tab switch, scroll away",        "Space",      "page"],
  ["pad",  "page",  "click name",                     "Space",      "control"],
  ["pad",  "page",  "click name",                     "KeyD",       "control"],
  ["pad",  "page",  "click name, scroll second",      "Space",      "second"],
  ["pad",  "page",  "click lanes, scroll second",     "Space",      "second"],
  ["pad",  "page",  "press Escape",                   "Space",      "page"],
  ["pad",  "page",  "press Escape, click slow",       "Space",      "first"],
  ["pad",  "page",  "",                               "ArrowDown",  "page"],
  ["pad",  "page",  "",                               "ArrowRight", "first"],
  ["pad",  "page",  "press Space",                    "ArrowDown",  "first"],
  ["pad",  "page",  "press Space, wait 3.1",          "ArrowDown",  "page"],
  ["bare", "page",  "press Space",                    "ArrowDown",  "page"],
  ["tall", "focus", "click lanes, scroll past",       "Space",      "page"],
  ["curves", "page", "click save, press Escape",      "Space",      "first"],
  ["duel", "page",  "tab rival",                      "KeyS",       "first"],
  ["duel", "page",  "tab rival",                      "ArrowDown",  "control"],
  ["duel", "page",  "click rival, press Escape",      "Space",      "first"],
];

/** What the controls are set to. */
const settings = (page, ignored) =>
  page
    .locator("details, dialog, input, select, [aria-pressed]")
    .evaluateAll(
      (all, ignored) => all.map((e) => [e.open, e.ariaPressed, e.matches(ignored) || e.value]),
      ignored,
    );

for (const [scene, keys, steps, key, expected] of RULE) {
  test(`${scene}, keys=${keys}: ${steps || "nothing"}; ${key} goes to ${expected}`, async ({
    page,
    open,
    clock,
  }) => {
    const first = await open(post(scene, keys));
    // How lately the reader played is part of the rule, so only `wait` may let much time pass.
    await clock.stop();
    for (const step of steps.split(", ").filter(Boolean)) {
      const [verb, noun] = step.split(" ");
      await VERBS[verb](page, noun);
      await clock.pass(50);
    }
    await settled(first);
    const widgets = { first, second: page.locator("hold-to-jump").last() };
    if (key === "Space") {
      for (const [name, widget] of Object.entries(widgets)) {
        await expect(widget.locator(".frame.active")).toHaveCount(Number(name === expected));
      }
    }
    // A jump moves these sliders.
    const ignored = expected in widgets ? ".scrub *, .hold *" : ".scrub *";
    const before = await settings(page, ignored);
    const { top, heard } = await page.evaluate(() => ({ top: scrollY, heard }));

    await page.keyboard.down(key);
    await clock.pass(50);
    const widget = widgets[expected];
    if (widget) await expect(widget.locator("button.down")).toHaveCount(1);
    await page.keyboard.up(key);
    await clock.pass(50);

    if (expected === "page")
      await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(top);
    else expect(await page.evaluate(() => scrollY)).toBe(top);
    if (expected === "control")
      await expect.poll(() => settings(page, ignored)).not.toEqual(before);
    else expect(await settings(page, ignored)).toEqual(before);
    expect((await page.evaluate(() => heard)) > heard).toBe(!widget);
  });
}
