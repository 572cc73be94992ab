/** A card's picture: a model's tap and hold, as height against time. All have one scale. */

import { creature } from "../kit/creature";
import { models } from "../kit/engine";
import { type Game, game, type Jump, round } from "../kit/facts";

const [WIDTH, HEIGHT, FLOOR, MARGIN] = [280, 164, 156, 14];
/** A creature's picture is this many bodies tall, with its hair. */
const CREATURE = 1.28;

const everyone = models().map(({ id }) => game(id));
const highest = Math.max(...everyone.map(({ full, model }) => full.apex / model.bodyHeight));
const longest = Math.max(...everyone.map(({ full }) => full.landingFrame));
const BODY = FLOOR / (highest + CREATURE);
const FRAME = (WIDTH - 2 * MARGIN) / longest;

export function arcs({ model, tap, full }: Game) {
  const across = (frame: number) => round(MARGIN + frame * FRAME);
  const up = (y: number) => round(FLOOR - (BODY * y) / model.bodyHeight);
  // Every other frame, so that a game which moves on only those is drawn without steps.
  const path = ({ frames, landingFrame }: Jump) =>
    `M${across(0)} ${FLOOR}${frames
      .slice(0, landingFrame - 1)
      .map(({ y }, index) => (index % 2 ? ` ${across(index + 1)} ${up(y)}` : ""))
      .join("")} ${across(landingFrame)} ${FLOOR}`;
  const bodies = Array.from({ length: highest + 1 }, (_, count) => up(count * model.bodyHeight));
  const size = round(CREATURE * BODY);
  const lastAtTop = full.frames.findLastIndex(({ y }) => y === full.apex) + 1;
  const [x, y] = [across((full.apexFrame + lastAtTop) / 2), up(full.apex)];
  const place = `x="${round(x - size / 2)}" y="${round(y - size)}" width="${size}" height="${size}"`;
  return `<svg class="arcs" viewBox="0 0 ${WIDTH} ${HEIGHT}" aria-hidden="true">
    <path class="rules" d="${bodies.map((line) => `M0 ${line}H${WIDTH}`).join("")}"/>
    <path class="hold" d="${path(full)}"/>${tap.apex < full.apex ? `<path class="tap" d="${path(tap)}"/>` : ""}
    <path class="floor" d="M0 ${FLOOR}H${WIDTH}"/>${creature(model.id, place)}</svg>`;
}
