/** Parameters that the designer doesn't show, but that would refuse a change to one that it does. */

import { tapForHeight } from "#bindings/jump-design-wasm.js";
import type { Params } from "../../element/types";
import type { Subject } from "../editor/subject";

/** The shortest squat in which a release can choose a hop. */
const SHORTEST_SQUAT = 2;

/** What else must change for `changes` to be accepted, and words that say so. */
export function followers(subject: Subject, changes: Params): { params: Params; words: string } {
  // Until they are set, these follow by themselves.
  const { minHeight, squatFrames } = subject.lane.params ?? {};
  if (typeof changes.height === "number" && minHeight !== undefined) {
    const tap = tapForHeight(subject.lane, changes.height);
    const words = `A tap can't go higher than the full jump, so its min height came down too, from ${minHeight} tiles.`;
    if (tap !== undefined) return { params: { minHeight: tap }, words };
  }
  if (changes.release === "squat" && Number(squatFrames) < SHORTEST_SQUAT) {
    const words = `A hop is chosen before take-off, so the squat now lasts ${SHORTEST_SQUAT} frames.`;
    return { params: { squatFrames: SHORTEST_SQUAT }, words };
  }
  return { params: {}, words: "" };
}
