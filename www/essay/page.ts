/** essay.js: keeps each figure's links holding its scene and its jump as they are now. */

import { packScene } from "../element/pack";
import { viewOf } from "../element/views";

function follow(figure: HTMLElement, widget: Element): void {
  const update = () => {
    const scene = viewOf(widget)?.sceneOnScreen();
    if (!scene) return;
    for (const link of figure.querySelectorAll<HTMLAnchorElement>(".take-away a")) {
      link.hash = link.hash.replace(/^#scene=[^&]*/, `#scene=${packScene(scene)}`);
    }
  };
  const watch = () => viewOf(widget)?.store.watch(update);
  // This script may arrive before the widget starts, or after.
  watch();
  widget.addEventListener("ready", watch, { once: true });
  // A jump changes by landing, by the hold slider, or on the way to a link.
  for (const name of ["landed", "input", "pointerover", "focusin"]) {
    figure.addEventListener(name, update);
  }
}

for (const figure of document.querySelectorAll("figure")) {
  const widget = figure.querySelector("hold-to-jump");
  if (widget) follow(figure, widget);
}
