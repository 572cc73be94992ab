/** A way to jump that needs no timing: choose the length of the hold, then play it. */

import { h, setText } from "../../lib/dom";
import type { Control, Host } from "./control";

export function holdSlider({ widget }: Host): Control {
  const slider = h("input", {
    type: "range",
    min: 1,
    "aria-label": "Hold length in frames",
    input: () => widget.setHold(slider.valueAsNumber),
  });
  const value = h("span", { class: "value" });
  const play = h("button", { click: () => widget.play() }, "Play");
  const words = h("span", {}, "or hold for");
  return {
    element: h("div", { class: "hold" }, words, slider, value, play),
    showStatus({ hold, longestHold, holdMatters }) {
      for (const part of [words, slider, value]) part.toggleAttribute("hidden", !holdMatters);
      if (hold === undefined) return;
      slider.max = String(longestHold);
      // The slider stops at its end, but the words give a longer hold as it was.
      slider.valueAsNumber = Math.min(hold, longestHold);
      setText(value, hold === 1 ? "1 frame" : `${hold} frames`);
    },
  };
}
