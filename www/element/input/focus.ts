/** A click in a widget gives it the focus, and so the keys. */

import { engage } from "./keyboard";

/** Browsers disagree on whether a clicked button takes the focus, so the stage always does. */
export function focusOnClick(frame: HTMLElement, stage: HTMLElement): void {
  frame.addEventListener("mousedown", (event) => {
    if (!(event.target as Element).closest("input, select, .workshop")) {
      event.preventDefault();
      stage.focus({ preventScroll: true });
    }
    engage();
  });
  // The window hears nothing of focus that moves within a shadow root.
  frame.addEventListener("focusin", engage);
}
