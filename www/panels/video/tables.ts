/** Measured marks as tables. */

import type { Measured, Row } from "#bindings/jump-video-wasm.js";
import type { Point } from "./mark-history";

const cell = (number: number) => number.toFixed(5);

export function toCsv({ rows }: Measured, unit: string): string {
  const lines = rows.map(({ t, x, y, mark }) => [...[t, x, y].map(cell), mark.frame].join());
  return [`t (s),x (${unit}),y (${unit}),frame`, ...lines, ""].join("\r\n");
}

/** Where a fitted curve of heights is in the picture, if the camera had held still. */
export function overPicture(
  curve: { t: number; y: number }[],
  { rows, pixelsAUnit }: Measured,
): Point[] {
  const [{ mark: first }] = rows as [Row];
  const [left, floor] = [first.at[0] - first.scroll[0], first.at[1] - first.scroll[1]];
  const nearest = (t: number) => rows.find((row) => row.t > t - 1e-4) ?? rows.at(-1);
  return curve.map(({ t, y }) => [
    left + (nearest(t)?.x ?? 0) * pixelsAUnit,
    floor - y * pixelsAUnit,
  ]);
}
