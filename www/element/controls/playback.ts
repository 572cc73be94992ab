/** Pause, slow motion, and stepping through the last jump. */

import { h, icon, setText } from "../../lib/dom";
import type { Control, Host } from "./control";

export function playback({ widget }: Host): Control {
  const toggle = (name: string, set: (on: boolean) => void) => {
    const button = h("button", { click: () => set(button.ariaPressed !== "true") }, name);
    return button;
  };
  const stepper = (name: string, path: string, forward: boolean) =>
    h(
      "button",
      { "aria-label": name, title: name, click: () => widget.nudge(forward) },
      icon(path),
    );
  const pause = toggle("Pause", (on) => widget.setPaused(on));
  const slow = toggle("Slow", (on) => widget.setSlow(on));
  const scrubber = h("input", {
    type: "range",
    min: 1,
    "aria-label": "Frame of the last jump",
    input: () => widget.review(scrubber.valueAsNumber - 1),
  });
  const position = h("span", { class: "value" });
  const scrub = h(
    "div",
    { class: "scrub" },
    stepper("Step back", "M18 7v10M13 7l-7 5 7 5z", false),
    scrubber,
    stepper("Step forward", "M6 7v10M11 7l7 5-7 5z", true),
    position,
  );
  return {
    element: h("div", { class: "playback", part: "playback" }, scrub, pause, slow),
    showStatus({ paused, slow: isSlow, frame, frames = 0 }) {
      pause.ariaPressed = String(paused);
      slow.ariaPressed = String(isSlow);
      setText(position, `frame ${frame ?? "…"}`);
      if (frame === undefined) return;
      scrubber.max = String(Math.max(frames, 1));
      scrubber.valueAsNumber = frame;
    },
  };
}
