/** Loads the player's wasm module, once for the whole page. */

import {
  checkScene,
  initSync,
  levels,
  models,
  panels,
  simulate,
  Widget,
  watchForPanics,
} from "#bindings/jump-web.js";
import { lazyModule } from "./lazy-module";

export type {
  CheckedLane,
  CheckedScene,
  ModelFacts,
  ParamFacts,
  Status,
  Widget,
} from "#bindings/jump-web.js";

/** Naming each export lets the bundler drop the rest of the glue. */
const player = { checkScene, levels, models, panels, simulate, Widget };

export type Wasm = typeof player;

/** Each is told if the module panics, which ends every widget on the page. */
export const panicWatchers = new Set<(error: Error) => void>();

let crash: Error | undefined;

const load = lazyModule(new URL("./hold-to-jump.wasm", import.meta.url), (options) => {
  initSync(options);
  watchForPanics(() => {
    crash = new Error("Hold to Jump has hit a bug of its own. Reload the page to go on.");
    for (const watcher of panicWatchers) watcher(crash);
  });
});

export async function loadWasm(): Promise<Wasm> {
  await load();
  if (crash) throw crash;
  return player;
}
