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
  Object.defineProperty(window, "localStorage", {
    get() {
      throw new DOMException("Forbidden", "SecurityError");
    },
  });
}
