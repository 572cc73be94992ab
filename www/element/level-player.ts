/** hold-to-jump-levels.js: the same player, built with levels and activities. Only a scene that has one loads it. */

export {
  checkScene,
  initSync,
  levels,
  models,
  panels,
  simulate,
  Widget,
  watchForPanics,
} from "#bindings/jump-levels-wasm.js";
