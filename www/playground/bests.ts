/** The reader's fastest run for each level and hero. */

import { RecordStore } from "../lib/record-store";
import { type Hero, heroKey } from "./heroes";
import { fingerprint, type Level } from "./levels";

export interface Best {
  frames: number;
  coins: number;
  input: string;
}

const records = new RecordStore<Best>(
  "best",
  ({ frames, coins, input }) =>
    Number.isInteger(frames) &&
    Number(frames) > 0 &&
    Number.isInteger(coins) &&
    typeof input === "string" &&
    input.split(" ").every((run) => /^\d+:[-JLRBD]+$/.test(run)),
);

const idOf = (level: Level, hero: Hero) => `${fingerprint(level)}.${heroKey(hero)}`;

export const bestRun = (level: Level, hero: Hero): Best | undefined =>
  records.get(idOf(level, hero));

/** Returns whether it will outlast the page. */
export const keepBest = (level: Level, hero: Hero, best: Best): boolean =>
  records.set(idOf(level, hero), best) === "browser";

/** Those of `models` that have finished the level, fastest first. */
export function bestTimes(level: Level, models: string[]): { model: string; frames: number }[] {
  const start = `${fingerprint(level)}.`;
  return records
    .entries(start)
    .map(([id, { frames }]) => ({ model: id.slice(start.length), frames }))
    .filter(({ model }) => models.includes(model))
    .sort((a, b) => a.frames - b.frames);
}
