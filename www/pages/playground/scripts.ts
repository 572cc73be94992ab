/** Scripts of buttons, such as `2:- 12:RJ`, as whole runs. */

import type { Wasm } from "../../element/wasm";
import { isRefusal } from "../../lib/refusal";
import type { Runner } from "./setup";

/** Ten minutes. A run is timed for no longer. */
export const LONGEST_SCRIPT = 36_000;
/** After its last button, a hero may still slide or fall to the flag for this many frames. */
const COAST = 600;

function runsOf(script: string): [number, string][] {
  return [...script.matchAll(/(\d+):(\S+)/g)].map(([, count, held = "-"]) => [Number(count), held]);
}

/** `script`, cut short or padded with stillness. */
export function lasting(frames: number, script: string): string {
  const runs: string[] = [];
  let left = frames;
  for (const [count, held] of runsOf(`${script} ${frames}:-`)) {
    if (left > 0) runs.push(`${Math.min(count, left)}:${held}`);
    left -= count;
  }
  return runs.join(" ");
}

/** How many frames a runner takes to reach the flag, if it does. */
export function timeOf(wasm: Wasm, runner: Runner, level: string[]): number | undefined {
  const finishesIn = (frames: number) => {
    try {
      return wasm.simulate({ ...runner, level, input: lasting(frames, runner.input) }).finished;
    } catch (error) {
      // A hero whose code is stopped has no time.
      if (isRefusal(error) && error.field === "code") return false;
      throw error;
    }
  };
  const length = runsOf(runner.input).reduce((sum, [count]) => sum + count, 0);
  // One of our own links ends on the flag.
  if (length > 1 && finishesIn(length) && !finishesIn(length - 1)) return length;
  let [tooFew, enough] = [0, Math.min(length + COAST, LONGEST_SCRIPT)];
  if (!finishesIn(enough)) return undefined;
  while (enough - tooFew > 1) {
    const middle = Math.floor((tooFew + enough) / 2);
    if (finishesIn(middle)) enough = middle;
    else tooFew = middle;
  }
  return enough;
}
