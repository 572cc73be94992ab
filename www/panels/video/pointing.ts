/** The pointer and the keys on the picture. A drag can also be two clicks, or two presses of Enter. */

import type { Point } from "./mark-history";
import type { Screen } from "./screen";

export interface Actions {
  /** A click, or the end of a drag that began at `from`. */
  mark(at: Point, from?: Point): void;
  drag(at: Point, from: Point): void;
  /** The jumper's mark in this frame, if the arrows should move that and not the cursor. */
  held(): Point | undefined;
  nudge(to: Point): void;
  step(frames: number): void;
  remove(): void;
  undo(): void;
}

const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const STEPS: Record<string, number> = { ",": -1, ".": 1, PageUp: -1, PageDown: 1 };
/** A pointer that moves less than this many CSS pixels has clicked. */
const SLOP = 4;

export function listen(screen: Screen, start: Point, actions: Actions): void {
  const { element } = screen;
  let cursor = start;
  let down: PointerEvent | undefined;
  let isDrag = false;

  element.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    [down, isDrag] = [event, false];
    element.setPointerCapture(event.pointerId);
  });
  element.addEventListener("pointermove", (event) => {
    if (!down) return;
    isDrag ||= Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) > SLOP;
    if (isDrag) actions.drag(screen.placeOf(event), screen.placeOf(down));
  });
  element.addEventListener("pointerup", (event) => {
    if (!down) return;
    cursor = screen.placeOf(event);
    screen.draw({ cursor: "" });
    actions.mark(cursor, isDrag ? screen.placeOf(down) : undefined);
    down = undefined;
  });
  element.addEventListener("pointercancel", () => {
    down = undefined;
  });

  function move([across, down]: Point, pixels: number): void {
    const held = actions.held();
    const [x, y] = held ?? cursor;
    cursor = screen.within([x + pixels * across, y + pixels * down]);
    if (held) actions.nudge(cursor);
    const arm = start[0] / 25;
    screen.draw({
      cursor: held ? "" : `M${cursor}m${-arm} 0h${2 * arm}m${-arm} ${-arm}v${2 * arm}`,
    });
  }

  element.dataset.arrows = "";
  element.addEventListener("keydown", (event) => {
    const { key, shiftKey, ctrlKey, metaKey } = event;
    const [arrow, step] = [ARROWS[key], STEPS[key]];
    if (ctrlKey || metaKey) {
      if (key !== "z") return;
      actions.undo();
    } else if (arrow) move(arrow, shiftKey ? 10 : 1);
    else if (step) actions.step(step);
    else if (key === "Enter") actions.mark(actions.held() ?? cursor);
    else if (key === "Delete" || key === "Backspace") actions.remove();
    else return;
    event.preventDefault();
    event.stopPropagation();
  });
}
