/**
 * Bytes as text: a byte-order mark decides, and otherwise it is UTF-8, lossily. This is the Encoding
 * Standard's "decode". Rust's encoding_rs has it too, but would add 120 KB of East Asian tables.
 */
export { legacyHookDecode as decode } from "@exodus/bytes/encoding-lite.js";
