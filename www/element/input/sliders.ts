/** A slider leaps to wherever a finger lands on it, even a finger that is starting to scroll. */

import { governs, type KeyReceiver } from "./receivers";

/** How far a finger moves before it has shown which way it is going, in CSS pixels. */
const SLOP = 6;

/** Whether a finger that landed at `start` is by `now` moving along, and not scrolling. */
export function movesSideways(start: PointerEvent, now: PointerEvent): boolean {
  const across = Math.abs(now.clientX - start.clientX);
  return across > Math.max(SLOP, Math.abs(now.clientY - start.clientY));
}

export function guardSliders(page: Window, receivers: Set<KeyReceiver>, signal: AbortSignal): void {
  const touch = (event: PointerEvent) => {
    const target = event.composedPath()[0] as HTMLInputElement;
    const isSlider = target.localName === "input" && target.type === "range";
    if (isSlider && event.pointerType === "touch" && governs(receivers, target))
      holdBack(target, event);
  };
  page.addEventListener("pointerdown", touch, { capture: true, signal });
}

/** Keeps a slider's changes to itself until the finger slides or lifts, and undoes a scroll's. */
function holdBack(slider: HTMLInputElement, start: PointerEvent): void {
  const [before, waiting] = [slider.value, new AbortController()];
  const options = { capture: true, signal: waiting.signal };
  let wanted = before;
  const hide = (event: Event) => {
    event.stopImmediatePropagation();
    if (event.type === "input") wanted = slider.value;
    slider.value = before;
  };
  const accept = () => {
    waiting.abort();
    if (wanted === before) return;
    slider.value = wanted;
    slider.dispatchEvent(new Event("input", { bubbles: true, composed: true }));
  };
  slider.addEventListener("input", hide, options);
  slider.addEventListener("change", hide, options);
  slider.addEventListener("pointermove", (now) => movesSideways(start, now) && accept(), options);
  slider.addEventListener("pointerup", accept, options);
  // After a scroll, the slider's last word comes as the finger lifts.
  for (const name of ["touchend", "touchcancel"]) {
    slider.addEventListener(name, () => setTimeout(() => waiting.abort()), options);
  }
}
