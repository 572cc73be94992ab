/** A level as an SVG, one unit to a tile, for pickers and editors. `map.css` colours it. */

const SVG = "http://www.w3.org/2000/svg";

/** Each layer's outline for the tile at `x`, `y`, given the tile and the one above it. */
const LAYERS: Record<
  string,
  (tile: string, above: string, x: number, y: number) => string | false
> = {
  solid: (tile, _, x, y) => tile === "#" && `M${x} ${y}h1v1h-1z`,
  turf: (tile, above, x, y) => tile === "#" && above !== "#" && `M${x} ${y}h1v.22h-1z`,
  plank: (tile, _, x, y) => tile === "=" && `M${x} ${y}h1v.22h-1z`,
  hazard: (tile, _, x, y) => tile === "^" && `M${x} ${y + 1}l.25-.6.25.6.25-.6.25.6z`,
  coin: (tile, _, x, y) => tile === "o" && `M${x + 0.22} ${y + 0.5}a.28.28 0 1 0 0-.01z`,
  pole: (tile, _, x, y) => tile === "G" && `M${x + 0.15} ${y}h.1v1h-.1z`,
  flag: (tile, above, x, y) => tile === "G" && above !== "G" && `M${x + 0.25} ${y}l.7.3-.7.3z`,
  start: (tile, _, x, y) =>
    tile === "S" && `M${x + 0.18} ${y + 1}v-.6a.32.32 0 0 1 .64 0v.6h-.22v-.18h-.2v.18z`,
  eyes: (tile, _, x, y) =>
    tile === "S" && `M${x + 0.38} ${y + 0.42}a.08.08 0 1 0 0-.01zm.21 0a.08.08 0 1 0 0-.01z`,
};

export const widthOf = (rows: string[]): number => Math.max(0, ...rows.map((row) => row.length));

export function levelMap(rows: string[]): SVGSVGElement {
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("class", "map");
  svg.setAttribute("aria-hidden", "true");
  svg.setAttribute("viewBox", `0 0 ${widthOf(rows)} ${rows.length}`);
  svg.setAttribute("preserveAspectRatio", "xMidYMax meet");
  for (const [name, outline] of Object.entries(LAYERS)) {
    let steps = "";
    rows.forEach((row, y) => {
      for (let x = 0; x < row.length; x++) {
        steps += outline(row.charAt(x), rows[y - 1]?.charAt(x) ?? "", x, y) || "";
      }
    });
    mark(svg, name, steps);
  }
  return svg;
}

/** Where a click on a map was, in tiles from its top left corner. */
export function placeOf(event: MouseEvent, map: SVGSVGElement): { x: number; y: number } {
  return new DOMPoint(event.clientX, event.clientY).matrixTransform(map.getScreenCTM()?.inverse());
}

/** Adds a path to a map. */
export function mark(map: SVGSVGElement, name: string, steps = ""): SVGPathElement {
  const path = document.createElementNS(SVG, "path");
  path.setAttribute("class", name);
  path.setAttribute("d", steps);
  return map.appendChild(path);
}
