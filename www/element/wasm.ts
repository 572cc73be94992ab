/** Loads the player's wasm module, once for the whole page. */

import {
  activities,
  checkScene,
  initSync,
  levels,
  models,
  panels,
  roomByWidth,
  simulate,
  tryLane,
  Widget,
  watchForPanics,
  widthClasses,
  writtenModels,
} from "#bindings/jump-player-wasm.js";
import wasm from "#bindings/jump-player-wasm_bg.wasm";
import { lazyModule } from "../lib/lazy-module";

export type {
  CheckedLane,
  CheckedScene,
  ModelFacts,
  ParamFacts,
  Status,
  Widget,
} from "#bindings/jump-player-wasm.js";

/** With `import *`, the bundler would add a helper script, and a round trip before the player's download. */
const player = {
  activities,
  checkScene,
  levels,
  models,
  panels,
  roomByWidth,
  simulate,
  tryLane,
  Widget,
  widthClasses,
  writtenModels,
};

export type Wasm = typeof player;

/** Each is told if the player panics, which ends every widget on the page. */
export const panicWatchers = new Set<(error: Error) => void>();

let crash: Error | undefined;

function reportCrash(): void {
  crash = new Error("Hold to Jump has hit a bug of its own. Reload the page to go on.");
  for (const watcher of panicWatchers) watcher(crash);
}

const loadPlayer = lazyModule(wasm, (options) => {
  initSync(options);
  watchForPanics(reportCrash);
});

export async function loadWasm(): Promise<Wasm> {
  await loadPlayer();
  if (crash) throw crash;
  return player;
}
