/** While the text is not a level, it and the tiles go their own ways. This brings them together. */

import { widthOf } from "../../../panels/level/map";
import { type Cell, startOf } from "../../../panels/level/tiles";
import { painted, resized, tileAt } from "./edits";

/**
 * `typed` with the changes that made `drawn`, both having begun as `base`. If `typed` is another
 * level altogether, it is left as it is.
 */
export function merged(base: string[], typed: string[], drawn: string[]): string[] {
  const taller = drawn.length - base.length;
  const wider = widthOf(drawn) - widthOf(base);
  const typedRowOf = alignment(base, typed);
  if (!typedRowOf) return typed;
  const fitted = (rows: string[]) =>
    taller || wider
      ? resized(rows, Math.max(1, widthOf(rows) + wider), Math.max(1, rows.length + taller))
      : rows;
  const before = fitted(base);
  // Nothing paints over the start, so it moves first.
  const changed = [startOf(drawn), ...cellsOf(drawn)].filter(
    (cell) => tileAt(drawn, cell) !== tileAt(before, cell),
  );
  return changed.reduce((rows, cell) => {
    const y = typedRowOf(cell.y - taller) + taller;
    return y in rows ? painted(rows, { x: cell.x, y }, tileAt(drawn, cell)) : rows;
  }, fitted(typed));
}

/** Where each row of `base` is in `typed`, which may have gained or lost rows at one place. */
function alignment(base: string[], typed: string[]): ((y: number) => number) | undefined {
  const added = typed.length - base.length;
  const things = (y: number, isIn: (tile: string, x: number) => boolean) =>
    [...(base[y] ?? "")].filter((tile, x) => !". ".includes(tile) && isIn(tile, x)).length;
  const kept = (y: number, shift: number) => things(y, (tile, x) => typed[y + shift]?.[x] === tile);
  const sum = (count: (y: number) => number) => base.reduce((all, _, y) => all + count(y), 0);

  let score = sum((y) => kept(y, added));
  let best = { place: 0, score };
  for (const y of base.keys()) {
    score += kept(y, 0) - kept(y, added);
    if (score > best.score) best = { place: y + 1, score };
  }
  const isSameLevel = 2 * best.score >= sum((y) => things(y, () => true));
  return isSameLevel ? (y) => (y < best.place ? y : y + added) : undefined;
}

function cellsOf(rows: string[]): Cell[] {
  return rows.flatMap((row, y) => Array.from(row, (_, x) => ({ x, y })));
}
