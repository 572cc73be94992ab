import { built } from "./support/built.js";
import { expect, holdBack, html, landing, settled, test, traces } from "./support/fixtures.js";

const TALL = '<div style="height: 4000px"></div>';
const mario = (more = "") => `<hold-to-jump models="mario" ${more}></hold-to-jump>`;
const scrolled = (page) => page.evaluate(() => scrollY);
const lit = (widget) => widget.locator("button.down");

test("held Space never scrolls an active widget, and Esc hands it back", async ({
  page,
  open,
  clock,
}) => {
  const widget = await open(mario('keys="page"') + TALL);
  await clock.stop();
  await landing(widget, async () => {
    // Pressing a key that is already down sends an auto-repeat.
    for (let repeat = 0; repeat < 12; repeat++) await page.keyboard.down("Space");
    await page.keyboard.up("Space");
    await page.keyboard.press("ArrowDown");
    await clock.pass(1000);
  });
  expect(await scrolled(page)).toBe(0);

  await page.keyboard.press("Escape");
  await page.keyboard.press("Space");
  await expect.poll(() => scrolled(page)).toBeGreaterThan(0);
});

test("without focus, an embed leaves Space to the page", async ({ page, open }) => {
  const widget = await open(mario() + TALL);
  await page.keyboard.press("Space");
  await expect.poll(() => scrolled(page)).toBeGreaterThan(0);
  expect(await traces(widget)).toEqual([]);
});

test("only the active widget takes keys, and Tab always leaves it", async ({ page, open }) => {
  const first = await open(`${mario('keys="page" show=""') + mario('show=""')}<a href=#>after</a>`);
  const second = await settled(page.locator("hold-to-jump").last());
  await second.locator("canvas[data-panel]").focus();
  await landing(second, () => page.keyboard.press("KeyW"));
  expect(await traces(first)).toEqual([]);
  await expect(second.locator(".frame")).toHaveClass(/active/);
  await expect(first.locator(".frame")).not.toHaveClass(/active/);
  for (let stop = 0; stop < 5; stop++) await page.keyboard.press("Tab");
  await expect(page.getByRole("link")).toBeFocused();
});

test("typing in a field never jumps", async ({ page, open }) => {
  const fields = "<input><textarea></textarea><p contenteditable>x</p>";
  const widget = await open(fields + mario('keys="page"'));
  for (const field of await page.locator("body > :is(input, textarea, p)").all()) {
    await field.fill("");
    await field.pressSequentially("was d");
    expect(await field.evaluate((element) => element.value ?? element.textContent)).toBe("was d");
  }
  expect(await traces(widget)).toEqual([]);
});

test("Space jumps after a click on a button, but presses one reached by Tab", async ({
  page,
  open,
}) => {
  const widget = await open(mario());
  const slow = widget.getByRole("button", { name: "Slow" });
  await slow.click();
  await slow.click();
  await landing(widget, () => page.keyboard.press("Space"));
  await expect(slow).toHaveAttribute("aria-pressed", "false");
  await slow.focus();
  await page.keyboard.press("Space");
  await expect(slow).toHaveAttribute("aria-pressed", "true");
});

test("keys are bound by place, so AZERTY works", async ({ page, open }) => {
  const widget = await open(mario('keys="page"'));
  const client = await page.context().newCDPSession(page);
  const send = (type, code, key) => client.send("Input.dispatchKeyEvent", { type, code, key });
  await send("keyDown", "KeyZ", "w");
  await send("keyUp", "KeyZ", "w");
  const [jump] = await landing(widget, async () => {
    await send("keyDown", "KeyA", "q");
    await expect(lit(widget)).toHaveAccessibleName("Left");
    await expect(lit(widget).locator("kbd")).toHaveText("Q");
    expect(await traces(widget)).toEqual([]);
    await send("keyDown", "KeyW", "z");
  });
  expect(jump.frames.at(-1).x).toBeLessThan(0);
});

test("every bound key holds its button, and shortcuts are left alone", async ({ page, open }) => {
  const widget = await open(mario('keys="page"'));
  const keys = {
    J: "Space KeyW ArrowUp",
    L: "KeyA ArrowLeft",
    R: "KeyD ArrowRight",
    D: "KeyS ArrowDown",
    B: "Shift",
  };
  for (const [letter, codes] of Object.entries(keys)) {
    for (const code of codes.split(" ")) {
      await page.keyboard.down(code);
      await expect(lit(widget)).toHaveAttribute("data-hold", letter);
      await page.keyboard.up(code);
      await expect(lit(widget)).toHaveCount(0);
    }
  }
  await page.keyboard.down("KeyD");
  await expect(lit(widget)).toHaveCount(1);
  await page.keyboard.down("Meta");
  await expect(lit(widget)).toHaveCount(0);
});

