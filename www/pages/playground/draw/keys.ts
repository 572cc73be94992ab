/** Drawing by keyboard. */

import { AIR, type Cell, isTile, type Tile } from "../../../panels/level/tiles";
import { ARROWS, isArrow } from "../menus";
import type { Board } from "./board";
import { painted } from "./edits";
import type { Sketch } from "./sketch";

export const KEY_HELP =
  "Arrows move, Space paints, Shift and arrows paint a line, Delete erases, 1 to 8 choose a tool, E plays.";

const PAGE = 10;

export function paintByKeys(board: Board, sketch: Sketch): void {
  const paint = (tile: Tile | undefined, gesture = "") =>
    tile && sketch.change(painted(sketch.rows, board.cursor, tile), gesture);

  board.element.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { key, shiftKey } = event;
    const [destination, typed] = [
      moved(board.cursor, key),
      key.replace(/^[sg]$/, (letter) => letter.toUpperCase()),
    ];
    if (destination) {
      const tile = shiftKey && isArrow(key) ? board.brush : undefined;
      paint(tile, "line");
      board.point(destination);
      paint(tile, "line");
    } else if (key === " " || key === "Enter") paint(board.brush);
    else if (key === "Delete" || key === "Backspace") paint(AIR);
    else if (isTile(typed)) paint(typed);
    else return;
    event.preventDefault();
    board.reveal();
  });
}

function moved({ x, y }: Cell, key: string): Cell | undefined {
  if (isArrow(key)) return { x: x + ARROWS[key][0], y: y + ARROWS[key][1] };
  const columns: Record<string, number> = {
    Home: 0,
    End: Infinity,
    PageUp: x - PAGE,
    PageDown: x + PAGE,
  };
  const column = columns[key];
  return column === undefined ? undefined : { x: column, y };
}

/** Ctrl+Z and its kin work anywhere in the editor, except on a name or number that is being typed. */
export function undoByKeys(editor: HTMLElement, sketch: Sketch): void {
  addEventListener("keydown", (event) => {
    const key = event.key?.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== "z" && key !== "y")) return;
    if (!editor.offsetParent || (event.target as Element).matches("input, dialog *")) return;
    event.preventDefault();
    if (event.shiftKey || key === "y") sketch.redo();
    else sketch.undo();
  });
}
