/** The page's own keys. Those that play are the widget's. */

import { dialogOnShow } from "./dialog";
import type { Game } from "./game";
import { roster } from "./heroes";

export function listenForShortcuts(game: Game, pickLevel: () => void): void {
  const models = roster(game.wasm);
  addEventListener("keydown", (event) => {
    const isTyping = (event.target as Element).matches?.("input, textarea, select");
    const isChord = event.ctrlKey || event.metaKey || event.altKey;
    if (isTyping || isChord || event.repeat || event.defaultPrevented || dialogOnShow()) return;
    const { isDrawing } = game.setup;
    // By its place, a number key works while Shift is held to run.
    const model = models[Number(/^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1]) - 1];
    const letter = event.key?.toLowerCase();
    if (model && !isDrawing) game.swap({ model });
    else if (letter === "l") pickLevel();
    else if (letter === "e") game.change({ isDrawing: !isDrawing });
    else return;
    event.preventDefault();
  });
}
