/** One element's seat in the contest for the keys. It has one from the start, before it can play. */

import { RESTART } from "./input/bindings";
import { arbitrate, catchUp, join, leave } from "./input/keyboard";
import type { Seat } from "./input/seats";
import { unwatch, watch } from "./sight";
import type { View } from "./view";

export class WidgetSeat implements Seat {
  readonly element: HTMLElement;
  wantsPageKeys = false;
  stageInView = 0;
  revealedAt = 0;
  #view?: View;
  /** What is watched while the element is on screen: its stage, or all of it while it loads. */
  #stage?: Element;
  #isOnScreen = false;

  constructor(element: HTMLElement) {
    this.element = element;
  }

  /** Takes a seat with a running `view`, or while loading with the `placeholder`. */
  sit(view: View | undefined, placeholder: Element): void {
    const stage = view?.stage ?? placeholder;
    if (stage !== this.#stage) {
      if (this.#stage) unwatch(this.#stage);
      [this.#view, this.#stage, this.#isOnScreen] = [view, stage, false];
      watch(this.element, this.#seeElement);
      join(this);
      catchUp(this);
    }
    arbitrate();
  }

  stand(): void {
    unwatch(this.element);
    if (this.#stage) unwatch(this.#stage);
    [this.#view, this.#stage] = [undefined, undefined];
    leave(this);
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
    else this.#view?.widget.hold(key, letters, time);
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
    arbitrate();
  };
}
