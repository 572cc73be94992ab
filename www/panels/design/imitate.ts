/** "Start from": fits the design to a game, lays the two over each other, and says how close it got. */

import type { WrittenImitation } from "#bindings/jump-design-wasm.js";
import type { Lane } from "../../element/types";
import type { ModelFacts } from "../../element/wasm";
import { field, select } from "../../lib/fields";
import { rounded, type Subject } from "../editor/subject";
import { work } from "./work";

export const gamesOf = ({ host }: Subject): ModelFacts[] =>
  host.wasm.models().filter(({ evidence }) => evidence !== "tutorial");

export function startFromGame(subject: Subject, keepGivens: () => void): HTMLElement {
  const games = gamesOf(subject);
  /** The game that the design last started from. */
  let chosen = "";
  /** The game that was last added for comparison, which the next one replaces. */
  let added = "";
  let worker: ReturnType<typeof work.start> | undefined;

  const laneOf = (model: string) =>
    subject.checked.scene.lanes.find((lane) => lane.model === model);

  async function choose(model: string): Promise<void> {
    worker?.stop();
    const title = games.find(({ id }) => id === model)?.title;
    if (!title) return;
    const mine = work.start();
    worker = mine;
    await subject.attempt(async () => {
      const imitation = await subject.message.showProgress(
        `Matching ${title}`,
        (onProgress) => mine.run("imitate", [laneOf(model) ?? { model }], onProgress),
        mine.stop,
      );
      adopt(model, title, imitation);
    });
    mine.stop();
    if (worker === mine) menu.value = chosen;
  }

  function adopt(model: string, title: string, imitation: WrittenImitation): void {
    const before = { chosen, added };
    const isPresent = Boolean(laneOf(model));
    const apply = () => {
      const accepted = subject.edit((lane, scene) => {
        takeFitted(lane, imitation);
        scene.lanes = scene.lanes.filter((other) => other.model !== added || added === model);
        if (!isPresent) scene.lanes.push({ model });
        Object.assign(scene, { layout: "overlay", scale: "bodies" });
      });
      if (accepted) keepGivens();
      return accepted;
    };
    const forget = () => {
      ({ chosen, added } = before);
      menu.value = chosen;
      keep(before);
    };
    if (!subject.undoably(describe(title, imitation), apply, forget)) return;
    chosen = model;
    if (!isPresent) added = model;
    keep({ chosen, added });
  }

  const menu = select([["", "this game…"], ...games.map(({ id, title }) => [id, title])], choose);
  const keep = subject.keeps("start-from", { chosen, added }, (kept) => {
    [chosen, added] = laneOf(kept.chosen) ? [kept.chosen, kept.added] : ["", ""];
    menu.value = chosen;
  });
  return field("Start from", menu);
}

/** What the imitation says nothing of, such as coyote time, stays as the reader set it. */
export function takeFitted(lane: Lane, { params, fitted }: WrittenImitation): void {
  const kept = Object.entries(lane.params ?? {}).filter(([name]) => !fitted.includes(name));
  lane.params = { ...Object.fromEntries(kept), ...params };
}

function describe(title: string, { rms, rmsPercent, worst }: WrittenImitation): string {
  return (
    `Over nine lengths of hold, this is off ${title}'s standing jump by ${rounded(rms)} tiles on ` +
    `average (${rounded(rmsPercent, 1)}% of its height), and ${rounded(worst)} at worst.`
  );
}
