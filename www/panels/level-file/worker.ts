import { initSync } from "#bindings/jump-level-file-wasm.js";
import { serve } from "../../lib/worker";
import { jobs } from "./jobs";

serve(initSync, jobs);
