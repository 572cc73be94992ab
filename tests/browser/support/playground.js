import { manualDisplay } from "./display.js";
import { expect, OFTEN, settled } from "./fixtures.js";
import { pack } from "./pack.js";

/** Holding right is enough to take its coin and reach its flag. */
export const STROLL = ["..........", "..........", "..........", ".S..o...G.", "##########"];

export const addressOf = (level, more = {}) =>
  `#scene=${pack({ version: 2, level, lanes: ["mario"], ...more })}`;

/** Opens the playground, and returns ways to work it. */
export async function playground(page, site, fragment = "") {
  const widget = page.locator("hold-to-jump");
  const card = page.locator("#card");
  const fromView = (read) =>
    page.evaluate(
      `(${read})(document.querySelector("hold-to-jump")[Symbol.for("hold-to-jump.view")])`,
    );
  const started = async () => {
    await page.locator("#heroes button").first().waitFor({ state: "attached" });
    await settled(widget);
  };
  const game = {
    widget,
    card,
    button: (name) => page.getByRole("button", { name, exact: true }),
    press: (name) => game.button(name).click(),
    scene: () => fromView((view) => view.store.scene),
    rows: () => fromView((view) => view.store.checked.level),
    run: () => fromView((view) => view.widget.status().run),
    lanes: async () => (await game.scene()).lanes.map(({ model, label }) => label ?? model),
    finished: () => expect.poll(() => card.getAttribute("class"), OFTEN).toBe("result"),
    async stroll(...keys) {
      for (const key of [...keys, "ArrowRight"]) await page.keyboard.down(key);
      await game.finished();
      for (const key of [...keys, "ArrowRight"]) await page.keyboard.up(key);
    },
    async reload() {
      await page.reload();
      await started();
    },
  };
  await page.goto(`${site.url}playground.html${fragment}`);
  await started();
  return game;
}

export function forbidStorage() {
  for (const name of ["localStorage", "sessionStorage"]) {
    Object.defineProperty(window, name, {
      get() {
        throw new DOMException("Forbidden", "SecurityError");
      },
    });
  }
}

/** Runs in the page, and leaves the named storages with no room for another character. */
export function fillStorage(names) {
  for (const name of names) {
    for (let [size, count] = [2 ** 22, 0]; size >= 1; ) {
      try {
        window[name].setItem(`filler${count++}`, "x".repeat(size));
      } catch {
        size = Math.floor(size / 2);
      }
    }
  }
}

export async function editor(page, site, fragment = addressOf(STROLL)) {
  const game = await playground(page, site, `${fragment}&draw`);
  const board = page.getByRole("application");
  await expect(board).toBeFocused();
  async function at(x, y) {
    const box = await page.locator(".sheet:has(.cursor)").boundingBox();
    const tile = box.height / (await game.rows()).length;
    return { x: box.x + (x + 0.5) * tile, y: box.y + (y + 0.5) * tile };
  }
  async function drag(from, to) {
    await page.mouse.move(...Object.values(await at(...from)));
    await page.mouse.down();
    await page.mouse.move(...Object.values(await at(...to)));
    await page.mouse.up();
  }
  return {
    ...game,
    board,
    at,
    drag,
    text: page.getByRole("textbox", { name: "The level as text" }),
  };
}

/** A manual display that sets the page's clock too. By that, the keys are let go as a card takes the focus. */
export async function displayAndClock(page) {
  const display = await manualDisplay(page);
  await page.addInitScript(() => {
    const show = window.showFrame;
    window.showFrame = (time) => {
      performance.now = () => time;
      show(time);
    };
  });
  return display;
}
