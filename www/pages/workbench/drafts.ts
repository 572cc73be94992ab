/** The parts of a scene that are typed, and what has been typed for them but is not in the scene. */

import type { Scene } from "../../element/types";
import { rowsOf } from "../../panels/level/rows";
import { setLevel } from "../../panels/level/set-level";

/** A number is the index of a lane, and stands for its name. */
export type Box = "script" | "rows" | `${number}`;

export interface Draft {
  text: string;
  /** Why it was refused. Text that has not been entered yet has none. */
  problem?: string;
}

export type Drafts = Partial<Record<Box, Draft>>;

export const draftsIn = (drafts: Drafts) => Object.entries(drafts) as [Box, Draft][];

export function textOf({ input, level, lanes }: Scene, box: Box): string {
  if (box === "script") return input ?? "";
  if (box === "rows") return Array.isArray(level) ? level.join("\n") : "";
  return lanes[Number(box)]?.label ?? "";
}

export function setTextOf(scene: Scene, box: Box, text: string): void {
  if (box === "script") scene.input = text.trim() || undefined;
  else if (box === "rows") setLevel(scene, rowsOf(text));
  else Object.assign(scene.lanes[Number(box)] ?? {}, { label: text });
}

/** The drafts that outlast a change of scene: those for parts that it has left alone. */
export function survivors(drafts: Drafts, before: Scene, after: Scene): Drafts {
  const isSame = (box: Box) =>
    textOf(before, box) === textOf(after, box) &&
    before.lanes[Number(box)]?.model === after.lanes[Number(box)]?.model;
  return Object.fromEntries(draftsIn(drafts).filter(([box]) => isSame(box)));
}