test("hiding the tab releases every key", async ({ page, open }) => {
  const widget = await open(mario('keys="page"'));
  await page.keyboard.down("KeyD");
  await page.keyboard.down("Space");
  await expect(lit(widget)).toHaveCount(2);
  // A headless browser never hides its tabs, so this event alone is made up.
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(lit(widget)).toHaveCount(0);
});

test("leaving an iframe releases its keys, and clicking back works", async ({ page, site }) => {
  site.pages.set("inner.html", html(mario('keys="page" show="move"')));
  site.pages.set("outer.html", '<input><iframe src="inner.html" width=800 height=500></iframe>');
  await page.goto(`${site.url}outer.html`);
  const widget = await settled(page.frameLocator("iframe").locator("hold-to-jump"));
  const clickIn = () => widget.getByText("or hold for").click();
  await clickIn();
  await page.keyboard.down("KeyD");
  await expect(lit(widget)).toHaveCount(1);
  await page.locator("body > input").click();
  await expect(lit(widget)).toHaveCount(0);
  await page.keyboard.up("KeyD");
  await clickIn();
  const [jump] = await landing(widget, () => page.keyboard.press("Space"));
  expect(jump.apex).toBeGreaterThanOrEqual(24);
});

test("a gamepad jumps and steers, and one that throws does no harm", async ({ page, open }) => {
  const widget = await open(mario('keys="page"'));
  const [jump] = await landing(widget, () =>
    page.evaluate(() => {
      navigator.getGamepads = () => [null, { buttons: [{ pressed: true }], axes: [-1, 0] }];
      dispatchEvent(new Event("gamepadconnected"));
    }),
  );
  expect([jump.apex, Math.sign(jump.frames.at(-1).x)]).toEqual([66, -1]);
  await page.evaluate(() => {
    navigator.getGamepads = () => {
      throw new DOMException("Forbidden", "SecurityError");
    };
  });
  await expect(lit(widget)).toHaveCount(0);
  await landing(widget, () => page.keyboard.press("Space"));
});

test("Esc or a press elsewhere closes a sheet, and Space jumps after a menu is used", async ({
  page,
  open,
}) => {
  const widget = await open('<hold-to-jump models="melee" show="apex picker"></hold-to-jump>');
  const games = widget.getByText("Games", { exact: true });
  for (const close of [
    () => page.keyboard.press("Escape"),
    () => widget.locator(".apex").click({ position: { x: 5, y: 5 } }),
  ]) {
    await games.click();
    await expect(widget.locator("details[open]")).toHaveCount(1);
    await close();
    await expect(widget.locator("details[open]")).toHaveCount(0);
  }
  await games.click();
  const menu = widget.getByLabel("Smash character");
  await menu.focus();
  await menu.dispatchEvent("mousedown");
  await menu.selectOption("bowser");
  const [jump] = await landing(widget, () => page.keyboard.down("Space"));
  expect(jump.apex).toBeCloseTo(31.57);
});

test("a hold button that is taken away while held lets go with the pointer", async ({
  page,
  open,
}) => {
  const widget = await open(mario('show="move"'));
  await widget.getByRole("button", { name: "Right" }).hover();
  await page.mouse.down();
  await expect(lit(widget)).toHaveCount(1);
  await widget.evaluate((element) => element.setAttribute("show", ""));
  await page.mouse.move(2, 700);
  await page.mouse.up();
  await widget.evaluate((element) => element.setAttribute("show", "move"));
  await expect(widget.locator(".pad")).toBeVisible();
  await expect(lit(widget)).toHaveCount(0);
});

test("Tab stops at a widget too far down to have loaded", async ({ page, open }) => {
  await open(`<hold-to-jump></hold-to-jump><button id="before">Before</button>
    <div style="height:5000px"></div><hold-to-jump id="far"></hold-to-jump><button>After</button>`);
  const far = page.locator("#far");
  await page.locator("#before").focus();
  await expect(far.locator(".frame")).toHaveCount(0);
  await page.keyboard.press("Tab");
  await expect(far.locator(".frame.active")).toBeVisible();
  await expect(far.locator("canvas[data-panel=lanes]")).toBeFocused();
  await page.keyboard.press("Shift+Tab");
  await expect(page.locator("#before")).toBeFocused();
});

