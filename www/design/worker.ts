/** hold-to-jump-design-worker.js */

import { initSync } from "#bindings/jump-design-wasm.js";
import { serve } from "../shared/worker";
import { jobs } from "./jobs";

serve(initSync, jobs);
