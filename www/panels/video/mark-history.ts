/** All that the reader has marked on a clip, and the way back through it. */

import type { Mark } from "#bindings/jump-video-wasm.js";

export type Point = [number, number];

/** What the reader has chosen beside the picture. */
export interface Choices {
  /** The last frame to use, if it is not the clip's last. */
  end?: number;
  /** Their guess at the jumper's size, in pixels. */
  guess?: number;
  slowness: number;
  /** What the scale's line is, and its length unless it is the jumper's body. */
  unit: string;
  length: number;
}

export interface Marked {
  /** In order of frame. */
  marks: Mark[];
  /** The side of the square that was last followed. */
  size?: number;
  /** The mark on the scenery, and the frame that it was made in. */
  anchor?: { at: Point; frame: number };
  /** The line that gives the scale, and its frame. */
  line?: { ends: [Point, Point]; frame: number };
  choices: Choices;
}

const BLANK: Marked = { marks: [], choices: { slowness: 1, unit: "body", length: 1 } };

const LONGEST_HISTORY = 200;

export class MarkHistory {
  now: Marked;
  #past: Marked[];
  #gesture = "";
  readonly #changed: () => void;

  /** `history` is in order of time, and ends with the present. */
  constructor(history: Marked[], changed: () => void) {
    [this.#past, this.now] = [history.slice(0, -1), history.at(-1) ?? BLANK];
    this.#changed = changed;
  }

  get history(): Marked[] {
    return [...this.#past, this.now];
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  /** Changes in a row that name one `gesture` are one step to undo. */
  change(changes: Partial<Marked>, gesture = ""): void {
    this.replace({ ...this.now, ...changes }, gesture);
  }

  replace(marked: Marked, gesture = ""): void {
    if (!gesture || gesture !== this.#gesture)
      this.#past = [...this.#past, this.now].slice(-LONGEST_HISTORY);
    [this.now, this.#gesture] = [marked, gesture];
    this.#changed();
  }

  undo(): void {
    [this.now, this.#gesture] = [this.#past.pop() ?? this.now, ""];
    this.#changed();
  }

  markIn(frame: number): Mark | undefined {
    return this.now.marks.find((mark) => mark.frame === frame);
  }

  /** How far the scenery has moved by a frame. Outside the marks, it is as at the nearest. */
  scrollIn(frame: number): Point {
    const { marks } = this.now;
    return (marks.findLast((mark) => mark.frame <= frame) ?? marks[0])?.scroll ?? [0, 0];
  }

  /** Adds a frame's mark, or moves it. */
  put(frame: number, t: number, at: Point, gesture: string): void {
    const others = this.now.marks.filter((mark) => mark.frame !== frame);
    const marks = [...others, { frame, t, at, scroll: this.scrollIn(frame) }];
    this.change({ marks: marks.sort((a, b) => a.frame - b.frame) }, gesture);
  }

  remove(frame: number): void {
    if (this.markIn(frame))
      this.change({ marks: this.now.marks.filter((mark) => mark.frame !== frame) });
  }

  /** Takes marks that were tracked onward from one of these, in place of those in their frames. */
  resume(tracked: Mark[], size: number, gesture: string): void {
    const [first, last] = [tracked[0]?.frame ?? 0, tracked.at(-1)?.frame ?? 0];
    const [left, top] = this.scrollIn(first);
    const onward = tracked.map(
      (mark): Mark => ({ ...mark, scroll: [left + mark.scroll[0], top + mark.scroll[1]] }),
    );
    const { marks } = this.now;
    const [before, after] = [
      marks.filter(({ frame }) => frame < first),
      marks.filter(({ frame }) => frame > last),
    ];
    this.change({ marks: [...before, ...onward, ...after], size }, gesture);
  }
}
