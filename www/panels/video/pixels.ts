/** A clip's frames as the tracker takes them. */

import { type Clip, type Frame, refuseVideo } from "./clip";

/** A part of the picture as it is shown, by its centre, in pixels with y down. */
export interface Square {
  x: number;
  y: number;
  /** A guess at its side. It is not needed. */
  size?: number;
}

/** A larger picture is followed at this many pixels on its longer side. */
const LONGEST_SIDE = 1920;

export class Pixels {
  readonly scale: number;
  readonly width: number;
  readonly #clip: Clip;
  readonly #context: OffscreenCanvasRenderingContext2D;
  /** Fresh memory for each frame would take twice as long to fill. */
  readonly #copy: Uint8Array;

  constructor(clip: Clip) {
    this.#clip = clip;
    this.scale = Math.min(1, LONGEST_SIDE / Math.max(clip.width, clip.height));
    this.width = Math.round(this.scale * clip.width);
    const canvas = new OffscreenCanvas(this.width, Math.round(this.scale * clip.height));
    const context = canvas.getContext("2d", { willReadFrequently: true });
    if (!context) throw refuseVideo("this browser can't read its pictures.");
    [this.#context, this.#copy] = [context, new Uint8Array(4 * canvas.width * canvas.height)];
  }

  /** Each has its time, and the `seconds` since the frame before. The next overwrites its `rgba`. */
  async *frames(first: number, last: number) {
    const { times } = this.#clip;
    if (first > last) return;
    for await (const picture of this.#clip.frames(first, last)) {
      const [frame, t] = [picture.index, times[picture.index] ?? 0];
      yield { frame, t, seconds: t - (times[frame - 1] ?? 0), rgba: await this.#read(picture) };
    }
  }

  scaled(square?: Square): Float64Array {
    const numbers = [square?.x, square?.y, square?.size].filter((it) => it !== undefined);
    return Float64Array.from(numbers, (number) => number * this.scale);
  }

  unscaled([across = 0, down = 0]: Iterable<number>): [number, number] {
    return [across / this.scale, down / this.scale];
  }

  async #read({ copyTo, draw }: Frame): Promise<Uint8Array> {
    if (copyTo && this.scale === 1) return copyTo(this.#copy).then(() => this.#copy);
    const { width, height } = this.#context.canvas;
    this.#context.clearRect(0, 0, width, height);
    draw(this.#context);
    return new Uint8Array(this.#context.getImageData(0, 0, width, height).data.buffer);
  }
}
