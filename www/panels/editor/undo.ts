/** Undo for the edits that replace a reader's work. It outlasts later edits, and a reload. */

import type { Lane, Scene } from "../../element/types";
import type { Message, Offer } from "./message";

/** Only the fields of the scene that it changed. */
export interface Step {
  words: string;
  before: Partial<Scene>;
  after: Partial<Scene>;
}

interface Stage {
  scene(): Scene;
  /** Returns whether the scene was accepted. */
  open(scene: Scene): boolean;
  /** The steps on offer have changed. */
  changed(): void;
}

type Fields = Record<string, unknown>;

export class SceneUndo {
  readonly #message: Message;
  readonly #stage: Stage;
  readonly #steps = new WeakMap<Offer, Step>();

  constructor(message: Message, stage: Stage) {
    [this.#message, this.#stage] = [message, stage];
  }

  /** Oldest first. */
  get steps(): Step[] {
    return this.#message.offers.flatMap((offer) => this.#steps.get(offer) ?? []);
  }

  offer(step: Step, onUndo?: () => void): void {
    const offer = { words: step.words, undo: () => this.#undo(step, onUndo), restoresScene: true };
    this.#steps.set(offer, step);
    this.#message.offerUndo(offer);
  }

  /** Makes the change from `before` to the present scene a part of the latest step. */
  extend(before: Scene): void {
    const step = this.steps.at(-1);
    if (step) Object.assign(step, stepFrom(step.words, revert(step, before), this.#stage.scene()));
  }

  #undo(step: Step, onUndo?: () => void): boolean {
    const { scene, open, changed } = this.#stage;
    const now = scene();
    const hasMovedOn = !isSame({ ...now, ...step.after }, now);
    // Later edits may make no sense without this one, and then they go with it.
    if (!open(revert(step, now)) && !open(withFields(now, step.after, step.before))) return false;
    onUndo?.();
    if (hasMovedOn) {
      this.#message.offerRedo(() => {
        if (open(now)) this.offer(step, onUndo);
        changed();
      });
    }
    return true;
  }
}

export const isSame = (one: unknown, other: unknown): boolean =>
  one === other || JSON.stringify(one) === JSON.stringify(other);

export function stepFrom(words: string, before: Scene, after: Scene): Step {
  const differences = (one: object, other: object) =>
    Object.fromEntries(
      Object.entries(one).filter(([name, value]) => !isSame(value, (other as Fields)[name])),
    );
  return { words, before: differences(before, after), after: differences(after, before) };
}

function withFields(scene: Scene, gone: object, added: object): Scene {
  const kept = Object.entries(scene).filter(([name]) => !(name in gone));
  return { ...Object.fromEntries(kept), ...added } as Scene;
}

/** The scene without what the step did, but with whatever else has changed since. */
function revert({ before, after }: Step, now: Scene): Scene {
  const scene = revertFields(before, after, now) as unknown as Scene;
  if (before.show && after.show && !isSame(after.show, now.show)) {
    const [had, has] = [before.show, after.show];
    const kept = now.show.filter((panel) => had.includes(panel) || !has.includes(panel));
    scene.show = [...new Set([...had.filter((panel) => !has.includes(panel)), ...kept])];
  }
  const names = (lanes?: Lane[]) => lanes?.map(({ model, label }) => [model, label]);
  if ([before, after].every(({ lanes }) => isSame(names(lanes), names(now.lanes)))) {
    scene.lanes = now.lanes.map((lane, index) => {
      const [old, changed] = [before.lanes?.[index], after.lanes?.[index]];
      const params = revertFields(old?.params, changed?.params, lane.params);
      return { ...revertFields(old, changed, lane), params } as Lane;
    });
  }
  return scene;
}

function revertFields(before: object = {}, after: object = {}, now: object = {}): Fields {
  const fields: Fields = { ...now };
  for (const name of Object.keys({ ...before, ...after })) {
    const old = (before as Fields)[name];
    if (isSame(old, (after as Fields)[name])) continue;
    if (old === undefined) delete fields[name];
    else fields[name] = old;
  }
  return fields;
}
