/** The functions that need no page. */

import type { LevelOptions, ReadLevel } from "../maps/index";
import type { RouteRequest } from "../route/index";
import type { TrackFit, TrackOptions } from "../track/index";
import type { VideoTarget, VideoTrack } from "../video/index";
import { lazyScript } from "./loading";
import type { ModelInfo, SimulateRequest, Trace } from "./types";
import { loadWasm } from "./wasm";

export async function simulate(request: SimulateRequest): Promise<Trace> {
  return (await loadWasm()).simulate(request);
}

export async function models(): Promise<ModelInfo[]> {
  return (await loadWasm()).models().map(({ character, platformer, ownWalls, ...model }) => model);
}

const loadTrack = lazyScript("track", () => import("../track/index"));

export async function fitTrack(bytes: Uint8Array, range?: TrackOptions): Promise<TrackFit> {
  return (await loadTrack()).fitTrack(bytes, range);
}

const loadMaps = lazyScript("maps", () => import("../maps/index"));

export async function readLevel(bytes: Uint8Array, options?: LevelOptions): Promise<ReadLevel> {
  return (await loadMaps()).readLevel(bytes, options);
}

const loadRoute = lazyScript("route", () => import("../route/index"));

export async function findRoute(request: RouteRequest): Promise<{ input: string } | null> {
  const { input, finished } = await (await loadRoute()).searchRoute(request);
  return finished ? { input } : null;
}

const loadVideo = lazyScript("video", () => import("../video/index"));

export async function trackVideo(
  video: Uint8Array | Blob,
  target: VideoTarget,
): Promise<VideoTrack> {
  return (await loadVideo()).trackVideo(video, target);
}
