/** Keeps what a setting changes in sight of the one who changes it. */

import type { View } from "../../element/view";
import { h, setText } from "../../lib/dom";

/** How often to look whether a tool has loaded, and so has its height. */
const LOOK_MS = 250;

/** Scrolls to a tool that has just opened, or else to the stage if no drawing is on screen. */
export function keepResultsInSight({ store, frame }: View, editor: HTMLElement): void {
  const tools = store.wasm.panels().filter(({ hasOwnRow }) => hasOwnRow);
  const reveal = (panel: string) =>
    frame.querySelector(`[part=${panel}]`)?.scrollIntoView({ block: "nearest" });
  const revealOnceLoaded = (tool: string): void =>
    void setTimeout(() => {
      if (frame.querySelector(`[part=${tool}][aria-busy]`)) revealOnceLoaded(tool);
      else reveal(tool);
    }, LOOK_MS);
  let shown = store.scene.show;
  let hasNewTool = false;
  store.watch(({ scene }) => {
    const added = scene.show.find(
      (panel) => !shown.includes(panel) && tools.some(({ name }) => name === panel),
    );
    shown = scene.show;
    hasNewTool = added !== undefined;
    if (added) revealOnceLoaded(added);
  });

  const pane = document.querySelector(".bench") as HTMLElement;
  const showStage = () => {
    const drawings = [...frame.querySelectorAll("canvas")];
    if (!hasNewTool && !drawings.some((drawing) => isMostlyIn(pane, drawing))) reveal("lanes");
  };
  for (const name of ["input", "change"]) editor.addEventListener(name, showStage);
}

function isMostlyIn(pane: Element, element: Element): boolean {
  const [outer, inner] = [pane.getBoundingClientRect(), element.getBoundingClientRect()];
  const seen = Math.min(outer.bottom, inner.bottom) - Math.max(outer.top, inner.top);
  return seen > Math.min(inner.height, outer.height) / 2;
}

/** On a small screen, this gives the editor's room to the widget and takes it back. */
export function foldButton(editor: HTMLElement): HTMLElement {
  const button = h("button", { id: "fold", "aria-controls": editor.id });
  const fold = (folded: boolean) => {
    editor.classList.toggle("folded", folded);
    button.ariaExpanded = String(!folded);
    setText(button, folded ? "Show settings" : "Hide settings");
  };
  button.addEventListener("click", () => fold(button.ariaExpanded === "true"));
  fold(false);
  return button;
}
