/** The lane that an editor works on, and where it reports. */

import type { Host, RefusedEdit } from "../../element/controls/control";
import { tune } from "../../element/controls/param";
import type { Lane, Params, Scene } from "../../element/types";
import type { CheckedLane, CheckedScene } from "../../element/wasm";
import { type FigureWork, workOf } from "../../lib/figure-work";
import { lifetimeWarning } from "../../lib/record-store";
import { onScreen } from "../../lib/refusal";
import { isCancelled } from "../../lib/task";
import { latestLane } from "./latest-lane";
import { Message } from "./message";
import { isSame, SceneUndo, type Step, stepFrom } from "./undo";

/** What can be undone after a reload, if the scene is still this one. */
type KeptSteps = { scene: Scene; steps: Step[] };

const MOST_STEPS_KEPT = 3;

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
  /** Shows the editor again. */
  refresh = () => {};

  #work?: FigureWork;
  readonly #restorers = new Map<string, () => void>();
  readonly #stepsName: string;
  readonly #laneName: string;
  /** Why the latest edit was refused, if it was. */
  refused: RefusedEdit | undefined;
  readonly #undo = new SceneUndo(this.message, {
    scene: () => this.checked.scene,
    open: (scene) => this.#open(scene),
    changed: () => this.#keepSteps(),
  });

  constructor(host: Host, panel: string) {
    this.host = host;
    [this.#stepsName, this.#laneName] = [`${panel}-undo`, `${panel}-lane`];
    this.message.onUndone = () => this.#keepSteps();
  }

  /** Settles on one of the lanes that suit the editor. */
  follow(checked: CheckedScene, lanes: number[]): void {
    const before: Scene | undefined = this.checked?.scene;
    this.checked = checked;
    const index = latestLane(before?.lanes ?? [], this.index, checked.scene.lanes, lanes);
    if (!before) {
      this.index = index;
      this.#restoreAll(lanes);
    } else if (!isSame(before, checked.scene)) {
      if (index !== this.index) this.choose(index);
      this.message.offerRedo(undefined);
      // A scene from outside the widget may have nothing to do with the last.
      if (this.host.store.gesture !== "widget") this.message.withdrawSceneOffers();
      else if (this.#undo.steps.length > 0) this.#keepSteps();
    }
  }

  /** Works on this lane from now on. */
  choose(index: number): void {
    this.index = index;
    this.#work?.set(this.#laneName, index > 0 ? { index } : undefined, false);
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
    this.refused = this.host.edit((scene) => change(scene.lanes[this.index] as Lane, scene));
    this.say(this.refused?.words ?? "", Boolean(this.refused));
    return !this.refused;
  }

  tune(params: Params): boolean {
    return this.edit((lane) => tune(lane, params));
  }

  /** For edits that replace the reader's work. If `action` works, the message says `words` and offers Undo. */
  undoably(words: string, action: () => boolean, onUndo?: () => void): boolean {
    const before = this.checked.scene;
    if (!action()) return false;
    if (isSame(before, this.checked.scene)) this.say(words);
    else this.#undo.offer(stepFrom(words, before, this.checked.scene), onUndo);
    this.#keepSteps();
    return true;
  }

  /** Runs an edit that the latest Undo takes back too, such as the rest of a drag. */
  continuing(action: () => boolean): boolean {
    const before = this.checked.scene;
    if (!action()) return false;
    this.#undo.extend(before);
    this.#keepSteps();
    return true;
  }

  /**
   * For what a reader has set in a panel that the scene doesn't hold. `restore` is given it before
   * the editor is first shown, and again after Reset or a change in another tab. Returns the function
   * to call when the reader changes it. Only our own pages store anything.
   */
  keeps<State extends object>(
    name: string,
    defaults: State,
    restore: (state: State) => void,
    { isEdit = true } = {},
  ): (state: State) => void {
    const read = () => {
      const stored = Object.entries(this.#work?.get(name) ?? {});
      const sound = stored.filter(
        ([key, value]) => typeof value === typeof Reflect.get(defaults, key),
      );
      restore({ ...defaults, ...Object.fromEntries(sound) });
    };
    this.#restorers.set(name, read);
    return (state) => {
      const lifetime = this.#work?.set(name, isSame(state, defaults) ? undefined : state, isEdit);
      if (isEdit && lifetime && lifetime !== "browser" && !this.#work?.hasNotice)
        this.say(lifetimeWarning("this panel’s settings", lifetime), true);
    };
  }

  #restoreAll(lanes: number[]): void {
    this.#work = workOf(this.host.stage);
    const { index = -1 } = (this.#work?.get(this.#laneName) ?? {}) as { index?: number };
    if (lanes.includes(index)) this.index = index;
    for (const [name, restore] of this.#restorers) {
      restore();
      this.#work?.follow(name, () => {
        restore();
        this.refresh();
      });
    }
    const { scene, steps } = (this.#work?.get(this.#stepsName) ?? {}) as Partial<KeptSteps>;
    if (isSame(scene, this.checked.scene)) for (const step of steps ?? []) this.#undo.offer(step);
  }

  #keepSteps(): void {
    const steps = this.#undo.steps.slice(-MOST_STEPS_KEPT);
    const kept = steps.length > 0 ? { scene: this.checked.scene, steps } : undefined;
    this.#work?.set(this.#stepsName, kept, false);
  }

  #open(next: Scene): boolean {
    return this.edit((_, scene) => {
      for (const name of Object.keys(scene)) Reflect.deleteProperty(scene, name);
      Object.assign(scene, next);
    });
  }

  say(words: string, isProblem = false): void {
    this.message.say(words, isProblem);
  }

  /** Runs `action`, and reports any error but the reader's own cancelling. */
  async attempt(action: () => Promise<void> | void): Promise<void> {
    try {
      await action();
    } catch (error) {
      if (!isCancelled(error)) this.say(onScreen(error), true);
    }
  }
}

export const rounded = (value: number, places = 2): number => Number(value.toFixed(places));
