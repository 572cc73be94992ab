import { Clearer, Reach } from "#bindings/jump-search-wasm.js";
import type { Lane } from "../../element/types";
import { stepThrough, type Task } from "../../lib/task";

export type Question = { lane: Lane; level: string[] };

export const jobs = () => {
  let reach: Reach | undefined;
  return {
    async explore(task: Task, { lane, level }: Question) {
      const explored = await stepThrough(task, new Reach(lane, level));
      reach?.free();
      reach = explored;
      return reach.platforms();
    },
    /** In the level that was last explored. */
    leap: (_: Task, from: number | undefined, to: number) => reach?.leap(from, to),
    clear: async (
      task: Task,
      { lane, level }: Question,
      from: number,
      to: number,
      frames: number,
    ) => (await stepThrough(task, new Clearer(lane, level, from, to, frames))).finish(),
  };
};
