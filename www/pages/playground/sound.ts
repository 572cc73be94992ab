/** What the hero's run sounds like, if the reader has asked to hear it. */

import { RecordStore } from "../../lib/record-store";
import { iconOf, tool } from "./buttons";
import type { Game, Run } from "./game";
import { type Sound, sing } from "./synth";

const settings = new RecordStore<{ isOn: boolean }>(
  "setting",
  ({ isOn }) => typeof isOn === "boolean",
);

export function soundButton(game: Game): HTMLElement {
  let isOn = settings.get("sound")?.isOn ?? false;
  const element = tool("Sound", "silence", () => {
    isOn = !isOn;
    settings.set("sound", { isOn });
    show();
    if (isOn) sing("coin");
  });
  const show = () => {
    element.ariaPressed = String(isOn);
    element.firstChild?.replaceWith(iconOf(isOn ? "sound" : "silence"));
  };
  show();
  game.watchRun((run, before) => {
    if (isOn) soundsOf(run, before).forEach(sing);
  });
  return element;
}

function soundsOf(run: Run, before: Run): Sound[] {
  const [[now], [then]] = [run.lanes, before.lanes];
  if (!now || !then) return [];
  if (now.finishedIn !== undefined) return then.finishedIn === undefined ? ["flag"] : [];
  if (now.falls > then.falls) return ["fall"];
  const began = (words: string) => run.rule.includes(words) && !before.rule.includes(words);
  const heard: [Sound, boolean][] = [
    ["coin", now.coins > then.coins],
    ["jump", (run.rising && !before.rising) || began("wall jump")],
    ["bump", began("bump")],
    ["land", run.grounded && !before.grounded],
  ];
  return heard.filter(([, isHeard]) => isHeard).map(([sound]) => sound);
}
