/** Makes a design's jump as long as the reader asks. */

import { timeForLength } from "#bindings/jump-design-wasm.js";
import { tune } from "../../element/controls/param";
import type { Lane } from "../../element/types";
import type { Subject } from "../editor/subject";
import { refuseLength } from "./words";

export class LengthKeeper {
  readonly #subject: Subject;
  /** The reader's own fall multiplier, while the design has one that we have nudged. */
  #nudge: { own: number; ours: number } | undefined;

  constructor(subject: Subject) {
    this.#subject = subject;
  }

  /** Retimes the lane's jump to be `length` tiles long, or throws. Returns anything that needs saying. */
  keep(lane: Lane, length: number): string {
    const now = this.#subject.number("fallMultiplier");
    // Starting from the reader's own each time keeps the nudges from adding up.
    const own = this.#nudge?.ours === now ? this.#nudge.own : now;
    tune(lane, { fallMultiplier: own });
    const answer = timeForLength(lane, length);
    if (answer.outcome !== "solved") throw new Error(refuseLength(answer));
    const ours = answer.fallMultiplier ?? own;
    tune(lane, { timeToApex: answer.timeToApex, fallMultiplier: ours });
    this.#nudge = { own, ours };
    if (ours === own) return "";
    return `The apex comes on a whole frame, so a fall multiplier of ${ours}, in place of ${own}, makes it ${length} tiles.`;
  }
}
