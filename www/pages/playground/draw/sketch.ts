/** The drawing in the editor. Every finished change is checked, and then saved with its history. */

import { TOO_LARGE } from "../../../element/pack";
import { isAllOf, isRefusal, onScreen, type Place } from "../../../lib/refusal";
import { rowsOf } from "../../../panels/level/rows";
import type { Steps } from "../histories";
import type { Drawing } from "../levels";
import { History } from "./history";
import { merged } from "./merge";

/** Changes by one gesture within this long of each other are one step to undo. */
const GESTURE_MS = 1000;

const NO_DRAFT = { draft: undefined, draftOf: undefined };

export interface Keeper {
  /** Throws if the rows are not a level that can be played. */
  check(rows: string[]): void;
  save(drawing: Drawing, steps: Steps): void;
}

export interface Problem {
  words: string;
  place: Place;
}

export class Sketch {
  /** Why the latest change, or the draft, was refused. */
  problem: Problem | undefined;
  readonly #keeper: Keeper;
  readonly #watchers: (() => void)[] = [];
  #history = new History({ title: "", rows: [] });
  /** The rows under a stroke that is not yet finished. */
  #wet?: string[];
  #gesture = { name: "", time: 0 };

  constructor(keeper: Keeper) {
    this.#keeper = keeper;
  }

  get title(): string {
    return this.#history.present.title;
  }

  get rows(): string[] {
    return this.#wet ?? this.#history.present.rows;
  }

  get draft(): string | undefined {
    return this.#history.present.draft;
  }

  /** Whether tiles have been painted that the draft doesn't show yet. */
  get isAheadOfDraft(): boolean {
    return this.#history.present.draftOf !== undefined;
  }

  get canUndo(): boolean {
    return this.#history.steps.past.length > 0;
  }

  get canRedo(): boolean {
    return this.#history.steps.future.length > 0;
  }

  watch(watcher: () => void): void {
    this.#watchers.push(watcher);
  }

  open(drawing: Drawing, steps?: Steps): void {
    [this.#history, this.#wet, this.#gesture.name] = [new History(drawing, steps), undefined, ""];
    this.#tell();
  }

  rename(title: string): void {
    this.#step({ title }, "naming");
  }

  /** Shows a stroke so far, or with nothing takes it back. */
  preview(rows?: string[]): void {
    this.#wet = rows;
    this.#tell();
  }

  change(rows: string[], gesture = ""): void {
    this.#wet = undefined;
    const problem = this.#problemWith(rows);
    const { draft, draftOf = this.rows } = this.#history.present;
    if (problem || rows.join() === this.rows.join()) this.#tell(problem);
    else this.#step(draft === undefined ? { rows } : { rows, draftOf }, gesture);
  }

  /**
   * Text that is not a level is kept as the draft, and the tiles stay as they were. Once it is a
   * level, it takes in whatever has been painted meanwhile.
   */
  write(text: string): void {
    const { rows, problem } = this.#read(text);
    this.#step(problem ? { draft: text } : { rows, ...NO_DRAFT }, "typing");
  }

  /** Puts `text` in the place of the tiles, and of any draft. */
  replace(text: string): void {
    const rows = rowsOf(text);
    this.#step({ ...NO_DRAFT, ...(this.#problemWith(rows) ? { draft: text } : { rows }) }, "");
  }

  undo(): void {
    this.#travel("past");
  }

  redo(): void {
    this.#travel("future");
  }

  #step(changes: Partial<Drawing>, gesture: string): void {
    const time = performance.now();
    const continues =
      gesture !== "" && gesture === this.#gesture.name && time - this.#gesture.time < GESTURE_MS;
    this.#history.step({ ...this.#history.present, ...changes }, continues);
    this.#gesture = { name: gesture, time };
    this.#save();
  }

  #travel(way: keyof Steps): void {
    this.#gesture.name = "";
    if (this.#history.travel(way)) this.#save();
  }

  #save(): void {
    this.#keeper.save(this.#history.present, this.#history.steps);
    this.#tell();
  }

  #tell(problem?: Problem): void {
    this.problem =
      problem ?? (this.draft === undefined ? undefined : this.#read(this.draft).problem);
    for (const watcher of this.#watchers) watcher();
  }

  #read(text: string): { rows: string[]; problem?: Problem } {
    const [typed, { rows: drawn, draftOf }] = [rowsOf(text), this.#history.present];
    const problem = this.#problemWith(typed);
    if (problem || !draftOf) return { rows: typed, problem };
    const rows = merged(draftOf, typed, drawn);
    return { rows, problem: this.#problemWith(rows) };
  }

  #problemWith(rows: string[]): Problem | undefined {
    try {
      this.#keeper.check(rows);
    } catch (error) {
      const isTooLarge = isAllOf(error, "scene") && error.kind === "too-large";
      const words = isTooLarge ? `The level is ${TOO_LARGE}` : onScreen(error, { level: "" });
      return { words, place: isRefusal(error) ? error.place : {} };
    }
  }
}
