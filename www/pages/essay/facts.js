/** The essay's numbers. Every one is measured from a model as the site is built. */

import { checkScene, holdFacts, jumpFacts } from "./engine.js";

/** @typedef {import("../../element/types").Params} Params */

/**
 * Rounds for print.
 * @param {number} value
 */
export const round = (value, places = 1) => Number(value.toFixed(places));

/** @param {number} share */
export const percent = (share) => `${Math.round(100 * share)}%`;

/**
 * A model, with ways to question it.
 * @param {string} model
 * @param {Params} [params]
 */
export function game(model, params) {
  const [lane] = checkScene({ lanes: [{ model, params }] }).lanes;
  if (!lane) throw new Error(`${model} made no lane`);

  /** Plays `input`, after a `runUp` that the result leaves out. */
  const play = (/** @type {string} */ input, runUp = "") => {
    const jump = jumpFacts({ model, params }, input, runUp || undefined);
    return {
      ...jump,
      height: round(jump.apex, ["tiles", "m"].includes(lane.model.unit) ? 2 : 1),
      count: (/** @type {RegExp} */ rule) =>
        jump.frames.filter((frame) => rule.test(frame.rule)).length,
    };
  };
  const hold = (/** @type {number} */ frames) => play(`${frames}:J`);
  return {
    ...lane,
    ...holdFacts({ model, params }),
    play,
    hold,
    tap: hold(1),
    full: hold(120),
    param(/** @type {string} */ name) {
      const param = lane.model.params.find((known) => known.name === name);
      if (!param) throw new Error(`${model} has no parameter ${name}`);
      return Number(params?.[name] ?? param.default);
    },
  };
}
