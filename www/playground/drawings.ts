/** The levels that the reader has drawn. */

import { RecordStore } from "../lib/record-store";
import type { Level } from "./levels";

export interface Drawing {
  title: string;
  rows: string[];
  /** What is in the text box, for as long as that is not a level. */
  draft?: string;
}

const records = new RecordStore<Drawing>(
  "drawing",
  ({ title, rows, draft }) =>
    typeof title === "string" &&
    Array.isArray(rows) &&
    rows.every((row) => typeof row === "string") &&
    (draft === undefined || typeof draft === "string"),
);

export const drawings = {
  get: (id: string): Drawing | undefined => records.get(id),
  /** Returns whether it will outlast the page. */
  set: (id: string, drawing: Drawing): boolean => records.set(id, drawing) === "browser",
  delete: (id: string): void => records.delete(id),
  /** Newest first. */
  levels: (): Level[] =>
    records
      .entries()
      .sort(([a], [b]) => b.localeCompare(a))
      .map(([id, drawing]) => drawnLevel(id, drawing)),
  unsaved: (): string[] =>
    records.ids().filter((id) => (records.lifetimeOf(id) ?? "browser") !== "browser"),
};

export function drawnLevel(id: string, { title, rows }: Drawing): Level {
  return { title, rows, blurb: "One of your own.", drawing: id };
}

/** Ids sort by age. */
export const newDrawingId = (): string =>
  Date.now().toString(36) + Math.random().toString(36).slice(2, 6);

export function newTitle(): string {
  const taken = drawings.levels().map(({ title }) => title);
  let number = 1;
  while (taken.includes(`My level ${number}`)) number++;
  return `My level ${number}`;
}

export function blankLevel(): Level {
  const row = (start = "", end = "") => start + end.padStart(40 - start.length, ".");
  const floor = "#".repeat(40);
  const rows = [...Array<string>(10).fill(row()), row("..S", "G.."), floor, floor];
  return { title: "A new level", blurb: "Yours to draw.", rows };
}
