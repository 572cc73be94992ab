/** essay.js: keeps each figure's links pointing at its scene as it is now. */

import { viewOf } from "../element/views";

function follow(figure: HTMLElement, widget: Element): void {
  const store = viewOf(widget)?.store;
  store?.watch(() => {
    for (const link of figure.querySelectorAll<HTMLAnchorElement>(".take-away a")) {
      link.hash = link.hash.replace(/^#scene=[^&]*/, `#scene=${store.packed}`);
    }
  });
}

for (const figure of document.querySelectorAll("figure")) {
  const widget = figure.querySelector("hold-to-jump");
  if (!widget) continue;
  // This script may arrive before the widget starts, or after.
  follow(figure, widget);
  widget.addEventListener("ready", () => follow(figure, widget), { once: true });
}
