/** The wasm module, and the workers that run its long jobs. */

import { initSync } from "#bindings/jump-video-wasm.js";
import { defineWorker } from "../shared/worker";
import { jobs } from "./jobs";

export const work = defineWorker({
  script: new URL("./hold-to-jump-video-worker.js", import.meta.url),
  wasm: new URL("./hold-to-jump-video.wasm", import.meta.url),
  init: initSync,
  jobs,
});
