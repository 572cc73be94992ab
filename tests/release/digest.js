/**
 * 64-bit FNV-1a over each frame's x, y, vx, vy and grounded, as little-endian doubles.
 * crates/core/tests/release.rs computes the same.
 */
export function digest(frames) {
  const numbers = frames.flatMap(({ x, y, vx, vy, grounded }) => [x, y, vx, vy, Number(grounded)]);
  const bytes = Buffer.alloc(8 * numbers.length);
  for (const [index, number] of numbers.entries()) bytes.writeDoubleLE(number, 8 * index);
  let hash = 0xcbf29ce484222325n;
  for (const byte of bytes) hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return hash.toString(16).padStart(16, "0");
}
