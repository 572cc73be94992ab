/** The levels that the reader has drawn, and the bin that holds those they have deleted. */

import { type Lifetime, RecordStore } from "../../lib/record-store";
import { histories } from "./histories";
import type { Drawing, Kept, Level } from "./levels";

const isRows = (rows: unknown) =>
  Array.isArray(rows) && rows.every((row) => typeof row === "string");

const isDrawing = ({ title, rows, draft, draftOf, edited }: Record<string, unknown>) =>
  typeof title === "string" &&
  isRows(rows) &&
  (draft === undefined || typeof draft === "string") &&
  (draftOf === undefined || isRows(draftOf)) &&
  (edited === undefined || typeof edited === "number");

const records = new RecordStore<Kept>("drawing", isDrawing);
const deleted = new RecordStore<Kept>("deleted", isDrawing);

export const drawings = {
  get: (id: string): Kept | undefined => records.get(id),
  /** Keeps a new version, and returns it as a level. */
  set(id: string, drawing: Drawing): Level {
    const edited = Math.max(Date.now(), (records.get(id)?.edited ?? 0) + 1);
    return keep(id, { ...drawing, edited });
  },
  /** Takes in a copy that storage had refused, unless there is a newer one or it was deleted. */
  rescue(id: string, copy: Kept): void {
    const stored = records.get(id);
    if (stored && (stored.edited ?? 0) >= (copy.edited ?? 0)) {
      // There may be room for it by now.
      if (records.lifetimeOf(id) !== "browser") records.set(id, stored);
    } else if (isDrawing({ ...copy }) && !deleted.get(id)) {
      // An address holds the rows tidied, so the steps may not fit them.
      histories.delete(id);
      keep(id, copy);
    }
  },
  level(id: string): Level | undefined {
    const drawing = records.get(id);
    return drawing && drawnLevel(id, drawing, records.lifetimeOf(id));
  },
  /** Newest first. */
  entries: (): [string, Kept][] => newestFirst(records),
  unsaved: (): string[] =>
    records.ids().filter((id) => (records.lifetimeOf(id) ?? "browser") !== "browser"),
  /** Calls `watcher` with the id of each drawing that another tab changes. */
  watch: (watcher: (id: string) => void): void => records.watch(watcher),
};

export const bin = {
  put: (id: string): Lifetime | undefined => move(id, records, deleted),
  takeOut: (id: string): Lifetime | undefined => move(id, deleted, records),
  entries: (): [string, Kept][] => newestFirst(deleted),
  /** This is for good, and gives their room back. */
  empty(ids: string[]): void {
    for (const id of ids)
      if (deleted.get(id)) for (const store of [deleted, histories]) store.delete(id);
  },
};

function keep(id: string, drawing: Kept): Level {
  let lifetime = records.set(id, drawing);
  // A drawing matters more than the steps that led to any.
  if (lifetime !== "browser" && histories.makeRoom()) lifetime = records.set(id, drawing);
  return drawnLevel(id, drawing, lifetime);
}

function move(id: string, from: RecordStore<Kept>, to: RecordStore<Kept>): Lifetime | undefined {
  const drawing = from.get(id);
  if (!drawing) return undefined;
  // Full storage has room for it only once.
  from.delete(id);
  return to.set(id, drawing);
}

const newestFirst = (store: RecordStore<Kept>) =>
  store.entries().sort(([a], [b]) => (a < b ? 1 : -1));

export function drawnLevel(id: string, drawing: Kept, lifetime?: Lifetime): Level {
  const unsaved = lifetime === "browser" ? undefined : lifetime;
  return { ...drawing, blurb: "One of your own.", drawing: id, unsaved };
}

/** What of a level the editor works on. */
export function drawingOf({ title, rows, draft, draftOf }: Drawing): Drawing {
  return { title, rows, draft, draftOf };
}

/** Ids sort by age. */
export const newDrawingId = (): string =>
  Date.now().toString(36) + Math.random().toString(36).slice(2, 6);

/** `name` and the lowest number from `first` on that no drawing has, even in the bin. */
export function newTitle(name = "My level", first = 1): string {
  const all = [...records.entries(), ...deleted.entries()];
  const taken = new Set(all.map(([, { title }]) => title));
  let number = first;
  while (taken.has(`${name} ${number}`)) number++;
  return `${name} ${number}`;
}

export function blankLevel(): Level {
  const row = (start = "", end = "") => start + end.padStart(40 - start.length, ".");
  const floor = "#".repeat(40);
  const rows = [...Array<string>(10).fill(row()), row("..S", "G.."), floor, floor];
  return { title: "A new level", blurb: "Yours to draw.", rows };
}
