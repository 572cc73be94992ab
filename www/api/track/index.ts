/** `fitTrack`, which needs no DOM and none of the models. */

import {
  checkKind,
  readRange,
  type TrackFit,
  type TrackOptions,
} from "#bindings/jump-track-wasm.js";
import { checkBytes } from "../../lib/bytes";
import { work } from "./work";

export type { TrackFit, TrackOptions };

/** A file of up to this many bytes is fitted sooner than a worker starts. */
const SMALL = 100_000;

export async function fitTrack(bytes: Uint8Array, range: TrackOptions = {}): Promise<TrackFit> {
  checkBytes(bytes);
  await work.load();
  checkKind(bytes.subarray(0, 16), bytes.length);
  const worker = work.start({ inPlace: bytes.length <= SMALL });
  return worker.run("fit", [bytes, readRange(range)]).finally(worker.stop);
}
