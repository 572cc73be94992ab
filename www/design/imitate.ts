/** "Start from": fits the design to a game, lays the two over each other, and says how close it got. */

import { imitate } from "#bindings/jump-design-wasm.js";
import { rounded, type Subject } from "../editor/subject";
import { field, select } from "../shared/fields";

export function startFromGame(subject: Subject, keepGivens: () => boolean): HTMLElement {
  const games = subject.host.wasm.models().filter(({ evidence }) => evidence !== "tutorial");
  /** The game that was last added for comparison, which the next one replaces. */
  let added = "";
  const fit = (model: string) => {
    const present = subject.checked.scene.lanes.find((lane) => lane.model === model);
    const { params, rms, rmsPercent, worst } = imitate(present ?? { model });
    const accepted = subject.edit((lane, scene) => {
      lane.params = params;
      scene.lanes = scene.lanes.filter((other) => other.model !== added || added === model);
      if (!present) scene.lanes.push({ model });
      Object.assign(scene, { layout: "overlay", scale: "bodies" });
    });
    if (!accepted) return;
    if (!present) added = model;
    if (!keepGivens()) return;
    const { title } = games.find(({ id }) => id === model) ?? {};
    subject.say(
      `Over nine lengths of hold, this is off ${title}'s standing jump by ${rounded(rms)} tiles on ` +
        `average (${rounded(rmsPercent, 1)}% of its height), and ${rounded(worst)} at worst.`,
    );
  };
  const options = [["", "this game…"], ...games.map(({ id, title }) => [id, title])];
  return field(
    "Start from",
    select(options, (model) => model && subject.attempt(() => fit(model))),
  );
}
