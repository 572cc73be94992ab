/** The widget's scene as the workbench edits it: with a history, and with refusals put on show. */

import { inPlainWords } from "../../element/refusal";
import type { SceneStore } from "../../element/store";
import type { Scene } from "../../element/types";
import { attempt, dismiss, notOpened } from "../shared/notice";
import { type Box, type Draft, type Drafts, draftsIn, setTextOf, survivors } from "./drafts";
import type { FigureChoices } from "./share/figure";

const LONGEST_HISTORY = 200;
/** Changes to one control within this long of each other are one step to undo. */
const GESTURE_MS = 1000;

/** The reader's work at one time. */
export interface Step {
  scene: Scene;
  drafts: Drafts;
  /** Whether the reader typed, recorded or saved the scene's input, and a link did not bring it. */
  isOwnScript?: boolean;
  /** What the Embed dialog does to the scene. */
  figure?: FigureChoices;
}

/** Every step so far, and the place among them of the present one. */
export interface History {
  steps: Step[];
  place: number;
}

export const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** A link to a scene that the reader has had open brings back what went with it. */
export const stepFor = (scene: Scene, steps: Step[]): Step => ({
  ...(steps.findLast((step) => isSame(step.scene, scene)) ?? { scene, drafts: {} }),
  scene,
});

export class Bench {
  readonly store: SceneStore;
  readonly #watchers = new Set<() => void>();
  #steps: Step[];
  #place: number;
  #gesture = { name: "", time: 0 };
  /** Whether the store's change is one of ours, which we record ourselves. */
  #isActing = false;

  /** The store has the scene of the history's present step. */
  constructor(store: SceneStore, { steps, place }: History) {
    [this.store, this.#steps, this.#place] = [store, steps, place];
    store.watch((_, gesture) => {
      if (!this.#isActing) this.#record(this.#carriedOn(), gesture);
    });
  }

  get step(): Step {
    return this.#steps[this.#place] as Step;
  }

  get history(): History {
    return { steps: this.#steps, place: this.#place };
  }

  get canUndo(): boolean {
    return this.#place > 0;
  }

  get canRedo(): boolean {
    return this.#place < this.#steps.length - 1;
  }

  /** Calls `watcher` now, and after every change to the present step. */
  watch(watcher: () => void): void {
    this.#watchers.add(watcher);
    watcher();
  }

  /** Changes a copy of the scene and opens that, or shows why not. Returns whether it was accepted. */
  edit(change: (scene: Scene) => void, gesture = ""): boolean {
    return attempt(
      () => this.store.edit(change, gesture),
      (error) => inPlainWords(error, this.store.checked),
    );
  }

  /** Opens the scene that `read` takes from the file called `name`, or shows why not. */
  openFile(name: string, read: () => object): boolean {
    return this.#open(name, read, (scene) => ({ scene, drafts: {}, isOwnScript: true }));
  }

  openLink(read: () => object): boolean {
    return this.#open("This link", read, (scene) =>
      stepFor(scene, this.#steps.slice(0, this.#place + 1)),
    );
  }

  /** Keeps text that is still being typed. */
  hold(box: Box, text: string): void {
    this.#recordText(box, { text }, box);
  }

  /** Puts text into the scene. If it is refused it is kept as a draft, and this returns why. */
  enter(box: Box, text: string, gesture: string = box): string | undefined {
    let problem: string | undefined;
    try {
      this.#act(() => this.store.edit((scene) => setTextOf(scene, box, text)));
    } catch (error) {
      problem = inPlainWords(error, this.store.checked);
    }
    this.#recordText(box, problem ? { text, problem } : undefined, gesture);
    // A script is entered whole, so the next is a step of its own.
    if (box === "script" && !problem) this.#gesture.name = "";
    return problem;
  }

  /** Enters every draft that the scene will take. */
  enterDrafts(): void {
    for (const [box, { text }] of draftsIn(this.step.drafts)) this.enter(box, text);
  }

  /** Changes what goes with the scene, which is no step to undo. */
  amend(change: Pick<Step, "figure" | "isOwnScript">): void {
    this.#steps = this.#steps.with(this.#place, { ...this.step, ...change });
    this.#tell();
  }

  undo(): void {
    this.#travel(this.#place - 1);
  }

  redo(): void {
    this.#travel(this.#place + 1);
  }

  #open(source: string, read: () => object, toStep: (scene: Scene) => Step): boolean {
    return attempt(() => {
      this.#act(() => this.store.open(read));
      this.#record(toStep(this.store.scene), "");
    }, notOpened(source));
  }

  #travel(place: number): void {
    const step = this.#steps[place];
    if (!step || !attempt(() => this.#act(() => this.store.open(() => step.scene)))) return;
    this.#steps = this.#steps.with(place, { ...step, scene: this.store.scene });
    this.#place = place;
    this.#gesture.name = "";
    this.#tell();
  }

  #act(action: () => void): void {
    this.#isActing = true;
    try {
      action();
    } finally {
      this.#isActing = false;
    }
  }

  /** The present step, with the scene that the store has now. */
  #carriedOn(): Step {
    const [{ scene }, before] = [this.store, this.step];
    const step = { ...before, scene, drafts: survivors(before.drafts, before.scene, scene) };
    if (scene.input !== before.scene.input) delete step.isOwnScript;
    return step;
  }

  #recordText(box: Box, draft: Draft | undefined, gesture: string): void {
    const step = this.#carriedOn();
    if (draft) step.drafts[box] = draft;
    else delete step.drafts[box];
    if (box === "script" && !draft && step.scene.input) step.isOwnScript = true;
    this.#record(step, gesture);
  }

  #record(step: Step, gesture: string): void {
    if (isSame(step, this.step)) return;
    // A message is about the work as it was.
    dismiss();
    const time = performance.now();
    // Mending a draft is one step, however long it takes.
    const isSoon = time - this.#gesture.time < GESTURE_MS || gesture in this.step.drafts;
    const continues = gesture && gesture === this.#gesture.name && isSoon;
    const past = this.#steps.slice(0, continues ? this.#place : this.#place + 1);
    const isBackAtStart = isSame(step, past.at(-1));
    this.#steps = isBackAtStart ? past : [...past.slice(-LONGEST_HISTORY), step];
    this.#place = this.#steps.length - 1;
    this.#gesture = { name: isBackAtStart ? "" : gesture, time };
    this.#tell();
  }

  #tell(): void {
    for (const watcher of this.#watchers) watcher();
  }
}
