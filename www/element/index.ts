/** hold-to-jump.js: defines `<hold-to-jump>`, and exports the functions that need no page. */

import type { RouteRequest } from "../route/index";
import type { TrackFit, TrackRange } from "../track/index";
import { HoldToJumpElement } from "./element";
import { lazyScript } from "./loading";
import { loadNotes } from "./notes";
import { canPlay, stillElement } from "./support";
import type { ModelInfo, SimulateRequest, Trace } from "./types";
import { loadWasm } from "./wasm";

export type { RouteRequest } from "../route/index";
export type { TrackFit, TrackRange } from "../track/index";
export { HoldToJumpElement } from "./element";
export type * from "./types";

/** Plays an input script with one model. Bad input rejects with an error that names the field. */
export async function simulate(request: SimulateRequest): Promise<Trace> {
  return (await loadWasm(request)).simulate(request);
}

/** Every model, with its evidence and parameters. */
export async function models(): Promise<ModelInfo[]> {
  const [wasm, notes] = await Promise.all([loadWasm(), loadNotes()]);
  return wasm
    .models()
    .map(({ id, title, game, unit, bodyHeight, tickRate, evidence, ...model }) => {
      const { limits = "", help = {} } = notes[id] ?? {};
      const params = model.params.map((param) => ({ ...param, help: help[param.name] ?? "" }));
      return { id, title, game, unit, bodyHeight, tickRate, evidence, params, limits };
    });
}

const loadTrack = lazyScript("track", () => import("../track/index"));

/** Fits a parabola to a track exported by Tracker, a spreadsheet or the like. Its code loads on first use. */
export async function fitTrack(bytes: Uint8Array, range?: TrackRange): Promise<TrackFit> {
  return (await loadTrack()).fitTrack(bytes, range);
}

const loadRoute = lazyScript("route", () => import("../route/index"));

/**
 * Searches for a script that takes a model to a level's goal. `null` means that none was found,
 * and not that there is none. Its code loads on first use.
 */
export async function findRoute(request: RouteRequest): Promise<{ input: string } | null> {
  const { input, finished } = await (await loadRoute()).searchRoute(request);
  return finished ? { input } : null;
}

declare global {
  interface HTMLElementTagNameMap {
    "hold-to-jump": HoldToJumpElement;
  }
}

// A server has no registry, and a page may include the script twice.
if (globalThis.customElements && !customElements.get("hold-to-jump")) {
  customElements.define("hold-to-jump", canPlay() ? HoldToJumpElement : stillElement());
}
