/** `readLevel`: a level editor's file as rows of tiles. */

import { checkBytes } from "../lib/bytes";
import { refusal } from "../lib/refusal";
import { importLevel } from "../panels/level-file/read";

export interface LevelOptions {
  /** The name of the solid layer, in place of a guess. */
  layer?: string;
}

export interface ReadLevel {
  /** Rows of tiles, with the top row first. */
  level: string[];
  /** What was guessed, and what was left out. */
  notes: string[];
}

export async function readLevel(bytes: Uint8Array, options?: LevelOptions): Promise<ReadLevel> {
  checkBytes(bytes);
  const { layer, ...others } = options ?? {};
  if (Object.keys(others).length > 0 || (layer != null && typeof layer !== "string")) {
    throw refusal("options", 'expected an object such as { layer: "Ground" }.');
  }
  const { level, notes } = await importLevel(bytes, { layer: layer ?? undefined });
  return { level, notes };
}
