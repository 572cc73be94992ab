/** Moving among the buttons of a card or dialog, by arrow keys or gamepad. */

export const ARROWS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
} as const;

export type Arrow = keyof typeof ARROWS;

export const isArrow = (key: string): key is Arrow => key in ARROWS;

/** Moves the focus to the nearest button that lies that way. */
export function moveFocus(menu: HTMLElement, arrow: Arrow): void {
  const choices = [...menu.querySelectorAll<HTMLElement>("button, a")];
  const from = choices.find((choice) => choice === document.activeElement);
  if (!from) {
    choices[0]?.focus();
    return;
  }
  const [dx, dy] = ARROWS[arrow];
  const [x, y] = centreOf(from);
  const ahead = choices.flatMap((choice) => {
    const [toX, toY] = centreOf(choice);
    const along = (toX - x) * dx + (toY - y) * dy;
    const aside = Math.abs((toX - x) * dy + (toY - y) * dx);
    return along > 1 ? [{ choice, distance: along + 3 * aside }] : [];
  });
  ahead.sort((a, b) => a.distance - b.distance)[0]?.choice.focus();
}

export function steerByArrows(menu: HTMLElement): void {
  menu.addEventListener("keydown", (event) => {
    if (!isArrow(event.key) || event.altKey || event.target instanceof HTMLTextAreaElement) return;
    event.preventDefault();
    moveFocus(menu, event.key);
  });
}

function centreOf(element: Element): [number, number] {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}
