/** Fingers and the mouse: hold buttons, any number at once, and pointing along the charts. */

import type { Widget } from "../wasm";
import { focusQuietly } from "./focus";
import { engage, notePlay } from "./keyboard";
import { movesSideways } from "./sliders";

/** A thumb that has steered for this long is playing, and may slide without scrolling. */
const STEERING_MS = 300;

export class Pointers {
  readonly #widget: Widget;
  readonly #stage: HTMLElement;
  /** The press of each pointer that is on a hold button. */
  readonly #holds = new Map<number, { letters: string; time: number }>();
  /** A lone finger whose press is taken back if it turns out to be a scroll. */
  #onTrial?: number;
  #onChart?: { start: PointerEvent; canvas: HTMLElement; picks: boolean };

  constructor(frame: HTMLElement, stage: HTMLElement, widget: Widget, signal: AbortSignal) {
    this.#widget = widget;
    this.#stage = stage;
    frame.addEventListener("pointerdown", this.#down, { signal });
    frame.addEventListener("pointermove", this.#move, { signal });
    // The window hears of a release even if the button has been taken away.
    addEventListener("pointerup", this.#up, { capture: true, signal });
    addEventListener("pointercancel", this.#cancel, { capture: true, signal });
    for (const name of ["blur", "pagehide"]) addEventListener(name, this.#letGo, { signal });
    document.addEventListener("visibilitychange", this.#letGo, { signal });
    // A long press on a hold button is a high jump, not a request for a menu.
    const keepMenuShut = (event: Event) => this.#holds.size > 0 && event.preventDefault();
    frame.addEventListener("contextmenu", keepMenuShut, { signal });
    for (const name of ["touchstart", "touchmove"]) {
      frame.addEventListener(name, this.#keepPageStill, { passive: false, signal });
    }
  }

  readonly #down = (event: PointerEvent): void => {
    const target = (event.target as Element).closest<HTMLElement>("[data-hold], [data-panel]");
    if (!target || event.button !== 0) return;
    const [letters, isFinger] = [target.dataset.hold, event.pointerType === "touch"];
    // A made-up event has no pointer to capture.
    if (event.isTrusted) target.setPointerCapture(event.pointerId);
    if (letters) {
      this.#onTrial = isFinger && this.#holds.size === 0 ? event.pointerId : undefined;
      if (this.#onTrial !== undefined) this.#widget.remember();
      this.#holds.set(event.pointerId, { letters, time: event.timeStamp });
      this.#widget.hold(`pointer ${event.pointerId}`, letters, event.timeStamp);
    } else {
      // A finger may be starting to scroll, so it picks only once it slides or lifts.
      this.#onChart = { start: event, canvas: target, picks: !isFinger };
      this.#move(event);
    }
  };

  readonly #move = (event: PointerEvent): void => {
    const chart = this.#onChart;
    if (chart?.start.pointerId !== event.pointerId) return;
    chart.picks ||= event.type === "pointerup" || movesSideways(chart.start, event);
    if (!chart.picks) return;
    const { left, width } = chart.canvas.getBoundingClientRect();
    this.#widget.pick(chart.canvas.dataset.panel ?? "", (event.clientX - left) / width);
  };

  readonly #up = (event: PointerEvent): void => {
    this.#move(event);
    if (this.#end(event.pointerId, event.timeStamp)) {
      focusQuietly(this.#stage);
      engage();
      notePlay(event.timeStamp);
    }
  };

  readonly #cancel = ({ pointerId, timeStamp }: PointerEvent): void => {
    if (this.#end(pointerId, timeStamp) && pointerId === this.#onTrial) this.#widget.takeBack();
  };

  readonly #letGo = ({ timeStamp }: Event): void => {
    for (const id of this.#holds.keys()) this.#end(id, timeStamp);
  };

  /** Returns whether the pointer was holding a button. */
  #end(id: number, time: number): boolean {
    if (this.#onChart?.start.pointerId === id) this.#onChart = undefined;
    if (!this.#holds.delete(id)) return false;
    this.#widget.hold(`pointer ${id}`, "-", time);
    return true;
  }

  /** Two thumbs on the buttons are neither a pinch nor a scroll, and nor is one that is steering. */
  readonly #keepPageStill = (event: Event): void => {
    const [first, second] = this.#holds.values();
    const isSteering = first && first.letters !== "J" && event.timeStamp - first.time > STEERING_MS;
    const hadCompany = first && this.#onTrial === undefined;
    if ((second || hadCompany || isSteering) && event.cancelable) event.preventDefault();
  };
}
