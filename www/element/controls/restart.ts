/** For a level or a course: back to the start, and a replay of the scene's own run if it has one. */

import { h } from "../../lib/dom";
import { handToStage } from "../input/focus";
import type { Control, Host } from "./control";

export function restart({ widget, stage }: Host): Control {
  const key = h("kbd", { "aria-hidden": "true", "data-key": "KeyR" });
  const click = () => {
    handToStage(stage);
    widget.restart();
  };
  const back = h("button", { click }, "Restart", key);
  const play = h("button", { click: () => widget.play() }, "Play");
  return {
    element: h("div", { class: "restart", part: "restart" }, back, play),
    showScene({ scene, rows }) {
      play.hidden = !(scene.input ?? scene.lanes[0]?.input) || rows.input.includes("hold");
    },
  };
}
