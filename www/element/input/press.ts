/** One pointer's press on the hold buttons, as it slides from one to another. */

/** A press that is over sooner than this is a tap. */
const TAP_MS = 300;
/** A drag this far up or down the screen is no slip, in CSS pixels. */
const SWIPE = 100;

export class Press {
  readonly #start: PointerEvent;
  readonly #first: HTMLElement;
  #target: HTMLElement;
  /** Whether it rocked onto Jump from Run or Fire, and so holds both. */
  #carries = false;
  #hasMoved = false;

  constructor(start: PointerEvent, target: HTMLElement) {
    this.#start = start;
    this.#first = this.#target = target;
  }

  /** The script letters of the buttons that it holds. */
  get letters(): string {
    const letter = this.#target.dataset.hold ?? "";
    const runs = /[LR]/.test(letter) && this.#target.parentElement?.querySelector(".stays-on");
    return runs || this.#carries ? `${letter}B` : letter;
  }

  /** Moves to the button under `now`, if that is another one. Returns whether it was. */
  slide({ clientX, clientY }: PointerEvent, frame: HTMLElement): boolean {
    const root = frame.getRootNode() as ShadowRoot;
    const under = root.elementFromPoint?.(clientX, clientY);
    const button = under?.closest<HTMLElement>("button[data-hold]");
    if (!button || button === this.#target || !frame.contains(button)) return false;
    this.#carries = this.#target.dataset.hold === "B" && button.dataset.hold === "J";
    [this.#target, this.#hasMoved] = [button, true];
    return true;
  }

  /** Whether it has been on a button for too long to be the start of a swipe. */
  isSettled(time: number): boolean {
    return this.#first.matches("button") && time - this.#start.timeStamp > TAP_MS;
  }

  wasSwipe(end: PointerEvent): boolean {
    return Math.abs(end.clientY - this.#start.clientY) > SWIPE;
  }

  /** A thumb's tap on Run switches it on or off, which frees that thumb for any rhythm of jumps. */
  lift(end: PointerEvent): void {
    const isTap = !this.#hasMoved && !this.isSettled(end.timeStamp);
    if (isTap && end.pointerType === "touch" && this.#first.matches(".run")) {
      this.#first.classList.toggle("stays-on");
    }
  }
}
