/** One track: it is read once, and then fitted as often as the reader likes. */

import {
  type Columns,
  type FitKind,
  Reading,
  type Track,
  type TrackRange,
} from "#bindings/jump-measure-wasm.js";
import { decode } from "../../lib/decode";
import { stepThrough, type Task } from "../../lib/task";

export function jobs() {
  let track: Track;
  return {
    async read(task: Task, file: Blob) {
      const reading = new Reading(decode(new Uint8Array(await file.arrayBuffer())));
      track = (await stepThrough(task, reading)).finish();
      return track.guess();
    },
    choose: (_: Task, columns: Columns) => track.choose(columns),
    fit: (_: Task, kind: FitKind, range: TrackRange) => track.fit(kind, range),
  };
}
