/** A track in the measuring tool, and the worker that holds it if it is large. */

import {
  type Columns,
  checkKind,
  type FitKind,
  type Guess,
  type Report,
  type Summary,
  type TrackRange,
} from "#bindings/jump-measure-wasm.js";
import type { OnProgress } from "../../lib/task";
import type { Source } from "./source";
import { work } from "./work";

/** A file of up to this many bytes has too few points for any fit to hold up the page. */
const SMALL = 4000;

export class OpenTrack {
  readonly source: Source;
  guess: Guess | undefined;
  readonly #worker: ReturnType<typeof work.start>;

  constructor(source: Source) {
    this.source = source;
    this.#worker = work.start({ inPlace: source.contents.size <= SMALL });
  }

  async read(onProgress: OnProgress): Promise<Guess> {
    const { contents } = this.source;
    checkKind(new Uint8Array(await contents.slice(0, 16).arrayBuffer()), contents.size);
    // Undo reads it again, by when a file on the disk may have changed.
    this.source.contents = new Blob([await contents.arrayBuffer()]);
    this.guess = await this.#worker.run("read", [this.source.contents], onProgress);
    return this.guess;
  }

  /** Chooses the columns that later fits are made to. */
  choose(columns: Columns): Promise<Summary> {
    return this.#worker.run("choose", [columns]);
  }

  fit(kind: FitKind, range: TrackRange): Promise<Report> {
    return this.#worker.run("fit", [kind, range]);
  }

  /** Cancels whatever is under way, and lets go of the table. */
  close(): void {
    this.#worker.stop();
  }
}
