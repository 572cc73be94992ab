/** Loads the player's wasm module, once for the whole page. */

import wasm from "#bindings/jump-player-wasm_bg.wasm";
import { lazyModule } from "../lib/lazy-module";
import * as player from "./player";

export type {
  CheckedLane,
  CheckedScene,
  ModelFacts,
  ParamFacts,
  Status,
  Widget,
} from "#bindings/jump-player-wasm.js";

export type Wasm = typeof player;

/** Each is told if the player panics, which ends every widget on the page. */
export const panicWatchers = new Set<(error: Error) => void>();

let crash: Error | undefined;

function reportCrash(): void {
  crash = new Error("Hold to Jump has hit a bug of its own. Reload the page to go on.");
  for (const watcher of panicWatchers) watcher(crash);
}

const loadPlayer = lazyModule(wasm, (options) => {
  player.initSync(options);
  player.watchForPanics(reportCrash);
});

export async function loadWasm(): Promise<Wasm> {
  await loadPlayer();
  if (crash) throw crash;
  return player;
}
