/** Notices a font's arrival by the width of unseen text, as Safari sends no event for it. */

import { h } from "../lib/dom";

const SAMPLE = "Ag1";

/** Returns an element to put where the font is used. */
export function fontProbe(changed: () => void, signal: AbortSignal): HTMLElement {
  const probe = h("span", {}, SAMPLE, h("b", {}, SAMPLE));
  probe.style.cssText = "position:absolute;top:0;visibility:hidden";
  let measured = false;
  const observer = new ResizeObserver(() => {
    // Observing anything from inside a resize observer is reported as an error, so it waits a task.
    if (measured) setTimeout(() => signal.aborted || changed());
    measured = true;
  });
  observer.observe(probe);
  signal.addEventListener("abort", () => observer.disconnect());
  return probe;
}
