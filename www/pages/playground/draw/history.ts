/** A drawing with its past and future. Each step holds only what differs, so that they can be kept. */

import type { Splice, Steps } from "../histories";
import type { Drawing } from "../levels";

const LONGEST_HISTORY = 500;

export class History {
  #present: Drawing;
  readonly steps: Steps;

  constructor(present: Drawing, steps?: Steps) {
    this.#present = present;
    this.steps = { past: [...(steps?.past ?? [])], future: [...(steps?.future ?? [])] };
  }

  get present(): Drawing {
    return this.#present;
  }

  /** With `continues`, this and the latest step are undone as one. */
  step(next: Drawing, continues: boolean): void {
    const { past, future } = this.steps;
    const latest = continues && past.pop();
    const before = latest ? spliced(textOf(this.#present), latest) : textOf(this.#present);
    past.push(spliceBetween(textOf(next), before));
    if (past.length > LONGEST_HISTORY) past.shift();
    future.length = 0;
    this.#present = next;
  }

  /** Takes a step into the past or the future. Returns whether there was one. */
  travel(way: keyof Steps): boolean {
    const splice = this.steps[way].pop();
    if (!splice) return false;
    const now = textOf(this.#present);
    const then = spliced(now, splice);
    const [title, draft, draftOf, rows] = JSON.parse(then);
    this.#present = { title, rows, draft: draft ?? undefined, draftOf: draftOf ?? undefined };
    this.steps[way === "past" ? "future" : "past"].push(spliceBetween(then, now));
    return true;
  }
}

/** Stored steps are splices of this text, so its form must not change. */
const textOf = ({ title, draft, draftOf, rows }: Drawing) =>
  JSON.stringify([title, draft, draftOf, rows]);

const spliced = (text: string, [at, removed, added]: Splice) =>
  text.slice(0, at) + added + text.slice(at + removed);

function spliceBetween(from: string, to: string): Splice {
  const shorter = Math.min(from.length, to.length);
  let [head, tail] = [0, 0];
  while (head < shorter && from[head] === to[head]) head++;
  while (head + tail < shorter && from.at(-1 - tail) === to.at(-1 - tail)) tail++;
  // A slice would keep the whole text in memory.
  return [head, from.length - head - tail, structuredClone(to.slice(head, to.length - tail))];
}
