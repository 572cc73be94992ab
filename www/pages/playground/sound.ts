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
  const happened = (event: keyof Run["events"]) => run.events[event] > before.events[event];
  if (happened("finished")) return ["flag"];
  if (happened("hurt")) return ["fall"];
  const sounds = [
    ["coin", "coin"],
    ["tookOff", "jump"],
    ["bumped", "bump"],
    ["landed", "land"],
  ] as const;
  return sounds.filter(([event]) => happened(event)).map(([, sound]) => sound);
}
