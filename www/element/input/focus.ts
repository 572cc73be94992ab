/** A click in a widget gives it the focus, and so the keys. */

import { keyboardOf } from "./keyboard";

/** A pointer moved the focus, so there is no need to show where it went. */
export function focusQuietly(stage: HTMLElement): void {
  stage.focus({ preventScroll: true, focusVisible: false });
}

/** After a button whose next step is to play, Space must jump and not press it again. */
export function handToStage(box: HTMLElement): void {
  box.querySelector("canvas")?.focus({ preventScroll: true });
}

/** Browsers disagree on whether a clicked button takes the focus, so the stage always does. */
export function focusOnClick(frame: HTMLElement, stage: HTMLElement): void {
  const engage = () => keyboardOf(frame).engage();
  frame.addEventListener("mousedown", (event) => {
    if (!(event.target as Element).closest("input, select, .workshop")) {
      event.preventDefault();
      focusQuietly(stage);
    }
    engage();
  });
  // The window hears nothing of focus that moves within a shadow root.
  frame.addEventListener("focusin", engage);
}
