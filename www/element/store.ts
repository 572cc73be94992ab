/** A widget's scene. This is its one home: every editor sends its changes here, and watches. */

import { packScene, refuseIfTooLarge } from "./pack";
import type { Scene } from "./types";
import type { CheckedScene, Wasm } from "./wasm";

/** `gesture` names the control that made a change, if it may make many in a row. */
export type SceneWatcher = (checked: CheckedScene, gesture: string) => void;

export class SceneStore {
  readonly wasm: Wasm;
  readonly #watchers = new Set<SceneWatcher>();
  #checked: CheckedScene;
  #gesture = "";

  constructor(wasm: Wasm, checked: CheckedScene) {
    this.wasm = wasm;
    this.#checked = checked;
  }

  get checked(): CheckedScene {
    return this.#checked;
  }

  /** What made the latest change. The widget's own controls are all `widget`. */
  get gesture(): string {
    return this.#gesture;
  }

  get scene(): Scene {
    return this.#checked.scene;
  }

  get packed(): string {
    return packScene(this.scene);
  }

  /** Calls `watcher` now, after every change, and after every refusal, to put its controls back. */
  watch(watcher: SceneWatcher, signal?: AbortSignal): void {
    this.#watchers.add(watcher);
    signal?.addEventListener("abort", () => this.#watchers.delete(watcher));
    watcher(this.#checked, "");
  }

  /** Changes a copy of the scene, and opens that. */
  edit(change: (scene: Scene) => void, gesture = ""): void {
    this.open(() => {
      const scene = structuredClone(this.scene);
      change(scene);
      return scene;
    }, gesture);
  }

  /** Checks the scene that `read` returns. If it is refused, this throws and nothing changes. */
  open(read: () => object, gesture = ""): void {
    let next = this.#checked;
    try {
      const checked = this.wasm.checkScene(read());
      const packed = packScene(checked.scene);
      // What we let in must fit in a link.
      refuseIfTooLarge(packed);
      if (packed !== this.packed) next = checked;
    } finally {
      this.set(next, gesture);
    }
  }

  /** Takes a scene that has been checked already. */
  set(checked: CheckedScene, gesture = ""): void {
    [this.#checked, this.#gesture] = [checked, gesture];
    for (const watcher of this.#watchers) watcher(checked, gesture);
  }
}
