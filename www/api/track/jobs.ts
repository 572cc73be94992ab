import { Reading, type TrackOptions } from "#bindings/jump-track-wasm.js";
import { decode } from "../../lib/decode";
import { stepThrough, type Task } from "../../lib/task";

export const jobs = () => ({
  async fit(task: Task, bytes: Uint8Array, range: TrackOptions) {
    return (await stepThrough(task, new Reading(decode(bytes)))).fit(range);
  },
});
