/** For a level or a course: back to the start, and a replay of the scene's own run if it has one. */

import { h } from "../dom";
import type { Control, Host } from "./control";

export function restart({ widget }: Host): Control {
  const key = h("kbd", { "aria-hidden": "true", "data-key": "KeyR" });
  const back = h("button", { click: () => widget.restart() }, "Restart", key);
  const play = h("button", { click: () => widget.play() }, "Play");
  return {
    element: h("div", { class: "restart", part: "restart" }, back, play),
    showScene({ scene, rows }) {
      play.hidden = !(scene.input ?? scene.lanes[0]?.input) || rows.input.includes("hold");
    },
  };
}
