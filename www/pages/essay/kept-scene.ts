/** Keeps a figure's scene as the reader left it, and opens it again. */

import { unpackScene } from "../../element/pack";
import type { Scene } from "../../element/types";
import type { View } from "../../element/view";
import type { FigureWork } from "../../lib/figure-work";
import type { Charts } from "./charts";

interface Kept {
  scene: Scene;
  /** Whether it differs from the figure's own by more than its charts. */
  isEdited: boolean;
  /** The figure's own scene when the reader began, packed. A later release may have another. */
  own: string;
  /** The room that it needs at each class of width. */
  heights: number[];
}

const PART = "scene";

export class KeptScene {
  /** Whether the reader's scene would not open. It stays in storage until they replace it. */
  isRefused = false;

  readonly #work: FigureWork;
  readonly #charts: Charts;
  readonly #own: string;
  readonly #widget: HTMLElement;
  readonly #ownRoom: string;
  #view?: View;

  constructor(widget: HTMLElement, work: FigureWork, charts: Charts) {
    [this.#widget, this.#work, this.#charts] = [widget, work, charts];
    this.#ownRoom = widget.style.cssText;
    this.#own = widget.getAttribute("scene") ?? "";
    work.follow(PART, () => this.#open());
    // So that the page doesn't shift when the widget comes.
    const { heights } = this.#kept ?? {};
    if (Array.isArray(heights))
      for (const [index, height] of heights.entries())
        widget.style.setProperty(`--h${index}`, `${height}px`);
  }

  get own(): Scene {
    return unpackScene(this.#own) as Scene;
  }

  /** Whether the reader's edits were made to a figure that a release has since changed. */
  get isOutdated(): boolean {
    const kept = this.#kept;
    return Boolean(kept?.isEdited) && kept?.own !== this.#own;
  }

  attach(view: View): void {
    this.#view = view;
    if (this.#kept) {
      this.#open();
      // From here on, a widget with more panels than the figure's own sets its own height.
      this.#widget.style.cssText = this.#ownRoom;
    }
    let last = view.store.scene;
    view.store.watch(({ scene }, gesture) => {
      if (gesture === "widget" && scene !== last) this.#keep(view);
      last = scene;
    });
  }

  /** Puts the figure's own scene in place of the reader's, and leaves the charts as they are. */
  reset(): void {
    const view = this.#view;
    if (!view) return;
    const scene = this.#charts.set(this.own, this.#charts.areOpen(view.store.scene));
    this.isRefused = false;
    view.store.open(() => scene, "kept");
    this.#keep(view);
  }

  get #kept(): Partial<Kept> | undefined {
    return this.#work.get(PART);
  }

  #keep({ store, wasm }: View): void {
    const { scene } = store;
    const tidy = (scene: Scene) => JSON.stringify(wasm.checkScene(scene).scene);
    const isEdited = tidy(this.#charts.set(scene, false)) !== tidy(this.own);
    if (this.isRefused) {
      if (!isEdited) return;
      // It may be a later release's, so it is never written over.
      this.isRefused = false;
      this.#work.set(`refused-${Date.now()}`, this.#kept, false);
    }
    const own = (this.isOutdated && this.#kept?.own) || this.#own;
    const kept: Kept = { scene, isEdited, own, heights: [...wasm.roomByWidth(scene)] };
    this.#work.set(PART, isEdited || this.#charts.areOpen(scene) ? kept : undefined, isEdited);
  }

  /** An edited scene opens whole, whatever has become of the figure's own. */
  #open(): void {
    const { scene, isEdited } = this.#kept ?? {};
    const unedited = () =>
      this.#charts.set(this.own, Boolean(scene && this.#charts.areOpen(scene)));
    try {
      this.#view?.store.open(() => (isEdited && scene) || unedited(), "kept");
      this.isRefused = false;
    } catch {
      this.isRefused = true;
    }
  }
}
