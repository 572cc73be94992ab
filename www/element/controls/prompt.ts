/** What an activity is asking, with a button for each choice. */

import { h, setChildren, setText } from "../dom";
import type { Status } from "../wasm";
import type { Control, Host } from "./control";

export function prompt({ widget }: Host, name: string): Control {
  const group = h("div", { class: "choices", role: "group" });
  const words = h("p", { class: "verdict", "aria-live": "polite" });
  let offered = "";

  function choose(choice: number): void {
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
      h("button", { click: () => choose(index) }, text),
    );
    setChildren(group, buttons);
    if (hadFocus) buttons[0]?.focus({ preventScroll: true });
  }

  return { element: h("div", { part: name }, group, words), showStatus };
}
