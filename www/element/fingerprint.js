/**
 * Tells one build of a wasm module from another. The build and the page both use it, and
 * `crypto.subtle` is missing from pages on plain HTTP.
 * @param {ArrayBuffer} bytes
 */
export function fingerprint(bytes) {
  const words = new Int32Array(bytes, 0, bytes.byteLength >> 2);
  return words.reduce((sum, word) => (Math.imul(sum, 31) + word) | 0, bytes.byteLength);
}
