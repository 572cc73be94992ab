/**
 * A browser may keep this script after a deploy has replaced the files beside it. When one of them
 * turns out to be newer, this fetches the new script, which takes over the page's widgets.
 */

import { BUILD } from "#bindings/build.js";
import type * as api from "./functions";
import { isOutdated } from "./loading";

/** What one build's element class tells another build. */
interface Identity {
  build: string;
  Life: unknown;
}

type Successor = typeof api & Identity;

const IDENTITY = Symbol.for("hold-to-jump.identity");
const SCRIPT = "hold-to-jump.js";

/** Each is given the successor's `Life`. */
export const successionWatchers = new Set<(Life: unknown) => void>();

let finding: Promise<Successor> | undefined;

export function identify(elementClass: object, Life: unknown): void {
  Reflect.set(elementClass, IDENTITY, { build: BUILD, Life } satisfies Identity);
}

/** The newer script, if `error` says that there is one. Otherwise it rejects with that error. */
export async function findSuccessor(error: unknown): Promise<Successor> {
  if (!isOutdated(error)) throw error;
  finding ??= importLatest();
  return finding.catch(() => {
    finding = undefined;
    throw error;
  });
}

async function importLatest(): Promise<Successor> {
  const address = new URL(SCRIPT, import.meta.url);
  // This mends the cache, for the next page that the reader opens.
  await fetch(address, { cache: "reload" });
  const script = await import(/* @vite-ignore */ `${address}?at=${Date.now()}`);
  const successor: Successor = { ...script, ...script.HoldToJumpElement[IDENTITY] };
  if (successor.build === BUILD) throw new Error("This is the latest script.");
  for (const watcher of successionWatchers) watcher(successor.Life);
  return successor;
}
