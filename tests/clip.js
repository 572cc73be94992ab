/** Draws the Measure page's clip from one of our models, and writes down the truth about it. */

import { writeFile } from "node:fs/promises";
import { tsImport } from "tsx/esm/api";
import palette from "../www/lib/palette.json" with { type: "json" };
import { film } from "./browser/support/film.js";

const { portrait, simulate } = await tsImport("../www/content/kit/engine.ts", import.meta.url);

const [MODEL, TITLE, BODY] = ["castlevania-2", "Castlevania II", 32];
const INPUT = "8:- 20:R 40:RJ 12:R 14:-";
/** The video's pixels to a tile, of which the jumper is two tall. */
const TILE = 32;

async function draw(context, frame, { places, tile, svg }) {
  globalThis.sprite ??= Object.assign(new Image(), {
    src: `data:image/svg+xml,${encodeURIComponent(svg)}`,
  });
  await globalThis.sprite.decode();
  const floor = 296;
  const fill = (colour, path) => {
    context.fillStyle = colour;
    context.fill(new Path2D(path));
  };
  fill("#cfe8f3", "M0 0h640v360H0z");
  fill(
    "#f7fbfc",
    "M90 80a22 22 0 0 1 40-14a26 26 0 0 1 48 14zM430 56a18 18 0 0 1 32-10a22 22 0 0 1 42 10z",
  );
  fill("#b4d8bd", "M0 230Q110 140 240 220T480 200T640 190V360H0z");
  fill("#8fc49a", "M0 280Q160 215 330 265T640 250V360H0z");
  for (let x = 0; x < 640; x += tile) {
    for (const y of [floor, floor + tile])
      fill(
        (x + y - floor) % (2 * tile) ? "#c9ae80" : "#dcc9a5",
        `M${x} ${y}h${tile}v${tile}h${-tile}z`,
      );
  }
  fill("#4f8f4a", `M0 ${floor}h640v5H0z`);
  const [x, y] = places[frame];
  // A portrait is 100 by 120, with a body of 94 whose feet are 2 from the bottom.
  const scale = (2 * tile) / 94;
  context.drawImage(
    globalThis.sprite,
    170 + x * tile - 50 * scale,
    floor - y * tile - 118 * scale,
    100 * scale,
    120 * scale,
  );
}

export async function writeClip(page) {
  const { frames, apex } = simulate({ model: MODEL, input: INPUT });
  const tiles = (units) => (2 * units) / BODY;
  const places = frames
    .filter((_, index) => index % 2 === 0)
    .map(({ x, y }) => [tiles(x), tiles(y)]);
  const svg = portrait({ lanes: ["earth"] })
    .replace(/<rect.*?>/, "")
    .replace(/var\(--([\w-]+)\)/g, (_, ink) => palette[ink][0]);
  const times = places.map((_, frame) => frame / 30);
  const clip = await film(page, draw, {
    width: 640,
    height: 360,
    times,
    bitrate: 3e5,
    data: { places, tile: TILE, svg },
  });
  await writeFile(
    "www/panels/measure/clip.webm",
    Buffer.from(await clip.evaluate((bytes) => [...bytes])),
  );

  const air = frames.filter(({ grounded }) => !grounded);
  const top =
    (air.findIndex(({ y }) => y === apex) + air.findLastIndex(({ y }) => y === apex)) / 2 + 1;
  const truth = { title: TITLE, height: tiles(apex), rise: top / 60 };
  await writeFile("www/panels/measure/clip.json", `${JSON.stringify(truth, null, 2)}\n`);
}
