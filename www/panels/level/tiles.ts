/** The tiles, from the table in crates/core/src/tile.rs. */

import byId from "#bindings/tiles.js";

/** A character of a level's rows. */
export type Tile = string;

/** Each symbol's name and picture, in the order of the palette. */
export const TILES = new Map(Object.values(byId).map((tile) => [tile.symbol, tile]));

export const AIR = byId.air.symbol;
export const GOAL = byId.goal.symbol;
export const SOLID = byId.solid.symbol;
export const START = byId.start.symbol;

export const isTile = (text: string): boolean => TILES.has(text);

export const nameOf = (tile: Tile): string => TILES.get(tile)?.name ?? "";

export const LEGEND = [...TILES.values()]
  .map(({ symbol, name }) => `${symbol} ${name.toLowerCase()}`)
  .join("   ");

/** Counted from 0 at the top left. */
export type Cell = { x: number; y: number };

export function startOf(rows: string[]): Cell {
  const y = rows.findIndex((row) => row.includes(START));
  return { x: rows[y]?.indexOf(START) ?? 0, y };
}
