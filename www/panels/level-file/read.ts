import type { Imported } from "#bindings/jump-level-file-wasm.js";
import { refusal } from "../../lib/refusal";
import type { Choices } from "./jobs";
import { work } from "./work";

const LARGEST_FILE = 20e6;
/** A file of up to this many bytes is read sooner than a worker starts. */
const SMALL = 300_000;

export function refuseIfTooLarge(bytes: number): void {
  if (bytes > LARGEST_FILE)
    throw refusal("file", "it is too large. The limit is 20 MB.", { kind: "too-large" });
}

export function importLevel(bytes: Uint8Array, choices: Choices): Promise<Imported> {
  refuseIfTooLarge(bytes.length);
  const worker = work.start({ inPlace: bytes.length <= SMALL });
  return worker.run("read", [bytes, choices]).finally(worker.stop);
}
