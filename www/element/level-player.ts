/** hold-to-jump-levels.js: the same player, built with levels and activities. Only a scene that has one loads it. */

import { challenge } from "./controls/challenge";
import type { Makers } from "./controls/control";
import { duel } from "./controls/duel";
import { prompt } from "./controls/prompt";

export {
  checkScene,
  initSync,
  levels,
  models,
  panels,
  roomByWidth,
  simulate,
  Widget,
  watchForPanics,
  widthClasses,
} from "#bindings/jump-levels-wasm.js";

/** The controls that only an activity has. */
export const controls: Makers = { challenge, duel, quiz: prompt };
