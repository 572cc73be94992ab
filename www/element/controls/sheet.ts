/** A disclosure whose contents open over the widget, above their row, so that nothing moves. */

import { h } from "../../lib/dom";

export function sheet(name: string, contents: HTMLElement): HTMLDetailsElement {
  const summary = h("summary", {}, name);
  contents.classList.add("sheet");
  // Sharing a name makes the browser close one sheet as another opens.
  const details = h("details", { name: "sheet" }, summary, contents);
  details.addEventListener("toggle", () => reveal(details));
  // It must not hide a control that the keyboard has moved on to.
  details.addEventListener("focusout", ({ relatedTarget: next }) => {
    if (next instanceof Element && next.localName !== "canvas")
      details.open &&= details.contains(next);
  });
  return details;
}

/** Scrolls just far enough to show all of an open sheet. */
export function reveal(details: HTMLDetailsElement): void {
  if (details.open) details.lastElementChild?.scrollIntoView({ block: "nearest" });
}

/** Makes Esc, or a click anywhere else in the widget, close an open sheet. */
export function closeSheetsIn(frame: HTMLElement): void {
  const opened = () => frame.querySelector<HTMLDetailsElement>("details[open]");
  frame.addEventListener("keydown", (event) => {
    const details = event.key === "Escape" && opened();
    if (!details) return;
    event.preventDefault();
    if (details.matches(":focus-within")) details.querySelector("summary")?.focus();
    details.open = false;
  });
  frame.addEventListener("mousedown", ({ target }) => {
    const details = opened();
    if (details) details.open = details.contains(target as Node);
  });
}
