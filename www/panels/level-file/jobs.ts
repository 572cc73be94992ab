import { readLevelFile } from "#bindings/jump-level-file-wasm.js";
import { decode } from "../../lib/decode";
import type { Task } from "../../lib/task";

/** What the reader has settled. The rest is guessed. */
export interface Choices {
  layer?: string;
  /** Which of a project's levels, from 0. */
  level?: number;
  /** A column and a row, from 0. */
  start?: number[];
}

export const jobs = () => ({
  read: (_: Task, bytes: Uint8Array, { layer, level, start = [] }: Choices) =>
    readLevelFile(decode(bytes), layer, level, Int32Array.from(start)),
});
