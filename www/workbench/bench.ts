/** The widget's scene as the workbench edits it: with a history, and with refusals put on show. */

import { inPlainWords } from "../element/refusal";
import type { SceneStore } from "../element/store";
import type { Scene } from "../element/types";
import type { CheckedScene } from "../element/wasm";
import { attempt, dismiss, notOpened } from "../shared/notice";

const LONGEST_HISTORY = 200;
/** Changes to one control within this long of each other are one step to undo. */
const GESTURE_MS = 1000;

export class Bench {
  readonly store: SceneStore;
  /** Every scene so far, and the place among them of the one in the store. */
  #history: CheckedScene[];
  #place = 0;
  #gesture = { name: "", time: 0 };

  constructor(store: SceneStore) {
    this.store = store;
    this.#history = [store.checked];
    store.watch((checked, gesture) => this.#remember(checked, gesture));
  }

  get canUndo(): boolean {
    return this.#place > 0;
  }

  get canRedo(): boolean {
    return this.#place < this.#history.length - 1;
  }

  /** Changes a copy of the scene and opens that, or shows why not. Returns whether it was accepted. */
  edit(change: (scene: Scene) => void, gesture = ""): boolean {
    return attempt(
      () => this.store.edit(change, gesture),
      (error) => inPlainWords(error, this.store.checked),
    );
  }

  /** Opens the scene that `read` takes from a file or link called `source`, or shows why not. */
  open(source: string, read: () => object): boolean {
    return attempt(() => this.store.open(read), notOpened(source));
  }

  undo(): void {
    this.#travel(this.#place - 1);
  }

  redo(): void {
    this.#travel(this.#place + 1);
  }

  #travel(place: number): void {
    const checked = this.#history[place];
    if (!checked) return;
    this.#place = place;
    this.#gesture.name = "";
    dismiss();
    this.store.set(checked);
  }

  #remember(checked: CheckedScene, gesture: string): void {
    if (checked === this.#history[this.#place]) return;
    // A message is about the scene as it was.
    dismiss();
    const time = performance.now();
    const continues =
      gesture && gesture === this.#gesture.name && time - this.#gesture.time < GESTURE_MS;
    const past = this.#history.slice(0, continues ? this.#place : this.#place + 1);
    this.#history = [...past.slice(-LONGEST_HISTORY), checked];
    this.#place = this.#history.length - 1;
    this.#gesture = { name: gesture, time };
  }
}
