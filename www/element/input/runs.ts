/** Tells a thumb that is playing from one that may be starting a swipe. See docs/input.md. */

import type { Widget } from "../wasm";
import { PLAYING_MS } from "./keyboard";
import { canScroll } from "./windows";

export class Runs {
  readonly #widget: Widget;
  /** When the reader last let go of a press, unless they have since shown that they are done. */
  #playedAt?: number;

  constructor(widget: Widget) {
    this.#widget = widget;
  }

  notePress(time: number): void {
    this.#playedAt = time;
  }

  /** The reader has asked for a demonstration, or is trying to scroll away. */
  leave(): void {
    this.#playedAt = undefined;
  }

  /** Whether a thumb that lands on `target` at `time` keeps its press, however it then slides. */
  keepsPress(target: HTMLElement, time: number): boolean {
    if (!canScroll(target)) return true;
    if (this.#playedAt === undefined) return false;
    const { prompt, run, isOver, isTouched, paused } = this.#widget.status();
    if (paused) return false;
    const isChallenge = prompt?.chosen !== undefined;
    if (isChallenge) return !isOver;
    if (!run || !isTouched || run.lanes[0]?.finishedIn !== undefined) return false;
    // A level may be left half played, and its stage is too large to keep from scrolling for good.
    return target.matches("button") || time - this.#playedAt < PLAYING_MS;
  }
}
