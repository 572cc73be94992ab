/** What the panel says of a level and of a jump. */

import type { Leap, Platform, Reached } from "#bindings/jump-search-wasm.js";
import { spaced } from "../../element/controls/param";
import type { Params } from "../../element/types";

const frames = (count: number) => `${count} ${count === 1 ? "frame" : "frames"}`;

/** Rows and columns count from 1, as in a level's errors. */
export function nameOf({ row, first, last }: Platform): string {
  return `row ${row + 2}, ${first === last ? `column ${first + 1}` : `columns ${first + 1}–${last + 1}`}`;
}

export function describeReach(platforms: Reached[]): string {
  const count = platforms.filter(({ columns }) => columns.length > 0).length;
  return `It reaches ${count} of ${platforms.length} platforms.`;
}

export function describeLeap({ window: width, isAmple, manner, isTakeOffReached }: Leap): string {
  const how = `by ${manner}, with ${isAmple ? `${width} or more frames` : frames(width)} of slack`;
  if (!isTakeOffReached)
    return `It can’t reach the take-off. From there, ${width ? `it would get across ${how}` : "no jump that we tried would get across"}.`;
  if (width === 0) return "No jump that we tried gets there. The dots are the nearest miss.";
  return `It gets there ${how}.`;
}

export const refuseTakeOff = (platform: string): string =>
  `The take-off, at ${platform}, can’t be reached from the start. Clear the way to it first.`;

export function isBroken(platform: string, leap: Leap, wanted: number): string {
  const cause = leap.isTakeOffReached
    ? `It now has ${frames(leap.window)} of slack, and you asked for ${wanted}.`
    : "Its take-off can no longer be reached.";
  return `That change broke the jump that you cleared, to ${platform}. ${cause}`;
}

export function describeChanges(before: Params, after: Params): string {
  const changed = Object.entries(after).filter(
    ([name, value]) => typeof value === "number" && value !== before[name],
  );
  if (changed.length === 0) return "It has that much slack already.";
  return `Cleared, with ${changed.map(([name, value]) => `${spaced(name)} ${value}`).join(", ")}.`;
}
