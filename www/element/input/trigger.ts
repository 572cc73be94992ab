/** Shift fires a challenge's gun, which starts its clock. But Shift is also the start of Shift+Tab. */

import type { Widget } from "../wasm";
import { PLAYING_MS } from "./keyboard";

/** How long a lone Shift waits to see whether it is part of a shortcut. */
const PATIENCE_MS = 400;

/** Passes keys on to a widget with a gun. In play, Shift fires at once. */
export class Trigger {
  readonly #widget: Widget;
  /** A Shift that has been pressed by itself, outside play. It has a timer until it fires. */
  #lone?: { key: string; timer?: ReturnType<typeof setTimeout> };
  #playedAt = Number.NEGATIVE_INFINITY;

  constructor(widget: Widget) {
    this.#widget = widget;
  }

  hold(key: string, letters: string, time: number): void {
    this.#fire(time);
    this.#lone = undefined;
    const isPlaying = time - this.#playedAt < PLAYING_MS && !this.#widget.status().isOver;
    if (letters === "B" && !isPlaying) {
      this.#lone = { key, timer: setTimeout(() => this.#fire(time + PATIENCE_MS), PATIENCE_MS) };
    } else {
      this.#widget.hold(key, letters, time);
      if (letters !== "-") this.#playedAt = time;
    }
  }

  /** Forgets a lone Shift, and undoes whatever it has done. */
  cancel(time: number): void {
    if (!this.#lone) return;
    const { key, timer } = this.#lone;
    this.#lone = undefined;
    clearTimeout(timer);
    this.#widget.hold(key, "-", time);
    if (timer === undefined) this.#widget.takeBack();
  }

  /** The widget is going, and must hear no more. */
  abandon(): void {
    clearTimeout(this.#lone?.timer);
  }

  #fire(time: number): void {
    if (this.#lone?.timer === undefined) return;
    clearTimeout(this.#lone.timer);
    this.#lone.timer = undefined;
    this.#widget.remember();
    this.#widget.hold(this.#lone.key, "B", time);
  }
}
