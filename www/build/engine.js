/** The wasm modules that were just built, loaded into Node so that the build can ask them things. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as essay from "#bindings/jump-essay-wasm.js";
import * as player from "#bindings/jump-levels-wasm.js";
import * as pictures from "#bindings/jump-pictures-wasm.js";
import { BINDINGS } from "./modules.js";

/** @param {string} crate */
const built = (crate) => ({ module: readFileSync(join(BINDINGS, `${crate}_bg.wasm`)) });

essay.initSync(built("jump-essay-wasm"));
pictures.initSync(built("jump-pictures-wasm"));
player.initSync(built("jump-levels-wasm"));

export const { gallery, holdFacts, jumpFacts, notes, portrait, challengeSlack } = essay;
export const { Export } = pictures;
export const { checkScene, models, roomByWidth, simulate, widthClasses } = player;

/**
 * What the public `models()` gives.
 * @returns {import("../element/types").ModelInfo[]}
 */
export function describeModels() {
  const prose = notes();
  return models().map(({ id, title, game, unit, bodyHeight, tickRate, evidence, ...model }) => {
    const { limits = "", help = {} } = prose[id] ?? {};
    const params = model.params.map((param) => ({ ...param, help: help[param.name] ?? "" }));
    return { id, title, game, unit, bodyHeight, tickRate, evidence, params, limits };
  });
}
