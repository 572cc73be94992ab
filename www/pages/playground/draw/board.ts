/** The level as a grid that scrolls and zooms, with a cursor. */

import { h, setText } from "../../../lib/dom";
import { levelMap, widthOf } from "../../../panels/level/map";
import { type Cell, nameOf, SOLID, startOf, type Tile } from "../../../panels/level/tiles";
import { nearestCell, tileAt } from "./edits";
import type { Sketch } from "./sketch";

/** A tile's size, in pixels. */
const ZOOM = { least: 8, most: 64, step: 1.25, leastAtFirst: 22, mostAtFirst: 40 };

export class Board {
  /** The box that scrolls. */
  readonly element = h("div", {
    class: "board",
    tabindex: 0,
    role: "application",
    "aria-label": "The level’s tiles",
    "aria-describedby": "board-keys",
  });
  readonly sheet = h("div", { class: "sheet" });
  /** Says where the cursor is, and what is there. */
  readonly readout = h("span", { role: "status" });
  /** With none, a drag scrolls. */
  brush: Tile | undefined = SOLID;
  readonly #sketch: Sketch;
  readonly #mark = h("div", { class: "cursor" });
  #cursor: Cell = { x: 0, y: 0 };
  #tile = ZOOM.leastAtFirst;
  #drawn?: string[];

  constructor(sketch: Sketch) {
    this.#sketch = sketch;
    this.element.append(this.sheet);
    sketch.watch(() => this.#draw());
  }

  get cursor(): Cell {
    return this.#cursor;
  }

  /** Fits the level's height if it can, and shows the start. */
  frame(): void {
    const fit = (this.element.clientHeight - 20) / this.#sketch.rows.length;
    this.#setTile(Math.max(ZOOM.leastAtFirst, Math.min(fit, ZOOM.mostAtFirst)));
    this.point(startOf(this.#sketch.rows));
    this.reveal();
  }

  /** Keeps the middle of the view where it is. */
  zoom(steps: number): void {
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.element;
    const before = this.#tile;
    this.#setTile(Math.max(ZOOM.least, Math.min(before * ZOOM.step ** steps, ZOOM.most)));
    const scaled = (from: number, view: number) =>
      ((from + view / 2) * this.#tile) / before - view / 2;
    this.element.scrollTo(scaled(scrollLeft, clientWidth), scaled(scrollTop, clientHeight));
  }

  /** The cell under a pointer, or the nearest. */
  cellAt({ clientX, clientY }: MouseEvent): Cell {
    const { left, top } = this.sheet.getBoundingClientRect();
    const count = (pixels: number) => Math.floor(pixels / this.#tile);
    return nearestCell(this.#sketch.rows, { x: count(clientX - left), y: count(clientY - top) });
  }

  point(cell: Cell): void {
    const { rows } = this.#sketch;
    this.#cursor = nearestCell(rows, cell);
    const { x, y } = this.#cursor;
    this.#mark.style.translate = `${100 * x}% ${100 * y}%`;
    setText(this.readout, `Row ${y + 1}, column ${x + 1}: ${nameOf(tileAt(rows, this.#cursor))}`);
  }

  reveal(): void {
    this.#mark.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  #setTile(pixels: number): void {
    this.#tile = Math.floor(pixels);
    this.sheet.style.setProperty("--tile", `${this.#tile}px`);
  }

  #draw(): void {
    const { rows } = this.#sketch;
    if (rows === this.#drawn) return;
    this.#drawn = rows;
    this.sheet.style.setProperty("--columns", String(widthOf(rows)));
    this.sheet.style.setProperty("--rows", String(rows.length));
    this.sheet.replaceChildren(levelMap(rows), this.#mark);
    this.point(this.#cursor);
  }
}
