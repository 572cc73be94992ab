/** hold-to-jump-route-worker.js */

import { initSync } from "#bindings/jump-route-wasm.js";
import { serve } from "../shared/worker";
import { jobs } from "./jobs";

serve(initSync, jobs);
