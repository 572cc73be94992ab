/** One frame of the clip, with the marks drawn over it. */

import { h } from "../../lib/dom";
import { oneAtATime } from "../../lib/one-at-a-time";
import type { Clip } from "./clip";
import type { Point } from "./mark-history";

const SVG = "http://www.w3.org/2000/svg";
const LAYERS = ["fitted", "points", "square", "anchor", "line", "cursor"] as const;
/** The frame is shown at up to this many pixels on its longer side. */
const SHARPEST = 1600;

export const dots = (points: Point[]): string => points.map((point) => `M${point}h0`).join("");
export const line = (points: Point[]): string => (points.length > 0 ? `M${points.join("L")}` : "");
export const square = (centre: Point | undefined, size: number): string =>
  centre ? `M${centre[0] - size / 2} ${centre[1] - size / 2}h${size}v${size}h${-size}z` : "";

export class Screen {
  readonly element: HTMLElement;
  frame = 0;
  readonly #clip: Clip;
  readonly #overlay = document.createElementNS(SVG, "svg");
  #isClosed = false;
  readonly #paint: () => Promise<void>;

  constructor(clip: Clip) {
    this.#clip = clip;
    const scale = Math.min(1, SHARPEST / Math.max(clip.width, clip.height));
    const canvas = h("canvas", {
      width: Math.round(scale * clip.width),
      height: Math.round(scale * clip.height),
    });
    const context = canvas.getContext("2d");
    this.#paint = oneAtATime(async () => {
      if (this.#isClosed) return;
      for await (const { index, draw } of clip.frames(this.frame, this.frame)) {
        context?.clearRect(0, 0, canvas.width, canvas.height);
        if (context) draw(context);
        canvas.dataset.frame = String(index);
      }
    });
    this.#overlay.setAttribute("viewBox", `0 0 ${clip.width} ${clip.height}`);
    for (const name of LAYERS)
      this.#overlay.appendChild(document.createElementNS(SVG, "path")).classList.add(name);
    const name =
      "The video. Arrows move the cursor, Enter marks, Delete removes, and comma and full stop step.";
    this.element = h(
      "div",
      { class: "screen", tabindex: 0, role: "application", "aria-label": name },
      canvas,
      this.#overlay,
    );
  }

  show(frame: number): Promise<void> {
    this.frame = Math.min(Math.max(frame, 0), this.#clip.times.length - 1);
    return this.#paint();
  }

  /** Closes the clip, once any frame that is being decoded has been. */
  close(): void {
    this.#isClosed = true;
    this.#paint().then(this.#clip.close, this.#clip.close);
  }

  draw(paths: Partial<Record<(typeof LAYERS)[number], string>>): void {
    for (const [name, steps] of Object.entries(paths))
      this.#overlay.querySelector(`.${name}`)?.setAttribute("d", steps);
  }

  /** The nearest point of the picture. */
  within([x, y]: Point): Point {
    return [
      Math.min(Math.max(x, 0), this.#clip.width),
      Math.min(Math.max(y, 0), this.#clip.height),
    ];
  }

  /** How long a line is, in CSS pixels. */
  lengthOnPage(from: Point, to: Point): number {
    return Math.hypot(to[0] - from[0], to[1] - from[1]) * (this.#overlay.getScreenCTM()?.a ?? 1);
  }

  placeOf({ clientX, clientY }: MouseEvent): Point {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(
      this.#overlay.getScreenCTM()?.inverse(),
    );
    return this.within([x, y]);
  }
}
