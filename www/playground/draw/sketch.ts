/** The drawing in the editor, with its history. Every finished change is checked, and then saved. */

import { messageOf } from "../../element/dom";
import { rowsOf } from "../../shared/rows";
import type { Drawing } from "../drawings";

const LONGEST_HISTORY = 500;
/** Changes by one gesture within this long of each other are one step to undo. */
const GESTURE_MS = 1000;

export interface Keeper {
  /** Throws if the rows are not a level that can be played. */
  check(rows: string[]): void;
  save(drawing: Drawing): void;
}

type State = Omit<Drawing, "title">;

export class Sketch {
  title = "";
  /** Why the latest change, or the draft, was refused. */
  problem = "";
  readonly #keeper: Keeper;
  readonly #watchers: (() => void)[] = [];
  #past: State[] = [];
  #present: State = { rows: [] };
  #future: State[] = [];
  /** The rows under a stroke that is not yet finished. */
  #wet?: string[];
  #gesture = { name: "", time: 0 };

  constructor(keeper: Keeper) {
    this.#keeper = keeper;
  }

  get rows(): string[] {
    return this.#wet ?? this.#present.rows;
  }

  get draft(): string | undefined {
    return this.#present.draft;
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  watch(watcher: () => void): void {
    this.#watchers.push(watcher);
  }

  open({ title, ...state }: Drawing): void {
    [this.title, this.#past, this.#present, this.#future] = [title, [], state, []];
    this.#tell();
  }

  rename(title: string): void {
    this.title = title;
    this.#save();
  }

  /** Shows a stroke so far, or with nothing takes it back. */
  preview(rows?: string[]): void {
    this.#wet = rows;
    this.#tell();
  }

  change(rows: string[], gesture = ""): void {
    this.#wet = undefined;
    const problem = this.#problemWith(rows);
    if (problem || rows.join() === this.rows.join()) this.#tell(problem);
    else this.#step({ rows, draft: this.draft }, gesture);
  }

  /** Text that is not a level is kept as the draft, and the tiles stay as they were. */
  write(text: string, gesture = ""): void {
    const rows = rowsOf(text);
    this.#step(this.#problemWith(rows) ? { rows: this.rows, draft: text } : { rows }, gesture);
  }

  undo(): void {
    this.#travel(this.#past, this.#future);
  }

  redo(): void {
    this.#travel(this.#future, this.#past);
  }

  #step(state: State, gesture: string): void {
    const time = performance.now();
    const continues =
      gesture && gesture === this.#gesture.name && time - this.#gesture.time < GESTURE_MS;
    if (!continues) this.#past = [...this.#past.slice(-LONGEST_HISTORY), this.#present];
    [this.#present, this.#future, this.#gesture] = [state, [], { name: gesture, time }];
    this.#save();
  }

  #travel(from: State[], to: State[]): void {
    const state = from.pop();
    if (!state) return;
    to.push(this.#present);
    [this.#present, this.#gesture.name] = [state, ""];
    this.#save();
  }

  #save(): void {
    this.#keeper.save({ title: this.title, ...this.#present });
    this.#tell();
  }

  #tell(problem = ""): void {
    this.problem =
      problem || (this.draft === undefined ? "" : this.#problemWith(rowsOf(this.draft)));
    for (const watcher of this.#watchers) watcher();
  }

  #problemWith(rows: string[]): string {
    try {
      this.#keeper.check(rows);
      return "";
    } catch (error) {
      const words = messageOf(error)
        .replace(/^scene: it /, "the level ")
        .replace(/^level[:,] /, "");
      return words.charAt(0).toUpperCase() + words.slice(1);
    }
  }
}
