/** hold-to-jump-reach-worker.js */

import { initSync } from "#bindings/jump-reach-wasm.js";
import { serve } from "../shared/worker";
import { jobs } from "./jobs";

serve(initSync, jobs);
