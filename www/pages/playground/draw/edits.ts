/** Changes to a level's rows. Each returns new rows, which keep their one start. */

import { widthOf } from "../../../panels/level/map";
import { AIR, type Cell, isTile, START, startOf, type Tile } from "../../../panels/level/tiles";

export function tileAt(rows: string[], { x, y }: Cell): Tile {
  const tile = rows[y]?.charAt(x) ?? "";
  return isTile(tile) ? tile : AIR;
}

export function nearestCell(rows: string[], { x, y }: Cell): Cell {
  const within = (value: number, count: number) => Math.max(0, Math.min(value, count - 1));
  return { x: within(x, widthOf(rows)), y: within(y, rows.length) };
}

/** Painting the start moves it, and nothing paints over it. */
export function painted(rows: string[], cell: Cell, tile: Tile): string[] {
  if ([START, tile].includes(tileAt(rows, cell))) return rows;
  return put(tile === START ? put(rows, startOf(rows), AIR) : rows, cell, tile);
}

/** Columns come and go at the right, and rows at the top. */
export function resized(rows: string[], width: number, height: number): string[] {
  const added = height - rows.length;
  const next = Array.from({ length: height }, (_, y) =>
    (rows[y - added] ?? "").slice(0, width).padEnd(width, AIR),
  );
  const start = startOf(rows);
  return put(next, nearestCell(next, { x: start.x, y: start.y + added }), START);
}

/** The cells on a straight line, with both its ends. */
export function line(from: Cell, to: Cell): Cell[] {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y), 1);
  return Array.from({ length: steps + 1 }, (_, step) => ({
    x: Math.round(from.x + ((to.x - from.x) * step) / steps),
    y: Math.round(from.y + ((to.y - from.y) * step) / steps),
  }));
}

function put(rows: string[], { x, y }: Cell, tile: Tile): string[] {
  const row = rows[y] ?? "";
  return rows.with(y, row.slice(0, x).padEnd(x, AIR) + tile + row.slice(x + 1));
}
