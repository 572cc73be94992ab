/** The reader's fastest run for each level and hero. */

import { type Lifetime, RecordStore } from "../../lib/record-store";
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

export const keepBest = (level: Level, hero: Hero, best: Best): Lifetime =>
  records.set(idOf(level, hero), best);

/** Those of `models` that have finished the level, fastest first. */
export function bestTimes(level: Level, models: string[]): { model: string; frames: number }[] {
  const tiles = fingerprint(level);
  return models
    .flatMap((model) => {
      const best = records.get(`${tiles}.${model}`);
      return best ? [{ model, frames: best.frames }] : [];
    })
    .sort((a, b) => a.frames - b.frames);
}
