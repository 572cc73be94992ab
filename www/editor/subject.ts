/** The lane that an editor works on, and where it reports. */

import type { Host } from "../element/controls/control";
import { tune } from "../element/controls/param";
import { messageOf } from "../element/dom";
import type { Lane, Params, Scene } from "../element/types";
import type { CheckedLane, CheckedScene } from "../element/wasm";
import { isCancelled } from "../shared/task";
import { latestLane } from "./latest-lane";
import { Message, onScreen } from "./message";

export interface Editor {
  element: HTMLElement;
  show(): void;
}

export class Subject {
  readonly host: Host;
  readonly message = new Message();
  /** These are set before an editor is first shown. */
  checked!: CheckedScene;
  index = 0;
  /** Whether the scene is being changed by something that can be undone, or by undoing it. */
  #keepsOffers = false;

  constructor(host: Host) {
    this.host = host;
  }

  /** Settles on one of the lanes that suit the editor. */
  follow(checked: CheckedScene, lanes: number[]): void {
    const before: Scene | undefined = this.checked?.scene;
    this.checked = checked;
    this.index = latestLane(before?.lanes ?? [], this.index, checked.scene.lanes, lanes);
    if (!this.#keepsOffers && !isSame(before, checked.scene)) this.message.withdrawSceneOffers();
  }

  get lane(): Lane {
    return this.checked.scene.lanes[this.index] as Lane;
  }

  get info(): CheckedLane {
    return this.checked.lanes[this.index] as CheckedLane;
  }

  /** What the lane's model says of the parameter called `name`. */
  param(name: string): CheckedLane["model"]["params"][number] | undefined {
    return this.info.model.params.find((param) => param.name === name);
  }

  value(name: string): Params[string] {
    return this.lane.params?.[name] ?? this.param(name)?.default ?? 0;
  }

  number(name: string): number {
    return Number(this.value(name));
  }

  /** Changes the scene, or says why not. `change` may throw to refuse. Returns whether it worked. */
  edit(change: (lane: Lane, scene: Scene) => void): boolean {
    const problem = this.host.edit((scene) => change(scene.lanes[this.index] as Lane, scene));
    this.say(onScreen(problem ?? ""), Boolean(problem));
    return !problem;
  }

  tune(params: Params): boolean {
    return this.edit((lane) => tune(lane, params));
  }

  /**
   * For edits that replace or delete the reader's work. If `action` works, the message says `words`
   * and offers Undo, until the scene is next changed in any other way.
   */
  undoably(words: string, action: () => boolean, onUndo?: () => void): boolean {
    const before = structuredClone(this.checked.scene);
    if (!this.keepingOffers(action)) return false;
    const restore = () =>
      this.edit((_, scene) => {
        for (const name of Object.keys(scene)) Reflect.deleteProperty(scene, name);
        Object.assign(scene, before);
      });
    const undo = () => {
      if (!this.keepingOffers(restore)) return false;
      onUndo?.();
      return true;
    };
    if (isSame(before, this.checked.scene)) this.say(words);
    else this.message.offerUndo({ words, undo, restoresScene: true });
    return true;
  }

  /** Runs an edit that leaves any Undo on offer. */
  keepingOffers(action: () => boolean): boolean {
    this.#keepsOffers = true;
    try {
      return action();
    } finally {
      this.#keepsOffers = false;
    }
  }

  say(words: string, isProblem = false): void {
    this.message.say(words, isProblem);
  }

  /** Runs `action`, and reports any error but the reader's own cancelling. */
  async attempt(action: () => Promise<void> | void): Promise<void> {
    try {
      await action();
    } catch (error) {
      if (!isCancelled(error)) this.say(onScreen(messageOf(error)), true);
    }
  }
}

const isSame = (one: Scene | undefined, other: Scene) =>
  one === other || JSON.stringify(one) === JSON.stringify(other);

export const rounded = (value: number, places = 2): number => Number(value.toFixed(places));
