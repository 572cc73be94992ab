/** hold-to-jump-measure-worker.js */

import { initSync } from "#bindings/jump-measure-wasm.js";
import { serve } from "../shared/worker";
import { jobs } from "./jobs";

serve(initSync, jobs);
