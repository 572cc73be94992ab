/** What the reader has chosen, and the scene that it makes. */

import { packScene, refuseIfTooLarge } from "../../element/pack";
import type { Lane, Scene } from "../../element/types";
import type { Wasm } from "../../element/wasm";
import { type Hero, lineUp, STARS } from "./heroes";
import type { Level } from "./levels";

export interface Setup {
  level: Level;
  hero: Hero;
  /** Whether the other heroes run alongside, on the same keys. */
  everyone: boolean;
  /** Whether the editor is open. */
  isDrawing: boolean;
  /** A run that came in a link. */
  rival?: Runner;
  /** The lanes of a race, while one is on. */
  racers?: Runner[];
}

/** A hero that plays a script of its own. */
export type Runner = Hero & { input: string };

/** A level, with the hero that it was made for. */
export function openingOf(level: Level): Setup {
  return { level, hero: { model: level.hero ?? STARS[0] }, everyone: false, isDrawing: false };
}

/** `bestInput` is the script of the reader's best run. */
export function sceneOf(
  { level, hero, everyone, rival, racers }: Setup,
  bestInput?: string,
): Scene {
  const lanes: Lane[] = everyone ? lineUp(hero) : [hero];
  if (bestInput) lanes.push({ ...hero, input: bestInput, label: "Your best" });
  if (rival) lanes.push({ ...rival, label: "Shared run" });
  return {
    version: 2,
    level: level.name ?? level.rows,
    lanes: racers ?? lanes,
    layout: "overlay",
    show: [],
  };
}

/** Throws if the setup's scene would be refused. */
export function checkSetup(wasm: Wasm, setup: Setup, bestInput?: string): void {
  refuseIfTooLarge(packScene(wasm.checkScene(sceneOf(setup, bestInput)).scene));
}

/** One hero in a level, as a link holds it. */
export function soloScene(level: Level, { input, ...hero }: Hero & Partial<Runner>): Scene {
  return { ...sceneOf({ ...openingOf(level), hero }), input };
}
