/** The playground in KAPLAY: one body for each run of tiles, and only the tiles in view drawn. */

import kaplay from "kaplay";
import { MOST_DOTS, sprites } from "./lanes.js";
import * as level from "./level.js";

const { HEIGHT, HEROES, ROWS, SPAWN, TILE, WIDTH } = level;
const rgb = (colour) => [colour >> 16, (colour >> 8) & 255, colour & 255];

const k = kaplay({
  width: WIDTH,
  height: HEIGHT,
  background: rgb(level.SKY),
  font: "sans-serif",
  global: false,
  debug: false,
  loadingScreen: false,
});
for (const [name, canvas] of Object.entries({ ...sprites(), ...level.scenery() })) {
  k.loadSprite(name, canvas);
}
k.setGravity(level.GRAVITY);

const tiles = level.placesOf("#");
const coins = level.placesOf("o").map(([x, y]) => k.vec2(x + 0.5, y + 0.5).scale(TILE));
let [taken, trail, elapsed] = [new Set(), [], 0];

k.onDraw(() => {
  const left = k.getCamPos().x - WIDTH / 2;
  const inView = (x) => x > left - TILE && x < left + WIDTH + TILE;
  for (const pace of [0.2, 0.45]) {
    for (let x = -((left * pace) % 512); x < WIDTH; x += 512) {
      k.drawSprite({ sprite: "hills", pos: k.vec2(left + x, 130 + 300 * pace) });
    }
  }
  for (const [x, y] of tiles) {
    if (inView(x * TILE)) k.drawSprite({ sprite: "tile", pos: k.vec2(x * TILE, y * TILE) });
  }
  for (const pos of coins) {
    if (inView(pos.x) && !taken.has(pos)) k.drawSprite({ sprite: "coin", pos, anchor: "center" });
  }
  for (const pos of trail) k.drawSprite({ sprite: "held", pos, anchor: "center" });
});

ROWS.forEach((row, y) => {
  for (const { 0: run, index } of row.matchAll(/#+/g)) {
    const shape = new k.Rect(k.vec2(), run.length * TILE, TILE);
    const area = k.area({ shape, collisionIgnore: ["ground"] });
    k.add([k.pos(index * TILE, y * TILE), area, k.body({ isStatic: true }), "ground"]);
  }
});
const heroes = HEROES.map(({ colour }, index) =>
  k.add([
    k.sprite("figure"),
    k.pos(...SPAWN),
    k.anchor("bot"),
    k.color(...rgb(colour)),
    k.opacity(index > 0 ? 0.45 : 1),
    k.area({ collisionIgnore: ["hero"] }),
    k.body(),
    "hero",
  ]),
);
const text = (x, y, words = "") =>
  k.add([k.text(words, { size: 15 }), k.pos(x, y), k.color(...rgb(level.TEXT)), k.fixed()]);
const labels = [text(12, 10, "Mario"), text(12, 28), text(1130, 10), text(1130, 28)];

k.onKeyPress("r", () => {
  [taken, trail, elapsed] = [new Set(), [], 0];
  for (const hero of heroes) hero.pos = k.vec2(...SPAWN);
});

k.onUpdate(() => {
  heroes.forEach((hero, index) => {
    if (k.isKeyDown("d")) hero.move(HEROES[index].speed, 0);
    if (k.isKeyPressed("space") && hero.isGrounded()) hero.jump(HEROES[index].launch);
  });
  const [hero] = heroes;
  if (!hero.isGrounded()) trail = [...trail.slice(1 - MOST_DOTS), hero.pos.clone()];
  for (const coin of coins) if (coin.dist(hero.pos) < TILE) taken.add(coin);
  k.setCamPos(k.lerp(k.getCamPos().x, hero.pos.x, 0.1), HEIGHT / 2);
  elapsed += k.dt();
  const rule = hero.isGrounded() ? "running" : hero.isFalling() ? "falling" : "rising";
  ["Mario", rule, `${elapsed.toFixed(1)} s`, `${taken.size} coins`].forEach((words, index) => {
    if (labels[index].text !== words) labels[index].text = words;
  });
});

const first = k.onDraw(() => {
  first.cancel();
  window.markPlayable();
});
