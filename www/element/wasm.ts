/** Loads the player's wasm module, once for the whole page. */

import { initSync, watchForPanics } from "#bindings/jump-player-wasm.js";
import { fetchWasm } from "./fetch-wasm";
import { lazyModule } from "./lazy-module";
import { lazyScript } from "./loading";
import { player, type Wasm } from "./player";

export type {
  CheckedLane,
  CheckedScene,
  ModelFacts,
  ParamFacts,
  Status,
  Wasm,
  Widget,
} from "./player";

/** Each is told if a module panics, which ends every widget on the page. */
export const panicWatchers = new Set<(error: Error) => void>();

let crash: Error | undefined;

function reportCrash(): void {
  crash = new Error("Hold to Jump has hit a bug of its own. Reload the page to go on.");
  for (const watcher of panicWatchers) watcher(crash);
}

const loadPlayer = lazyModule(new URL("./hold-to-jump.wasm", import.meta.url), (options) => {
  initSync(options);
  watchForPanics(reportCrash);
});

const loadLevelScript = lazyScript("levels", () => import("./level-player"));
let levelPlayer: Promise<Wasm> | undefined;
let alwaysLevels = false;

async function loadLevelPlayer(): Promise<Wasm> {
  const url = new URL("./hold-to-jump-levels.wasm", import.meta.url);
  try {
    const [script, module] = await Promise.all([loadLevelScript(), fetchWasm(url)]);
    script.initSync({ module });
    script.watchForPanics(reportCrash);
    return script as unknown as Wasm;
  } catch (error) {
    // The network may be back by the next try.
    levelPlayer = undefined;
    throw error;
  }
}

/** For a page on which any scene may be given a level. Call it before a widget starts. */
export function expectLevels(): void {
  alwaysLevels = true;
}

/**
 * Whether a scene or a request has a level, an activity, a designed or measured model or its tool,
 * in any spelling that Rust forgives. A wrong yes only costs a larger download.
 */
export function needsWholePlayer(request: unknown): boolean {
  const fields = request instanceof Map ? [...request] : Object.entries(request ?? {});
  const letters = (text: unknown) => String(text).replace(/[^a-z]/gi, "");
  const namesADesign = (value: unknown, depth: number): boolean =>
    value && typeof value === "object"
      ? depth > 0 && Object.values(value).some((inner) => namesADesign(inner, depth - 1))
      : /design|curves|yourownjump|measure|video|earth|person|rules/i.test(letters(value));
  return fields.some(([name, value]) =>
    /^(level|activity)$/i.test(letters(name)) ? value != null : namesADesign(value, 2),
  );
}

/** A player that can play `request`. The whole one is a third larger, so it comes only on use. */
export async function loadWasm(request?: unknown): Promise<Wasm> {
  let wasm = player;
  if (alwaysLevels || needsWholePlayer(request)) {
    levelPlayer ??= loadLevelPlayer();
    wasm = await levelPlayer;
  } else await loadPlayer();
  if (crash) throw crash;
  return wasm;
}