test("on any layout, the key that a button names works it", async ({ page, open }) => {
  const widget = await open(mario('keys="page"'));
  const client = await page.context().newCDPSession(page);
  await client.send("Input.dispatchKeyEvent", { type: "keyDown", code: "KeyQ", key: "a" });
  await expect(lit(widget)).toHaveText("A");

  await page.addInitScript(() => {
    navigator.keyboard.getLayoutMap = async () => new Map([["KeyA", "q"]]);
  });
  await open(mario('keys="page"'));
  await expect(widget.getByRole("button", { name: "Left" })).toHaveText("Q");
});

test("a menu opened outside the widget lets go of the keys", async ({ page, open }) => {
  const widget = await open(`${mario('keys="page"')}<p id="prose">Some prose.</p>`);
  await page.keyboard.down("KeyD");
  await expect(lit(widget)).toHaveCount(1);
  await page.locator("#prose").click({ button: "right" });
  await expect(lit(widget)).toHaveCount(0);
});

test("a device with no standard mapping holds nothing", async ({ page, open }) => {
  const widget = await open(mario('keys="page"'));
  await page.evaluate(() => {
    navigator.getGamepads = () => [{ mapping: "", buttons: [{ pressed: true }], axes: [-1, 1] }];
    dispatchEvent(new Event("gamepadconnected"));
  });
  await settled(widget);
  await expect(lit(widget)).toHaveCount(0);
});

test("in the quiz, a double-click answers nothing, and Space jumps after Enter", async ({
  page,
  open,
}) => {
  const widget = await open(`<hold-to-jump scene='{"activity":"quiz","show":[]}'></hold-to-jump>`);
  const [first, words] = [widget.locator(".choices button").first(), widget.locator(".verdict")];
  await first.dblclick({ position: { x: 9, y: 9 } });
  await expect(words).toContainText("of 1.");
  await first.dblclick({ position: { x: 9, y: 9 } });
  await expect(words).toContainText("Jumper 2 of 7");

  await first.focus();
  await page.keyboard.press("Enter");
  await page.keyboard.press("Enter");
  await landing(widget, () => page.keyboard.press("Space"));
  await expect(words).toContainText("Jumper 3 of 7");
});

for (const file of [built("essay.js"), built("player.wasm")]) {
  test(`while ${file.split("-")[0]} downloads, Space shows that it is loading`, async ({
    page,
    site,
  }) => {
    const letIn = await holdBack(page, file);
    await page.addInitScript(() => {
      const press = () => dispatchEvent(new KeyboardEvent("keydown", { code: "Space", key: " " }));
      addEventListener("ready", press, { once: true });
    });
    await page.goto(site.url, { waitUntil: "commit" });
    await page.locator("footer").waitFor();
    await page.waitForFunction(() => document.styleSheets.length > 0);
    await page.keyboard.press("Space");
    await expect(page.getByText("Loading…").filter({ visible: true }).first()).toBeInViewport();
    letIn();
    await expect(page.locator(".opening p[role=status]")).toContainText("Mario: 2.1 bodies high");
    await expect(page.locator(".opening, .arriving").getByText("Loading…")).toBeHidden();
    expect(await scrolled(page)).toBe(0);
  });
}

test("Space scrolls on to a figure of which only the sky is on screen", async ({ page, site }) => {
  await page.goto(`${site.url}games.html`);
  const widget = page.locator("hold-to-jump").first();
  await widget.scrollIntoViewIfNeeded();
  const show = async (share) => {
    await (await settled(widget)).locator(".lanes").evaluate((stage, share) => {
      const { top, height } = stage.getBoundingClientRect();
      scrollBy({ top: top + share * height - innerHeight, behavior: "instant" });
    }, share);
    await settled(widget);
  };
  await show(1);
  await expect(widget.locator(".frame.active")).toHaveCount(1);
  await show(0.65);
  await expect(widget.locator(".frame.active")).toHaveCount(0);
  const top = await scrolled(page);
  await page.keyboard.press("Space");
  await expect.poll(() => scrolled(page)).toBeGreaterThan(top);
});

test("a widget that is moved into a frame takes that frame's keys and presses", async ({
  page,
  open,
}) => {
  const before = await open(
    `${mario('keys="page" show=""')}<iframe width=900 height=600></iframe>`,
  );
  await before.evaluate((element) =>
    document.querySelector("iframe").contentDocument.body.append(element),
  );
  const widget = page.frameLocator("iframe").locator("hold-to-jump");
  await widget.locator(".jump").hover();
  await landing(widget, async () => {
    await page.mouse.down();
    await expect(lit(widget)).toHaveCount(1);
    await page.mouse.up();
    await expect(lit(widget)).toHaveCount(0);
  });
  const [jump] = await landing(widget, () => page.keyboard.down("Space"));
  expect(jump.apex).toBe(66);
  await page.keyboard.up("Space");
  await expect(lit(widget)).toHaveCount(0);
});
