/** The level, with what can be reached shaded, and one jump drawn over it. */

import type { Leap, Platform, Reached } from "#bindings/jump-search-wasm.js";
import { h } from "../../lib/dom";
import { levelMap, mark, placeOf, widthOf } from "../level/map";

/** Pixels to a tile, at least. A larger level scrolls. */
const SMALLEST_TILE = 9;
/** Rows of sky above the level, for arcs. */
const SKY = 2;

const strip = (column: number, row: number, length: number) =>
  `M${column} ${row + 0.45}h${length}v.55h${-length}z`;
const along = ({ first, last, row }: Platform) => `M${first} ${row + 0.75}H${last + 1}`;

export class ReachMap {
  readonly element = h("div", {
    class: "reach-map",
    tabindex: 0,
    role: "img",
    "aria-label": "The level, with what can be reached shaded",
  });
  #platforms: Reached[] = [];
  #marks: Record<string, SVGPathElement> = {};
  readonly #pick: (platform: number) => void;

  constructor(pick: (platform: number) => void) {
    this.#pick = pick;
  }

  showLevel(rows: string[]): void {
    const [map, width, height] = [levelMap(rows), widthOf(rows), rows.length + SKY];
    map.setAttribute("viewBox", `0 ${-SKY} ${width} ${height}`);
    Object.assign(map.style, {
      minWidth: `${width * SMALLEST_TILE}px`,
      minHeight: `max(100%, ${height * SMALLEST_TILE}px)`,
    });
    const names = ["reached", "missed", "target", "window", "arc"];
    this.#marks = Object.fromEntries(names.map((name) => [name, mark(map, name)]));
    map.addEventListener("click", (event) => this.#pickNear(placeOf(event, map)));
    this.element.replaceChildren(map);
    this.#platforms = [];
  }

  showReach(platforms: Reached[]): void {
    this.#platforms = platforms;
    const trodden = platforms.flatMap(({ platform, columns }) =>
      columns.map((x) => strip(x, platform.row, 1)),
    );
    const missed = platforms.filter(({ columns }) => columns.length === 0);
    this.#draw("reached", trodden.join(""));
    this.#draw("missed", missed.map(({ platform }) => along(platform)).join(""));
  }

  showLeap(leap: Leap | undefined, target: Platform | undefined): void {
    const [from, to] = leap?.takeOffSpan ?? [];
    const [takeOff] = leap?.arc ?? [];
    this.#draw("arc", leap?.arc.map(([x, y]) => `M${x} ${y}h0`).join("") ?? "");
    this.#draw("window", leap?.window ? `M${from} ${takeOff?.[1]}H${to}` : "");
    this.#draw(
      "target",
      target ? strip(target.first, target.row, target.last - target.first + 1) : "",
    );
    this.#marks.arc?.classList.toggle("short", leap?.window === 0);
  }

  /** Scrolls the map, and not the page, to the jump. */
  reveal(): void {
    const [arc, view] = [
      this.#marks.arc?.getBoundingClientRect(),
      this.element.getBoundingClientRect(),
    ];
    if (!arc) return;
    const beyond = (low: number, high: number) => (low < 0 ? low - 40 : high > 0 ? high + 40 : 0);
    this.element.scrollBy(
      beyond(arc.left - view.left, arc.right - view.right),
      beyond(arc.top - view.top, arc.bottom - view.bottom),
    );
  }

  #draw(name: string, steps: string): void {
    this.#marks[name]?.setAttribute("d", steps);
  }

  #pickNear({ x, y }: { x: number; y: number }): void {
    const distances = this.#platforms.map(({ platform: { first, last, row } }) =>
      Math.hypot(Math.max(first - x, x - last - 1, 0), row + 1 - y),
    );
    if (distances.length > 0)
      this.#pick(distances.indexOf(distances.reduce((a, b) => Math.min(a, b))));
  }
}
