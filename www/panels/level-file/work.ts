/** The wasm module, and the workers that run its long jobs. */

import { initSync } from "#bindings/jump-level-file-wasm.js";
import wasm from "#bindings/jump-level-file-wasm_bg.wasm";
import { defineWorker } from "../../lib/worker";
import { jobs } from "./jobs";
import script from "./worker?worker";

export const work = defineWorker({
  script,
  wasm,
  init: initSync,
  jobs,
});
