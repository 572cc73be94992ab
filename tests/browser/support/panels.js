/** The panels as Rust declares them, so that no test keeps a list that could go stale. */

import { readFileSync } from "node:fs";
import * as player from "#bindings/jump-player-wasm.js";

player.initSync({ module: readFileSync("dist/hold-to-jump.wasm") });

export const panels = player.panels();
