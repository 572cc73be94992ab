/** hold-to-jump.js: defines `<hold-to-jump>`, and exports the functions that need no page. */

import { listenForCues } from "./cues";
import { define } from "./define";
import type { HoldToJumpElement } from "./element";
import * as functions from "./functions";
import { findSuccessor } from "./successor";

export type { LevelOptions, ReadLevel } from "../maps/index";
export type { RouteRequest } from "../route/index";
export type { TrackFit, TrackOptions, TrackRange } from "../track/index";
export type { VideoTarget, VideoTrack } from "../video/index";
export { HoldToJumpElement } from "./element";
export type * from "./types";

type Functions = typeof functions;

/** One of the functions, which turns to a newer script's if a deploy has outdated this one. */
function lasting<Name extends keyof Functions>(name: Name): Functions[Name] {
  const call = (script: Functions, inputs: unknown[]): Promise<never> =>
    Reflect.apply(script[name], undefined, inputs);
  return (...inputs: unknown[]) =>
    call(functions, inputs).catch(async (error) => call(await findSuccessor(error), inputs));
}

/** Plays an input script with one model. Bad input rejects with an error that names the field. */
export const simulate = lasting("simulate");

/** Every model, with its evidence and parameters. */
export const models = lasting("models");

/** Fits a parabola to a track exported by Tracker, a spreadsheet or the like. Its code loads on first use. */
export const fitTrack = lasting("fitTrack");

/**
 * Searches for a script that takes a model to a level's goal. `null` means that none was found,
 * and not that there is none. Its code loads on first use.
 */
export const findRoute = lasting("findRoute");

/** Reads a Tiled map, an LDtk project or plain text as a level. Its code loads on first use. */
export const readLevel = lasting("readLevel");

/** Follows a square of a video from frame to frame, until the end or until it is lost. Its code loads on first use. */
export const trackVideo = lasting("trackVideo");

declare global {
  interface HTMLElementTagNameMap {
    "hold-to-jump": HoldToJumpElement;
  }
}

if (define()) {
  // The widget shows its own errors.
  listenForCues((figure, input) => (figure as HoldToJumpElement).play?.(input).catch(() => {}));
}
