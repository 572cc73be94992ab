/** Takes the keys for one element. It does so from the start, before the element can play. */

import { RESTART } from "./input/bindings";
import { type Keyboard, keyboardOf } from "./input/keyboard";
import type { KeyReceiver } from "./input/receivers";
import { Trigger } from "./input/trigger";
import { windowOf } from "./input/windows";
import { unwatch, watch } from "./sight";
import type { View } from "./view";

/** A stage has words or earth under its jumpers, of which this much may be off screen. */
const UNDERFOOT = 48;

export class WidgetKeyReceiver implements KeyReceiver {
  readonly element: HTMLElement;
  wantsPageKeys = false;
  stageInView = 0;
  revealedAt = 0;
  #view?: View;
  #keyboard?: Keyboard;
  #trigger?: Trigger;
  /** What is watched while the element is on screen: its stage, or all of it while it loads. */
  #stage?: Element;
  #isOnScreen = false;

  constructor(element: HTMLElement) {
    this.element = element;
  }

  /** Listens for a running `view`, or while loading for the `placeholder`. */
  listen(view: View | undefined, placeholder: Element): void {
    const stage = view?.stage ?? placeholder;
    if (stage !== this.#stage) {
      if (this.#stage) unwatch(this.#stage);
      this.#trigger?.abandon();
      [this.#view, this.#stage, this.#isOnScreen] = [view, stage, false];
      this.#trigger = view && new Trigger(view.widget);
      this.#keyboard ??= keyboardOf(this.element);
      watch(this.element, this.#seeElement);
      this.#keyboard.join(this);
    }
    this.#keyboard?.arbitrate();
  }

  stopListening(): void {
    unwatch(this.element);
    if (this.#stage) unwatch(this.#stage);
    this.#trigger?.abandon();
    const keyboard = this.#keyboard;
    this.#view = this.#stage = this.#trigger = this.#keyboard = undefined;
    keyboard?.leave(this);
  }

  showsGround(): boolean {
    if (!this.#view) return true;
    const { top, bottom } = this.#view.stage.getBoundingClientRect();
    return top <= 0 || bottom - UNDERFOOT <= windowOf(this.element).innerHeight;
  }

  offers(...controls: string[]): boolean {
    const { rows, scene } = this.#view?.store.checked ?? {};
    // A level can't be played without its keys, even if it has no buttons for them.
    if (scene?.level) return true;
    return [rows?.input, rows?.footer].flat().some((name) => controls.includes(name ?? ""));
  }

  showKeys(hasKeys: boolean): void {
    this.#view?.showKeys(hasKeys);
  }

  hold(key: string, letters: string, time: number): void {
    if (letters === RESTART) this.#view?.widget.restart();
    else if (this.#view?.store.scene.activity === "targets")
      this.#trigger?.hold(key, letters, time);
    else this.#view?.widget.hold(key, letters, time);
  }

  forgetShift(time: number): void {
    this.#trigger?.cancel(time);
  }

  readonly #seeElement = (share: number): void => {
    const [wasOnScreen, stage] = [this.#isOnScreen, this.#stage as Element];
    this.#isOnScreen = share > 0;
    this.#view?.setOnScreen(this.#isOnScreen);
    if (!this.#isOnScreen) {
      unwatch(stage);
      this.#seeStage(0);
    } else if (!wasOnScreen) watch(stage, this.#seeStage);
  };

  readonly #seeStage = (share: number): void => {
    if (share !== this.stageInView) this.revealedAt = performance.now();
    this.stageInView = share;
    this.#view?.setStageInView(share);
    this.#keyboard?.arbitrate();
  };
}
