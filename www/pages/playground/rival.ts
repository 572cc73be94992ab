/** A run that came in a link is replayed, and stays as a ghost to race. */

import { button, primary } from "./buttons";
import type { Card } from "./card";
import type { Game } from "./game";
import { isSameHero, nameOf } from "./heroes";
import { timeOf } from "./scripts";
import type { Runner } from "./setup";
import { seconds } from "./words";

export function greetRivals(game: Game, card: Card): void {
  function greet(rival: Runner): void {
    const frames = timeOf(game.wasm, rival, game.setup.level.rows);
    const signal = card.show({
      kind: "banner",
      title: `A shared run: ${nameOf(game.wasm, rival)}${frames ? ` in ${seconds(frames)}` : ""}`,
      buttons: [primary("Race it", () => game.restart()), button("Watch", () => watch(rival))],
      isAside: true,
    });
    game.onTakingOver(() => card.close(), signal);
  }

  /** Its buttons make sense only for the hero that they were pressed for. */
  function watch(rival: Runner): void {
    const { input, ...hero } = rival;
    if (!isSameHero(hero, game.setup.hero)) {
      game.change({ hero });
      greet(rival);
    }
    game.replay(input);
  }

  game.watch(({ hero, rival, isDrawing }, before) => {
    if (!rival || rival === before?.rival || isDrawing) return;
    greet(rival);
    const mayMove = !matchMedia("(prefers-reduced-motion: reduce)").matches;
    if (mayMove && isSameHero(rival, hero)) watch(rival);
  });
}
