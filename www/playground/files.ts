/** A level from another editor becomes one of the reader's drawings. */

import { type LevelOpener, levelOpener, takeDrops } from "../shared/level-files";
import { warn } from "../shared/notice";
import { drawings, drawnLevel, newDrawingId } from "./drawings";
import type { Game } from "./game";

export function levelFiles(game: Game): LevelOpener {
  const accept = (rows: string[], title: string) => {
    const [id, drawing] = [newDrawingId(), { title, rows }];
    game.enter(drawnLevel(id, drawing));
    if (!drawings.set(id, drawing))
      warn("This browser won’t store your level. The page’s address holds it.");
    // The dialog is about to give the focus back to whatever had it.
    setTimeout(() => game.focus());
  };
  const opener = levelOpener(document.body, accept, warn);
  takeDrops(window, opener.open);
  return opener;
}
