/** The button that gives a figure its full controls, and the panels that open on request. */

import type { Scene } from "../../element/types";

export class Charts {
  readonly button: HTMLElement | null;
  readonly #panels: string[];

  constructor(figure: Element | null) {
    this.button = figure?.querySelector<HTMLElement>("[data-charts]") ?? null;
    this.#panels = this.button?.dataset.charts?.split(" ") ?? [];
  }

  areOpen(scene: Scene): boolean {
    return Boolean(this.button) && scene.controls !== "jump";
  }

  /** The scene with its charts open, or closed. */
  set(scene: Scene, open: boolean): Scene {
    if (!this.button || open === this.areOpen(scene)) return scene;
    const others = scene.show.filter((panel) => !this.#panels.includes(panel));
    return {
      ...scene,
      controls: open ? "full" : "jump",
      show: others.concat(open ? this.#panels : []),
    };
  }
}
