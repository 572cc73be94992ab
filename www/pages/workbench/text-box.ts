/** A box for a typed part of the scene. Refused text stays in it to be mended, while the widget plays on. */

import { h, setText } from "../../lib/dom";
import type { Bench } from "./bench";
import { type Box, textOf } from "./drafts";

/** `onInput` hands the text to the bench. The caller calls `show` whenever the bench has changed. */
export function textBox(
  bench: Bench,
  element: HTMLInputElement | HTMLTextAreaElement,
  onInput: (text: string) => void,
) {
  const problem = h("p", { class: "refused", "aria-live": "polite" });
  let [shown, isTyping] = ["", false];
  element.addEventListener("input", () => {
    isTyping = true;
    onInput(element.value);
    isTyping = false;
  });
  return {
    problem,
    show(box: Box): void {
      const draft = bench.step.drafts[box];
      const text = draft?.text ?? textOf(bench.step.scene, box);
      // The scene tidies what it is given, which must not disturb the typing.
      if (text !== shown && !isTyping) element.value = text;
      shown = text;
      element.dataset.box = box;
      element.ariaInvalid = String(Boolean(draft?.problem));
      setText(problem, draft?.problem ?? "");
    },
  };
}

/** Brings a box into sight, wherever it is folded away, and gives it the keys. */
export function goToBox(box: Box): void {
  const element = document.querySelector<HTMLElement>(`[data-box="${box}"]`);
  document.querySelector<HTMLElement>('#fold[aria-expanded="false"]')?.click();
  element?.closest("details")?.setAttribute("open", "");
  element?.focus({ preventScroll: true });
  element?.scrollIntoView({ block: "center" });
}
