/** "Show me": the hero plays a route that the search has found. */

import { h } from "../../lib/dom";
import { button, primary } from "./buttons";
import type { Card } from "./card";
import type { Game } from "./game";
import { nameOf } from "./heroes";
import { withRoutes } from "./routes";
import { seconds } from "./words";

const NOT_FOUND = "This is as far as the search got. You may do better.";

export function showMe(game: Game, card: Card): void {
  const name = nameOf(game.wasm, game.setup.hero);
  withRoutes(game, card, [game.setup.hero], ([route]) => {
    if (!route) return;
    const { input, finished, frames } = route;
    const watch = () => game.replay(input);
    watch();
    const signal = card.show({
      kind: "banner",
      title: `${name}: ${finished ? `one way, in ${seconds(frames)}` : "no route found"}`,
      body: [!finished && h("p", {}, NOT_FOUND)],
      buttons: [primary("Your turn", () => game.restart()), !finished && button("Replay", watch)],
      isAside: true,
    });
    game.onTakingOver(() => card.close(), signal);
  });
}
