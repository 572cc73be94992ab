/** Keeps a video's marks, by the file's contents, for when it is opened again. */

import { lifetimeWarning, RecordStore } from "../../lib/record-store";
import type { Marked } from "./mark-history";

/** The present and the steps before it that are stored, so that Undo outlasts a reload. */
const STORED_STEPS = 3;
/** A larger file is known by its size and by this many samples of this many bytes. */
const [SAMPLES, SAMPLE] = [16, 256 * 1024];

const isPoint = (it: unknown) => Array.isArray(it) && it.length === 2 && it.every(Number.isFinite);

function isMarked(marked: Partial<Marked> | null): boolean {
  const { marks, anchor, line, choices } = marked ?? {};
  return (
    Array.isArray(marks) &&
    marks.every((it) => isPoint([it?.frame, it?.t]) && isPoint(it.at) && isPoint(it.scroll)) &&
    (!anchor || isPoint(anchor.at)) &&
    (!line || (Array.isArray(line.ends) && isPoint(line.ends[0]) && isPoint(line.ends[1]))) &&
    isPoint([choices?.slowness, choices?.length]) &&
    typeof choices?.unit === "string"
  );
}

const store = new RecordStore<{ history: Marked[] }>(
  "video",
  ({ history }) => Array.isArray(history) && history.length > 0 && history.every(isMarked),
);

/** In someone else's page, marks last only as long as the widget. */
const unstored = new WeakMap<Element, Map<string, Marked[]>>();

export async function fingerprint(file: Blob): Promise<string> {
  const stride = Math.max(SAMPLE, Math.ceil((file.size - SAMPLE) / (SAMPLES - 1)));
  const samples = Array.from({ length: SAMPLES }, (_, n) =>
    file.slice(n * stride, n * stride + SAMPLE),
  );
  const digest = await crypto.subtle.digest("SHA-256", await new Blob(samples).arrayBuffer());
  return `${file.size}-${new DataView(digest).getBigUint64(0).toString(36)}`;
}

export class Keeping {
  readonly #id: string;
  /** Where the marks are kept, if that is not the store. */
  readonly #memory?: Map<string, Marked[]>;
  readonly #life = new AbortController();
  #onChange?: (marked: Marked) => void;

  /** `inside` is any part of the widget. */
  constructor(id: string, inside: Element) {
    this.#id = id;
    const widget = (inside.getRootNode() as ShadowRoot).host ?? inside;
    if (widget.hasAttribute("data-keeps-work")) return;
    this.#memory = unstored.get(widget) ?? new Map();
    unstored.set(widget, this.#memory);
  }

  /** The marks' history, in order of time. It is empty for a video that is new. */
  read(): Marked[] {
    return (this.#memory ? this.#memory.get(this.#id) : store.get(this.#id)?.history) ?? [];
  }

  /** Returns a warning if the browser would not keep it for good. */
  write(history: Marked[]): string {
    if (this.#memory) {
      this.#memory.set(this.#id, history);
      return "";
    }
    // What came from another tab is not sent back to it.
    const isStored = JSON.stringify(history.at(-1)) === JSON.stringify(this.read().at(-1));
    const lifetime = isStored
      ? store.lifetimeOf(this.#id)
      : store.set(this.#id, { history: history.slice(-STORED_STEPS) });
    return lifetimeWarning("your marks", lifetime ?? "page");
  }

  /** Calls `onChange` with the marks whenever another tab changes them. */
  watch(onChange: (marked: Marked) => void): void {
    this.#onChange = onChange;
    if (!this.#memory) Keeping.#listen(new WeakRef(this), this.#life.signal);
  }

  /** The window must not hold on to a panel that has been thrown away, and so to its video. */
  static #listen(held: WeakRef<Keeping>, signal: AbortSignal): void {
    store.watch((id) => {
      const keeping = held.deref();
      if (!keeping || id !== keeping.#id) return;
      const marked = keeping.read().at(-1);
      if (marked) keeping.#onChange?.(marked);
    }, signal);
  }

  close(): void {
    this.#life.abort();
  }
}
