/** The level that everyone plays, and the seven plain heroes that the engines put in it. */

export const [WIDTH, HEIGHT, TILE] = [1200, 504, 36];
export const [SKY, TEXT] = [0xdcebf2, 0x22211f];
/** Far enough in that the camera follows from the first step. */
const START = 30;

/** Ledges and coins over a floor that never stops a runner. */
export function levelRows(columns = 200, rows = 14) {
  const repeating = (pattern) => pattern.repeat(columns).slice(0, columns);
  const lowest = [
    repeating("...ooo................oo.."),
    repeating("..#####..............####."),
    repeating("............##............"),
    repeating("...........####....oo....."),
    repeating("."),
    repeating("."),
    repeating("........ooo..............."),
    repeating("."),
    `${"S".padStart(START + 1, ".").padEnd(columns - 2, ".")}G.`,
    repeating("#"),
    repeating("#"),
  ];
  return [...Array(rows - lowest.length).fill(repeating(".")), ...lowest];
}

export const ROWS = levelRows();
export const SPAWN = [(START + 0.5) * TILE, (ROWS.length - 2) * TILE];
export const GRAVITY = 50 * TILE;

/** Colour, top speed and apex, in tiles. */
export const HEROES = [
  [0xb84a00, 5, 3.5],
  [0x7c6310, 3.75, 2.2],
  [0x0069b0, 4.9, 3.2],
  [0x5b4bc8, 7, 4],
  [0x00795a, 5.6, 4],
  [0xb81f35, 6, 3],
  [0xb03585, 6.5, 3.4],
].map(([colour, speed, apex]) => ({
  colour,
  speed: speed * TILE,
  launch: Math.sqrt(2 * GRAVITY * apex * TILE),
}));

/** The column and row of each `character`. */
export const placesOf = (character) =>
  ROWS.flatMap((row, y) => [...row].flatMap((each, x) => (each === character ? [[x, y]] : [])));

export function scenery() {
  const draw = (width, height, colour, outline) => {
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    const context = canvas.getContext("2d");
    context.fillStyle = colour;
    outline(context);
    context.fill();
    return canvas;
  };
  return {
    tile: draw(TILE, TILE, "#c9b28f", (context) => context.rect(0, 0, TILE - 1, TILE - 1)),
    coin: draw(22, 22, "#f2c14e", (context) => context.arc(11, 11, 10, 0, 7)),
    hills: draw(512, 256, "#b9d6bd", (context) => context.ellipse(256, 256, 256, 250, 0, 0, 7)),
  };
}
