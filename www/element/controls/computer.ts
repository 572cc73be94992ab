/** A button that hands the controls to the computer. */

import { h, setText } from "../../lib/dom";
import type { Control, Host } from "./control";

export function computer({ widget }: Host): Control {
  const result = h("span", { "aria-live": "polite" });
  const click = () =>
    setText(result, widget.playComputer() ? "" : "It found no jump that gets across.");
  const button = h("button", { click }, "Let the computer try");
  return {
    element: h("div", { class: "row computer", part: "computer" }, button, result),
    showScene: () => setText(result, ""),
  };
}
