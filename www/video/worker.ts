/** hold-to-jump-video-worker.js */

import { initSync } from "#bindings/jump-video-wasm.js";
import { serve } from "../shared/worker";
import { jobs } from "./jobs";

serve(initSync, jobs);
