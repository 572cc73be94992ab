import { Imitator, readCurveFile } from "#bindings/jump-design-wasm.js";
import type { Lane } from "../../element/types";
import { decode } from "../../lib/decode";
import { stepThrough, type Task } from "../../lib/task";

export const jobs = () => ({
  imitate: async (task: Task, game: Lane) => (await stepThrough(task, new Imitator(game))).finish(),
  readCurves: async (_: Task, file: Blob) =>
    readCurveFile(decode(new Uint8Array(await file.arrayBuffer()))),
});
