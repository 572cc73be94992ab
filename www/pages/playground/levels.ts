/** The levels that can be played: ours, the reader's drawings, and any that came in a link. */

import type { Wasm } from "../../element/wasm";
import listed from "./levels.json";

export interface Drawing {
  title: string;
  rows: string[];
  /** What is in the text box, for as long as that is not a level. */
  draft?: string;
  /** The rows as they were when the draft began, if tiles have been painted since. */
  draftOf?: string[];
}

/** A drawing as it is kept. */
export interface Kept extends Drawing {
  /** When it last changed, in milliseconds since 1970. It tells one version from another. */
  edited?: number;
}

export interface Level extends Kept {
  blurb: string;
  /** A built-in level's name, and the model that it was made for. */
  name?: string;
  hero?: string;
  /** The id of the reader's drawing, if it is one. */
  drawing?: string;
  /** How long this version of the drawing lasts, if storage has refused it. */
  unsaved?: "tab" | "page";
}

let builtIn: Level[] | undefined;

/** In playing order. */
export function builtInLevels(wasm: Wasm): [Level, ...Level[]] {
  builtIn ??= listed.map((level) => ({
    ...level,
    rows: wasm.checkScene({ level: level.name }).level ?? [],
  }));
  return builtIn as [Level, ...Level[]];
}

/** Counted from 1. It is 0 for a level that isn't built in. */
export const numberOf = (level: Level): number =>
  listed.findIndex(({ name }) => name === level.name) + 1;

const UNTITLED = "A shared level";

export function sharedLevel(rows: string[], title?: string): Level {
  return { title: title || UNTITLED, blurb: "This level came in a link.", rows };
}

/** The title that a link to the level must carry, if any. */
export const titleInLinks = ({ name, title }: Level): string | undefined =>
  name || title === UNTITLED ? undefined : title;

/** A short word for a level's tiles, by 64-bit FNV-1a. Times count only for the tiles they were set on. */
export function fingerprint({ rows }: Level): string {
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(rows.join("\n"))) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  }
  return hash.toString(36);
}
