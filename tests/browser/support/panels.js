/** The panels as Rust declares them, so that no test keeps a list that could go stale. */

import { readFileSync } from "node:fs";
import * as player from "#bindings/jump-player-wasm.js";
import { built } from "./built.js";

player.initSync({ module: readFileSync(`dist/${built("player.wasm")}`) });

export const panels = player.panels();
