/** What the page uses of the player's wasm module. `wasm.ts` loads it. */

import {
  checkScene,
  levels,
  models,
  panels,
  simulate,
  Widget,
} from "#bindings/jump-player-wasm.js";

export type {
  CheckedLane,
  CheckedScene,
  ModelFacts,
  ParamFacts,
  Status,
  Widget,
} from "#bindings/jump-player-wasm.js";

/** Naming each export lets the bundler drop the rest of the glue. */
export const player = { checkScene, levels, models, panels, simulate, Widget };

export type Wasm = typeof player;
