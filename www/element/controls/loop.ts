/** Repeats a scene's input until the reader plays, and is the button that pauses and resumes it. */

import { h, icon } from "../../lib/dom";
import type { Status } from "../wasm";
import type { Control, Host } from "./control";

/** Milliseconds for which each landing is left to be looked at. */
const REST = 900;

export const prefersStillness = (): boolean =>
  matchMedia("(prefers-reduced-motion: reduce)").matches;

export function loop({ widget }: Host): Control {
  const [pauseIcon, playIcon] = [icon("M9 6v12M15 6v12"), icon("M8 6l10 6-10 6z")];
  let isMoving = false;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const click = () => {
    const { isOver, isTouched } = widget.status();
    if (isMoving) widget.setPaused(true);
    else if (isOver || isTouched) widget.demonstrate();
    else widget.setPaused(false);
  };
  const element = h("button", { class: "loop", part: "loop", click });

  // Off screen the player stands still, so this waits there for the reader to come back.
  const again = () => element.isConnected && !prefersStillness() && widget.demonstrate();

  function showStatus({ isOver, isTouched, paused }: Status): void {
    isMoving = !isTouched && !paused && !(isOver && prefersStillness());
    if (!isMoving || !isOver) {
      clearTimeout(timer);
      timer = undefined;
    } else timer ??= setTimeout(again, REST);

    const name = isMoving ? "Pause the loop" : "Play the loop";
    if (element.title === name) return;
    element.ariaLabel = element.title = name;
    element.replaceChildren(isMoving ? pauseIcon : playIcon);
  }
  return {
    element,
    showScene: ({ scene }) => element.classList.toggle("in-level", Boolean(scene.level)),
    showStatus,
  };
}
