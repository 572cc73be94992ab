/** A button on a board, which drags and moves by the arrow keys. It knows only the board's pixels. */

import { h } from "../../lib/dom";

export type Point = [x: number, y: number];

export interface HandleOptions {
  kind: "key" | "tangent";
  /** Whether it moves only left and right. A vertical swipe on it then scrolls the page. */
  sideways?: boolean;
}

/** An arrow key moves a handle this many pixels, or a fifth of it with Shift. */
const NUDGE = 6;
/** A finger must go this many pixels before it is dragging, so that a tap changes nothing. */
const SLOP = 4;
const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

interface Drag {
  pointer: number;
  /** Where the pointer and the handle were at the start. */
  grabbed: Point;
  from: Point;
  isUnderWay: boolean;
}

export class Handle {
  readonly button: HTMLButtonElement;
  readonly #board: HTMLElement;
  readonly #sideways: boolean;
  readonly #move: (to: Point) => void;
  #at: Point = [0, 0];
  /** Its name says where it is, in the reader's units. */
  #name = "";
  #drag: Drag | undefined;

  /** `move` is told where it has been taken, and `drop` when a drag ends. */
  constructor(
    board: HTMLElement,
    { kind, sideways = false }: HandleOptions,
    move: (to: Point) => void,
    drop: () => void,
  ) {
    [this.#board, this.#sideways, this.#move] = [board, sideways, move];
    // Safari's Tab stops at a button only if it has a tabindex.
    this.button = h("button", { class: `handle ${kind}`, tabindex: 0, "data-arrows": true });
    this.button.classList.toggle("sideways", sideways);
    this.button.addEventListener("pointerdown", (event) => this.#grab(event));
    // `touch-action: none` would also stop a scroll that only starts near the handle.
    this.button.addEventListener(
      "touchstart",
      (event) => this.#drag && !sideways && event.preventDefault(),
      { passive: false },
    );
    this.button.addEventListener("pointermove", (event) => this.#follow(event));
    this.button.addEventListener("lostpointercapture", ({ pointerId }) => {
      if (pointerId !== this.#drag?.pointer) return;
      this.#drag = undefined;
      drop();
    });
    this.button.addEventListener("keydown", (event) => this.#nudge(event));
    board.append(this.button);
  }

  get isHeld(): boolean {
    return this.#drag !== undefined && this.button.isConnected;
  }

  place(at: Point, name: string): void {
    [this.#at, this.#name] = [at, name];
    this.button.style.translate = `${at[0]}px ${at[1]}px`;
    this.button.ariaLabel = `${name}. Move it with the arrow keys.`;
  }

  #grab(event: PointerEvent): void {
    // A phone gives a button the touches that land near it, though they may be about to scroll.
    const { left, top, width } = this.button.getBoundingClientRect();
    const radius = width / 2;
    const miss = Math.hypot(event.clientX - left - radius, event.clientY - top - radius) - radius;
    if (event.button !== 0 || this.#drag || miss > 1) return;
    this.button.setPointerCapture(event.pointerId);
    this.button.focus({ preventScroll: true });
    this.#drag = {
      pointer: event.pointerId,
      grabbed: this.#onBoard(event),
      from: this.#at,
      isUnderWay: event.pointerType === "mouse",
    };
  }

  #follow(event: PointerEvent): void {
    const drag = this.#drag;
    if (drag?.pointer !== event.pointerId) return;
    const [x, y] = this.#onBoard(event);
    const [dx, dy] = [x - drag.grabbed[0], y - drag.grabbed[1]];
    const couldBeScroll = this.#sideways && Math.abs(dy) >= Math.abs(dx);
    drag.isUnderWay ||= Math.hypot(dx, dy) > SLOP && !couldBeScroll;
    if (drag.isUnderWay && (dx || dy)) this.#moveTo([drag.from[0] + dx, drag.from[1] + dy]);
  }

  #nudge(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    if (!arrow || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    // As on a slider, up is more.
    const [dx, dy] = this.#sideways ? [arrow[0] - arrow[1], 0] : arrow;
    const [[x, y], name] = [this.#at, this.#name];
    const hasMoved = () => this.#name !== name || this.#at[0] !== x || this.#at[1] !== y;
    // A handle that snaps, to a frame or a point, may need a longer push to reach its next place.
    let push = event.shiftKey ? NUDGE / 5 : NUDGE;
    for (; !hasMoved() && push < this.#board.clientWidth; push *= 2) {
      this.#moveTo([x + dx * push, y + dy * push]);
    }
  }

  #moveTo([x, y]: Point): void {
    const { clientWidth, clientHeight } = this.#board;
    this.#move([Math.min(Math.max(x, 0), clientWidth), Math.min(Math.max(y, 0), clientHeight)]);
  }

  /** The board's pixels are not the pointer's if a parent is scaled or zoomed. */
  #onBoard({ clientX, clientY }: PointerEvent): Point {
    const { x, y, width, height } = this.#board.getBoundingClientRect();
    const { offsetWidth, offsetHeight } = this.#board;
    return [((clientX - x) * offsetWidth) / width, ((clientY - y) * offsetHeight) / height];
  }
}
