/** On a phone, a widget with one button shows an editor's picture, and its form on request. */

import { h } from "../../lib/dom";
import { letGrow } from "../../lib/styles";

/** The button that opens `parts`. `fold.css` decides where they are folded, and shows it only there. */
export function fold(label: string, ...parts: HTMLElement[]): HTMLElement {
  for (const part of parts) part.classList.add("folds");
  const toggle = () => {
    const opens = button.ariaExpanded !== "true";
    button.ariaExpanded = String(opens);
    letGrow(button);
    (opens ? parts[0] : button)?.scrollIntoView({ block: "nearest" });
  };
  const button = h("button", { class: "unfold", "aria-expanded": "false", click: toggle }, label);
  return button;
}
