/** The lane that an editor works on, and where it reports. */

import type { Host } from "../element/controls/control";
import { tune } from "../element/controls/param";
import { h, messageOf, setText } from "../element/dom";
import type { Lane, Params, Scene } from "../element/types";
import type { CheckedLane, CheckedScene } from "../element/wasm";

export interface Editor {
  element: HTMLElement;
  show(): void;
}

export class Subject {
  readonly host: Host;
  readonly message = h("p", { class: "message", "aria-live": "polite" });
  /** These are set before an editor is first shown. */
  checked!: CheckedScene;
  index = 0;
  /** Which of the lanes that it could work on the reader has chosen. */
  preferred = 0;

  constructor(host: Host) {
    this.host = host;
  }

  /** Settles on one of the lanes that suit the editor. */
  follow(checked: CheckedScene, lanes: number[]): void {
    this.checked = checked;
    this.index = lanes[this.preferred] ?? lanes[0] ?? 0;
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
    this.say(problem ?? "", Boolean(problem));
    return !problem;
  }

  tune(params: Params): boolean {
    return this.edit((lane) => tune(lane, params));
  }

  say(words: string, isProblem = false): void {
    setText(this.message, words);
    this.message.classList.toggle("problem", isProblem);
  }

  /** Runs `action`, and reports any error. */
  async attempt(action: () => Promise<void> | void): Promise<void> {
    try {
      await action();
    } catch (error) {
      this.say(messageOf(error), true);
    }
  }
}

export const rounded = (value: number, places = 2): number => Number(value.toFixed(places));

/** A labelled number box that reports each finished entry. */
export function numberField(
  name: string,
  unit: string,
  change: (value: number) => void = () => {},
) {
  const input = h("input", {
    type: "number",
    step: "any",
    change: () => change(input.valueAsNumber),
  });
  return {
    input,
    label: h("label", { class: "field" }, h("span", {}, name), input, h("small", {}, unit)),
  };
}
