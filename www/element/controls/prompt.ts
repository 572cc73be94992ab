/** What an activity is asking, with a button for each choice. */

import { h, setChildren, setText } from "../../lib/dom";
import type { Status } from "../wasm";
import type { Control, Host } from "./control";

export function prompt({ widget, stage }: Host, name: string): Control {
  const group = h("div", { class: "choices", role: "group" });
  const words = h("p", { class: "verdict", "aria-live": "polite" });
  let offered = "";

  function choose(choice: number, click: MouseEvent): void {
    // The second click of a double-click would land on the next button to appear.
    if (click.detail > 1) return;
    widget.choose(choice);
    showStatus(widget.status());
  }

  function showStatus({ prompt }: Status): void {
    if (!prompt) return;
    setText(words, prompt.words);
    if (offered === JSON.stringify(prompt.choices)) return;
    offered = JSON.stringify(prompt.choices);
    group.ariaLabel = prompt.question;
    const hadFocus = group.matches(":focus-within");
    const buttons = prompt.choices.map((text, index) =>
      h("button", { click: (click) => choose(index, click as MouseEvent) }, text),
    );
    setChildren(group, buttons);
    // A question calls for a jump first, and a lone button is the way on.
    const next = buttons.length > 1 ? stage.querySelector("canvas") : buttons[0];
    if (hadFocus) next?.focus({ preventScroll: true });
  }

  return { element: h("div", { part: name }, group, words), showStatus };
}
