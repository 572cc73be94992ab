import { Reading, type TrackOptions } from "#bindings/jump-track-wasm.js";
import { decode } from "../shared/decode";
import { stepThrough, type Task } from "../shared/task";

export const jobs = () => ({
  async fit(task: Task, bytes: Uint8Array, range: TrackOptions) {
    return (await stepThrough(task, new Reading(decode(bytes)))).fit(range);
  },
});
