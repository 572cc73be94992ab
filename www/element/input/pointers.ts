/** Fingers and the mouse: hold buttons, any number at once, and pointing along the charts. */

import type { Widget } from "../wasm";
import { focusQuietly } from "./focus";
import { keyboardOf } from "./keyboard";
import { Press } from "./press";
import { Runs } from "./runs";
import { movesSideways } from "./sliders";
import { windowOf } from "./windows";

export class Pointers {
  readonly #frame: HTMLElement;
  readonly #stage: HTMLElement;
  readonly #widget: Widget;
  readonly #signal: AbortSignal;
  readonly #runs: Runs;
  /** The press of each pointer that is on a hold button. */
  readonly #presses = new Map<number, Press>();
  /** A lone finger whose press is taken back if it turns out to be a scroll. */
  #onTrial?: number;
  #onChart?: { start: PointerEvent; canvas: HTMLElement; picks: boolean };

  constructor(frame: HTMLElement, stage: HTMLElement, widget: Widget, signal: AbortSignal) {
    this.#frame = frame;
    this.#stage = stage;
    this.#widget = widget;
    this.#signal = signal;
    this.#runs = new Runs(widget);
    frame.addEventListener("pointerdown", this.#down, { signal });
    frame.addEventListener("pointermove", this.#move, { signal });
    const otherButton = ({ target }: Event) =>
      (target as Element).closest("button:not([data-hold])") && this.#runs.leave();
    frame.addEventListener("click", otherButton, { signal });
    // A long press on a hold button is a high jump, not a request for a menu.
    const keepMenuShut = (event: Event) => this.#presses.size > 0 && event.preventDefault();
    frame.addEventListener("contextmenu", keepMenuShut, { signal });
    for (const name of ["touchstart", "touchmove"]) {
      frame.addEventListener(name, this.#keepPageStill, { passive: false, signal });
    }
  }

  /** The window hears of a release even if the button has gone. Listening twice does nothing. */
  #listenForRelease(): void {
    const [page, signal] = [windowOf(this.#frame), this.#signal];
    page.addEventListener("pointerup", this.#up, { capture: true, signal });
    page.addEventListener("pointercancel", this.#cancel, { capture: true, signal });
    for (const name of ["blur", "pagehide"]) page.addEventListener(name, this.#letGo, { signal });
    page.document.addEventListener("visibilitychange", this.#letGo, { signal });
  }

  readonly #down = (event: PointerEvent): void => {
    const target = (event.target as Element).closest<HTMLElement>("[data-hold], [data-panel]");
    if (!target || event.button !== 0) return;
    const { pointerId, timeStamp } = event;
    const isFinger = event.pointerType === "touch";
    this.#listenForRelease();
    // A made-up event has no pointer to capture.
    if (event.isTrusted) target.setPointerCapture(pointerId);
    if (target.dataset.hold) {
      // A number that is being typed counts from this press, and not from the next.
      this.#frame.querySelector<HTMLElement>("input[type=number]:focus")?.blur();
      const maySwipe =
        isFinger && this.#presses.size === 0 && !this.#runs.keepsPress(target, timeStamp);
      this.#onTrial = maySwipe ? pointerId : undefined;
      if (maySwipe) this.#widget.remember();
      this.#presses.set(pointerId, new Press(event, target));
      this.#holdAll(timeStamp);
    } else {
      // A finger may be starting to scroll, so it picks only once it slides or lifts.
      this.#onChart = { start: event, canvas: target, picks: !isFinger };
      this.#pick(event);
    }
  };

  readonly #move = (event: PointerEvent): void => {
    this.#pick(event);
    if (event.pointerType === "mouse") return;
    if (this.#presses.get(event.pointerId)?.slide(event, this.#frame)) {
      this.#holdAll(event.timeStamp);
    }
  };

  #pick(event: PointerEvent): void {
    const chart = this.#onChart;
    if (chart?.start.pointerId !== event.pointerId) return;
    chart.picks ||= event.type === "pointerup" || movesSideways(chart.start, event);
    if (!chart.picks) return;
    const { left, width } = chart.canvas.getBoundingClientRect();
    this.#widget.pick(chart.canvas.dataset.panel ?? "", (event.clientX - left) / width);
  }

  readonly #up = (event: PointerEvent): void => {
    this.#pick(event);
    const press = this.#presses.get(event.pointerId);
    press?.lift(event);
    this.#end(event.pointerId, event.timeStamp);
    if (!press) return;
    if (press.wasSwipe(event)) this.#runs.leave();
    else this.#runs.notePress(event.timeStamp);
    focusQuietly(this.#stage);
    keyboardOf(this.#stage).engage();
    keyboardOf(this.#stage).notePlay(event.timeStamp);
  };

  readonly #cancel = ({ pointerId, timeStamp }: PointerEvent): void => {
    if (this.#end(pointerId, timeStamp) && pointerId === this.#onTrial) this.#widget.takeBack();
  };

  readonly #letGo = ({ timeStamp }: Event): void => {
    for (const id of this.#presses.keys()) this.#end(id, timeStamp);
  };

  /** One thumb can change what another holds, by switching Run. */
  #holdAll(time: number): void {
    for (const [id, press] of this.#presses)
      this.#widget.hold(`pointer ${id}`, press.letters, time);
  }

  /** Returns whether the pointer was holding a button. */
  #end(id: number, time: number): boolean {
    if (this.#onChart?.start.pointerId === id) this.#onChart = undefined;
    if (!this.#presses.delete(id)) return false;
    this.#holdAll(time);
    this.#widget.hold(`pointer ${id}`, "-", time);
    return true;
  }

  /** Thumbs that are playing are neither a pinch nor a scroll. */
  readonly #keepPageStill = (event: Event): void => {
    const [first] = this.#presses.values();
    if (first?.isSettled(event.timeStamp)) this.#onTrial = undefined;
    if (first && this.#onTrial === undefined && event.cancelable) event.preventDefault();
  };
}
