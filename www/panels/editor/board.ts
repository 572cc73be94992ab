/** A gridded picture with handles on it, which are buttons: they drag, and move by the arrow keys. */

import { formatNumber, h } from "../../lib/dom";
import { Handle, type HandleOptions, type Point } from "./handle";

export type { Point };

const MARGIN = { left: 38, right: 14, top: 14, bottom: 34 };

export class Board {
  readonly #svg = shape("svg", { "aria-hidden": "true" });
  readonly element = h("div", { class: "board" }, this.#svg);
  readonly #redraw: () => void;
  #low: Point = [0, 0];
  /** Pixels to a unit, on each axis. */
  #scale: Point = [1, 1];
  /** Measured once for each picture, as every measuring after a change costs a layout. */
  #room: Point = [1, 1];
  #handles: Handle[] = [];

  constructor(redraw: () => void) {
    this.#redraw = redraw;
    new ResizeObserver(() => this.element.clientWidth && redraw()).observe(this.element);
  }

  get isDragging(): boolean {
    return this.#handles.some((handle) => handle.isHeld);
  }

  /** Starts a new picture that shows from `low` to `high`. During a drag the axes hold still. */
  clear(low: Point, high: Point, caption: string, square = false): void {
    const width = Math.max(this.element.clientWidth - MARGIN.left - MARGIN.right, 1);
    const height = Math.max(this.element.clientHeight - MARGIN.top - MARGIN.bottom, 1);
    this.#room = [width, height];
    if (!this.isDragging) {
      const scale: Point = [width / (high[0] - low[0]), height / (high[1] - low[1])];
      [this.#low, this.#scale] = [low, square ? [Math.min(...scale), Math.min(...scale)] : scale];
    }
    this.#svg.replaceChildren();
    const [left, bottom] = this.#low;
    const [right, top] = this.#toValue([MARGIN.left + width, MARGIN.top]);
    for (const x of ticks(left, right, (square ? 22 : 44) / this.#scale[0])) {
      this.line(
        [
          [x, bottom],
          [x, top],
        ],
        "grid",
      );
      this.label(formatNumber(x), [x, bottom], [0, 14]);
    }
    for (const y of ticks(bottom, top, 22 / this.#scale[1])) {
      this.line(
        [
          [left, y],
          [right, y],
        ],
        y === 0 ? "axis" : "grid",
      );
      this.label(formatNumber(y), [left, y], [-18, 4]);
    }
    this.label(caption, [(left + right) / 2, bottom], [0, 29]);
  }

  line(points: Point[], kind: string): void {
    this.#svg.append(
      shape("polyline", {
        class: kind,
        points: points.map((point) => this.toPixels(point)).join(" "),
      }),
    );
  }

  dots(points: Point[]): void {
    this.#svg.append(
      shape("path", {
        class: "dots",
        d: points.map((point) => `M${this.toPixels(point)}h0`).join(""),
      }),
    );
  }

  label(words: string, at: Point, [dx, dy]: Point): void {
    const [x, y] = this.toPixels(at);
    this.#svg.append(
      Object.assign(shape("text", { x: x + dx, y: y + dy }), { textContent: words }),
    );
  }

  toPixels([x, y]: Point): Point {
    return [
      MARGIN.left + (x - this.#low[0]) * this.#scale[0],
      MARGIN.top + this.#room[1] - (y - this.#low[1]) * this.#scale[1],
    ];
  }

  #toValue([x, y]: Point): Point {
    return [
      this.#low[0] + (x - MARGIN.left) / this.#scale[0],
      this.#low[1] + (MARGIN.top + this.#room[1] - y) / this.#scale[1],
    ];
  }

  /** The point `pixels` away from `from`, along a slope. */
  along(from: Point, slope: number, pixels: number): Point {
    const dx = pixels / Math.hypot(this.#scale[0], slope * this.#scale[1]);
    return [from[0] + dx, from[1] + dx * slope];
  }

  /** Adds a handle. `move` is told where it has been taken, and `place` puts it where it belongs. */
  handle(options: HandleOptions, move: (to: Point) => void) {
    const handle = new Handle(this.element, options, (to) => move(this.#toValue(to)), this.#redraw);
    this.#handles = [...this.#handles.filter(({ button }) => button.parentNode), handle];
    const place = (at: Point, name: string) => handle.place(this.toPixels(at), name);
    return { button: handle.button, place };
  }
}

function shape(tag: string, attributes: Record<string, string | number>): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}

/** Round numbers from `low` to `high`, at least `gap` apart. */
function ticks(low: number, high: number, gap: number): number[] {
  const power = 10 ** Math.floor(Math.log10(gap));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= gap) ?? 10);
  const first = Math.ceil(low / step);
  return Array.from(
    { length: Math.min(Math.floor(high / step) - first + 1, 100) },
    (_, index) => (first + index) * step,
  );
}
