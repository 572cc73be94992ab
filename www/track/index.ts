/** hold-to-jump-track.js: `fitTrack`, which needs no DOM and none of the models. */

import {
  checkKind,
  fitTrack as fit,
  initSync,
  type TrackFit,
  type TrackRange,
} from "#bindings/jump-track-wasm.js";
import { lazyModule } from "../element/lazy-module";
import { decode } from "../shared/decode";

export type { TrackFit, TrackRange };

const load = lazyModule(new URL("./hold-to-jump-track.wasm", import.meta.url), initSync);

export async function fitTrack(bytes: Uint8Array, range: TrackRange = {}): Promise<TrackFit> {
  // The bindings would copy anything with a length, and make bytes of it.
  if (!ArrayBuffer.isView(bytes) || bytes.BYTES_PER_ELEMENT !== 1) {
    throw new Error("bytes: expected a Uint8Array of the file's contents.");
  }
  await load();
  checkKind(bytes);
  return fit(decode(bytes), range);
}
