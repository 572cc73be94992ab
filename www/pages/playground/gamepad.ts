/** A gamepad's way round the page: heroes, cards and dialogs. The widget reads it for play. */

import type { Card } from "./card";
import { dialogOnShow } from "./dialog";
import type { Game } from "./game";
import { isStar, roster, STARS } from "./heroes";
import { isArrow, moveFocus } from "./menus";

/** By the standard mapping. */
const BUTTONS = {
  accept: 0,
  cancel: 1,
  previousHero: 4,
  nextHero: 5,
  levels: 8,
  start: 9,
  ArrowUp: 12,
  ArrowDown: 13,
  ArrowLeft: 14,
  ArrowRight: 15,
};
const TILT = 0.6;

type Name = keyof typeof BUTTONS;

export function watchGamepads(game: Game, card: Card, pickLevel: () => void): void {
  const menuOnShow = () =>
    dialogOnShow() ?? (card.hasFocus && card.isSettled ? card.element : null);
  let held = new Set<Name>();
  /** Buttons that went down in a menu. They act as they come up, or the hero would jump as it closed. */
  const begun = new Set<Name>();
  let isPolling = false;

  function press(name: Name): void {
    const menu = menuOnShow();
    if (menu && isArrow(name)) moveFocus(menu, name);
    else if (menu) begun.add(name);
    if (dialogOnShow() || game.setup.isDrawing) return;
    if (name === "previousHero") cycleHero(game, -1);
    else if (name === "nextHero") cycleHero(game, 1);
    else if (name === "levels") pickLevel();
  }

  function release(name: Name): void {
    const menu = menuOnShow();
    if (!begun.delete(name) || !menu) return;
    if (name === "accept") menu.querySelector<HTMLElement>(":focus")?.click();
    else if (name === "cancel" || name === "start" || name === "levels") {
      if (menu instanceof HTMLDialogElement) menu.close();
      else game.restart();
    }
  }

  function poll(): void {
    const pads = connectedPads();
    const before = held;
    held = new Set(pads.flatMap(heldOn));
    for (const name of held) if (!before.has(name)) press(name);
    for (const name of before) if (!held.has(name)) release(name);
    isPolling = pads.length > 0;
    if (isPolling) requestAnimationFrame(poll);
  }

  addEventListener("gamepadconnected", () => isPolling || poll());
  poll();
}

/** The shoulders go round the stars, or from any other hero round them all. */
function cycleHero(game: Game, by: number): void {
  const { model } = game.setup.hero;
  const models: readonly string[] = isStar(model) ? STARS : roster(game.wasm);
  game.swap({ model: models.at((models.indexOf(model) + by) % models.length) ?? model });
}

function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad): pad is Gamepad => pad?.mapping === "standard");
  } catch {
    // A frame may be forbidden to ask.
    return [];
  }
}

function heldOn({ buttons, axes: [x = 0, y = 0] }: Gamepad): Name[] {
  const tilts: Partial<Record<Name, number>> = {
    ArrowLeft: -x,
    ArrowRight: x,
    ArrowUp: -y,
    ArrowDown: y,
  };
  return (Object.keys(BUTTONS) as Name[]).filter(
    (name) => buttons[BUTTONS[name]]?.pressed || (tilts[name] ?? 0) > TILT,
  );
}
