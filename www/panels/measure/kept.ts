/** What the measuring tool keeps of a reader's work, on our own pages. */

import type { MeasuredLane } from "#bindings/jump-measure-wasm.js";
import { decode } from "../../lib/decode";
import { type FigureWork, workOf } from "../../lib/figure-work";
import { type Lifetime, lifetimeWarning } from "../../lib/record-store";
import type { Subject } from "../editor/subject";
import type { Chosen } from "./choices";
import type { Source } from "./source";

/** All but the table itself, which may be large and so is written once. */
export interface ToolState {
  /** `stamp` is a table's. A video has none, as it is never kept. */
  file: { name: string; size: number; stamp?: string; isSample?: boolean };
  chosen: Chosen;
  /** The lane that was added, which is drawn over the data. */
  measured?: MeasuredLane;
  /** Whether a mystery's game has been told. */
  isRevealed: boolean;
  /** What is in the paste box. */
  draft: string;
}

interface KeptTable {
  name: string;
  text: string;
  stamp: string;
  game?: string;
}

export class Kept {
  readonly #work: FigureWork | undefined;
  readonly #statePart: string;
  readonly #tablePart: string;
  #stamp: string | undefined;
  #lifetimes: Lifetime[] = ["browser", "browser"];

  /** `onChange` is called when another tab, Reset or its Undo has changed what is kept. */
  constructor(subject: Subject, panel: string, onChange: () => void) {
    this.#work = workOf(subject.host.stage);
    [this.#statePart, this.#tablePart] = [panel, `${panel}-table`];
    this.#work?.follow(this.#statePart, () => {
      this.#stamp = undefined;
      onChange();
    });
  }

  get state(): ToolState | undefined {
    const state = this.#work?.get(this.#statePart) as Partial<ToolState> | undefined;
    return state?.file && state.chosen ? (state as ToolState) : undefined;
  }

  /** What to tell the reader, if storage has refused anything and the page does not say so. */
  get warning(): string {
    const lifetime = this.#lifetimes.find((lifetime) => lifetime !== "browser");
    return lifetime && !this.#work?.hasNotice ? lifetimeWarning("this track", lifetime) : "";
  }

  /** The table that `state` is of, unless it is a video or was too large to keep. */
  tableOf({ file }: ToolState): Source | undefined {
    const table = this.#work?.get(this.#tablePart) as KeptTable | undefined;
    if (!file.stamp || table?.stamp !== file.stamp) return undefined;
    const { name, text, stamp, game } = table;
    this.#stamp = stamp;
    return { name, contents: new Blob([text]), stamp, game };
  }

  async keep(source: Source, state: ToolState, isEdit: boolean): Promise<void> {
    const work = this.#work;
    if (!work) return;
    const { name, stamp, game, contents } = source;
    // A mystery becomes the reader's once they work on it, so that undoing Reset brings it back.
    if (stamp !== this.#stamp || !stamp || (game && isEdit)) {
      const text = stamp && decode(new Uint8Array(await contents.arrayBuffer()));
      const table = stamp ? { name, text, stamp, game } : undefined;
      this.#lifetimes[0] = work.set(this.#tablePart, table, isEdit);
      this.#stamp = stamp;
    }
    // Writing the same again would have two tabs answer each other for ever.
    if (JSON.stringify(state) !== JSON.stringify(this.state))
      this.#lifetimes[1] = work.set(this.#statePart, state, isEdit);
  }
}
