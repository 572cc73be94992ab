/** A run that came in a link is replayed, and stays as a ghost to race. */

import { button, primary } from "./buttons";
import type { Card } from "./card";
import type { Game } from "./game";
import { nameOf } from "./heroes";
import { timeOf } from "./scripts";
import { seconds } from "./words";

export function greetRivals(game: Game, card: Card): void {
  game.watch(({ level, rival, isDrawing }, before) => {
    if (!rival || rival === before?.rival || isDrawing) return;
    const frames = timeOf(game.wasm, rival, level.rows);
    const watch = () => game.replay(rival.input);
    const signal = card.show({
      kind: "banner",
      title: `A shared run: ${nameOf(game.wasm, rival)}${frames ? ` in ${seconds(frames)}` : ""}`,
      buttons: [primary("Race it", () => game.restart()), button("Watch", watch)],
      isAside: true,
    });
    const isOwnHero = rival.model === game.setup.hero.model;
    if (isOwnHero && !matchMedia("(prefers-reduced-motion: reduce)").matches) watch();
    game.onTakingOver(() => card.close(), signal);
  });
}
