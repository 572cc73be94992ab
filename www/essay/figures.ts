/** What a figure adds to its widget: links that follow the reader, charts on request, and heroes. */

import type { HoldToJumpElement } from "../element/element";
import { packScene } from "../element/pack";
import type { Scene } from "../element/types";
import { viewOf } from "../element/views";

/** Keeps the figure's links holding its scene and its jump as they are now. */
function followWithLinks(figure: HTMLElement, widget: Element): void {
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

/** Changes the widget's scene at a click, once it has loaded. If it can't load, it says so itself. */
function editOnClick(button: Element, widget: HoldToJumpElement, change: (scene: Scene) => void) {
  const edit = () => viewOf(widget)?.edit(change);
  button.addEventListener("click", () => widget.ready.then(edit, () => {}));
}

function offerCharts(button: HTMLElement, widget: HoldToJumpElement): void {
  const charts = button.dataset.charts?.split(" ") ?? [];
  editOnClick(button, widget, (scene) => {
    const opens = scene.controls === "jump";
    scene.controls = opens ? "full" : "jump";
    scene.show = scene.show.filter((panel) => !charts.includes(panel)).concat(opens ? charts : []);
    widget.classList.toggle("with-charts", opens);
    button.ariaExpanded = String(opens);
  });
}

function offerHeroes(buttons: HTMLElement[], widget: HoldToJumpElement): void {
  for (const button of buttons) {
    editOnClick(button, widget, (scene) => {
      scene.lanes = [{ model: button.dataset.hero ?? "" }];
      for (const other of buttons) other.ariaPressed = String(other === button);
    });
  }
}

for (const figure of document.querySelectorAll("figure")) {
  const widget = figure.querySelector("hold-to-jump");
  if (!widget) continue;
  followWithLinks(figure, widget);
  const charts = figure.querySelector<HTMLElement>("[data-charts]");
  if (charts) offerCharts(charts, widget);
  offerHeroes([...figure.querySelectorAll<HTMLElement>("[data-hero]")], widget);
}
