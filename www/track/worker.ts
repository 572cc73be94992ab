/** hold-to-jump-track-worker.js */

import { initSync } from "#bindings/jump-track-wasm.js";
import { serve } from "../shared/worker";
import { jobs } from "./jobs";

serve(initSync, jobs);
