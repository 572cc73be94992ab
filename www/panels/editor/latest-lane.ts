/** Which lane a panel works on when several would suit it: the one last edited, added, chosen or flipped to. */

import type { Lane } from "../../element/types";
import { pairIn } from "./pair";

const designOf = (lane: Lane | undefined) =>
  JSON.stringify([lane?.model, lane?.code, lane?.params]);

/** `suitable` and the result are indices of `lanes`, and `current` is one of `before`. */
export function latestLane(
  before: Lane[],
  current: number,
  lanes: Lane[],
  suitable: number[],
): number {
  const [front] = pairIn(lanes);
  const isFlipped = front && front.label !== pairIn(before)[0]?.label;
  if (isFlipped && suitable.includes(lanes.indexOf(front))) return lanes.indexOf(front);
  const [old, now] = [before.map(designOf), lanes.map(designOf)];
  const [edited, alsoEdited] = suitable.filter((index) => !old.includes(now[index] ?? ""));
  if (edited !== undefined && alsoEdited === undefined) return edited;
  // It may only have moved, as another lane came or went.
  const same = suitable.filter((index) => now[index] === old[current]);
  const candidates = same.length > 0 ? same : suitable;
  return candidates.includes(current) ? current : (candidates[0] ?? 0);
}
