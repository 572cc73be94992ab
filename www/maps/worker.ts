/** hold-to-jump-maps-worker.js */

import { initSync } from "#bindings/jump-maps-wasm.js";
import { serve } from "../shared/worker";
import { jobs } from "./jobs";

serve(initSync, jobs);
