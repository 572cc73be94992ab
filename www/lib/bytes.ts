import { refusal } from "./refusal";

/** The bindings would copy anything with a length, and make bytes of it. */
export function checkBytes(bytes: Uint8Array): void {
  if (!ArrayBuffer.isView(bytes) || bytes.BYTES_PER_ELEMENT !== 1) {
    throw refusal("bytes", "expected a Uint8Array of the file's contents.");
  }
}
