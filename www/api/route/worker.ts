import { initSync } from "#bindings/jump-route-wasm.js";
import { serve } from "../../lib/worker";
import { jobs } from "./jobs";

serve(initSync, jobs);
