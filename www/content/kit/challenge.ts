/** The few seconds of play that end a game's chapter. */

import { challengeWindows } from "./engine";
import { figure } from "./figure";
import { inInk } from "./html";

/** A challenge's figure. Its caption says how much timing it allows its first hero and its last. */
export function challenge(activity: string): string {
  const { lanes, withCaption } = figure(activity, { activity, controls: "jump" });
  const heroes = lanes.map(({ ink, title }) => inInk(ink, title));
  const windows = challengeWindows(activity);
  const last = heroes.length - 1;
  const contrast = windows[last]
    ? `${heroes[last]} gets ${windows[last]}`
    : `We found no way to win as ${heroes[last]}`;
  return withCaption(
    `Our own level, not the game’s. At its hardest jump, ${heroes[0]} gets a window of ${windows[0]} frames to press in. ${contrast}.`,
  );
}
