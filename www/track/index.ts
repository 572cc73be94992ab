/** hold-to-jump-track.js: `fitTrack`, which needs no DOM and none of the models. */

import { checkKind, readRange, type TrackFit, type TrackRange } from "#bindings/jump-track-wasm.js";
import { work } from "./work";

export type { TrackFit, TrackRange };

/** A file of up to this many bytes is fitted sooner than a worker starts. */
const SMALL = 100_000;

export async function fitTrack(bytes: Uint8Array, range: TrackRange = {}): Promise<TrackFit> {
  // The bindings would copy anything with a length, and make bytes of it.
  if (!ArrayBuffer.isView(bytes) || bytes.BYTES_PER_ELEMENT !== 1) {
    throw new Error("bytes: expected a Uint8Array of the file's contents.");
  }
  await work.load();
  checkKind(bytes.subarray(0, 16), bytes.length);
  const worker = work.start({ inPlace: bytes.length <= SMALL });
  return worker.run("fit", [bytes, readRange(range)]).finally(worker.stop);
}
