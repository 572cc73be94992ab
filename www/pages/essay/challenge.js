/** The few seconds of play that end a game's chapter. */

import { challengeSlack, checkScene } from "./engine.js";
import { figure } from "./figure.js";

/**
 * A challenge's figure. Its caption says how much timing it allows its first hero and its last.
 * @param {string} activity
 * @param {string} task What to do, and what to notice.
 */
export function challenge(activity, task) {
  const scene = { activity, controls: "jump" };
  const { lane, withCaption } = figure(activity, scene);
  const slack = challengeSlack(activity);
  const last = checkScene(scene).lanes.length - 1;
  const wrong = slack[last]
    ? `${lane(last)} gets ${slack[last]}`
    : `We found no way to win as ${lane(last)}`;
  return `<p class="challenge"><b>Challenge, if you like.</b> ${task}</p>
${withCaption(`Our own level, not the game’s. At its hardest jump, ${lane(0)} gets a window of ${slack[0]} frames to press in. ${wrong}.`)}`;
}
