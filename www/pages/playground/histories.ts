/** The steps to undo and redo in the drawings last worked on, so that they outlast the page. */

import { RecordStore } from "../../lib/record-store";

/** A change to a text: from `at`, `removed` characters give way to `added`. */
export type Splice = [at: number, removed: number, added: string];

/** In each list, the last splice is the next to be made. */
export interface Steps {
  past: Splice[];
  future: Splice[];
}

const MOST_DRAWINGS = 10;
/** For each list. It is enough to bring back the largest level twice. */
const MOST_CHARACTERS = 150_000;

const isSplices = (list: unknown) =>
  Array.isArray(list) &&
  list.every(
    (step) =>
      Array.isArray(step) && step.map((part) => typeof part).join() === "number,number,string",
  );

/** `edited` is that of the drawing's version that the steps lead from. */
const records = new RecordStore<Steps & { edited: number }>(
  "history",
  ({ past, future, edited }) => isSplices(past) && isSplices(future) && typeof edited === "number",
);

export const histories = {
  get(id: string, edited?: number): Steps | undefined {
    const steps = records.get(id);
    return steps?.edited === edited ? steps : undefined;
  },
  set(id: string, edited: number, { past, future }: Steps): void {
    records.set(id, { edited, past: nearest(past), future: nearest(future) });
    if (records.ids().length <= MOST_DRAWINGS) return;
    const latestFirst = records.entries().sort(([, a], [, b]) => b.edited - a.edited);
    for (const [old] of latestFirst.slice(MOST_DRAWINGS)) records.delete(old);
  },
  delete: (id: string): void => records.delete(id),
  /** Gives up the room that they take in the browser's storage. Returns whether there was any. */
  makeRoom(): boolean {
    const ids = records.ids().filter((id) => records.lifetimeOf(id) === "browser");
    for (const id of ids) records.delete(id);
    return ids.length > 0;
  },
  watch: (watcher: (id: string) => void): void => records.watch(watcher),
};

/** As many of the last splices as there is room for. */
function nearest(splices: Splice[]): Splice[] {
  let room = MOST_CHARACTERS;
  const tooFar = splices.findLastIndex(([, , added]) => {
    room -= added.length;
    return room < 0;
  });
  return splices.slice(tooFar + 1);
}
