/** Keeps the drawing on screen in step with other tabs, and says when storage has refused it. */

import { messageOf } from "../../lib/dom";
import { dismiss, notify, warn } from "../shared/notice";
import { drawingOf, drawings, newDrawingId, newTitle } from "./drawings";
import type { Game } from "./game";
import type { Drawing, Level } from "./levels";

const REFUSED = "This browser’s storage is full or turned off, so this version of your drawing is";
const WARNINGS = {
  tab: `${REFUSED} only in this tab and its address. Bookmark or share it before you close the tab.`,
  page: `${REFUSED} only in this page’s address. Bookmark or share it before you leave.`,
};

/** Whether another tab has changed the drawing since this version of it. */
export function isOvertaken({ drawing, edited }: Level): boolean {
  const newest = drawings.get(drawing ?? "");
  return newest !== undefined && newest.edited !== edited;
}

/** Keeps a version that has parted from another tab's as a drawing of its own. */
export function keptApart(drawing: Drawing): Level {
  const title = newTitle(`${drawing.title}, version`, 2);
  notify(`Another tab changed “${drawing.title}” too. Both are kept, and this one is “${title}”.`);
  return drawings.set(newDrawingId(), { ...drawingOf(drawing), title });
}

const holdsAllOf = (whole: Drawing, { title, rows, draft }: Drawing) =>
  whole.title === title &&
  whole.rows.join() === rows.join() &&
  (draft ?? whole.draft) === whole.draft;

export function watchOverDrawings(game: Game): void {
  drawings.watch((id) => {
    const { level } = game.setup;
    if (id !== level.drawing || !isOvertaken(level)) return;
    try {
      const theirs = drawings.level(id) ?? level;
      // The other tab may never have seen what storage refused.
      const wouldBeLost = level.unsaved && !holdsAllOf(theirs, level);
      game.change({ level: wouldBeLost ? keptApart(level) : theirs, rival: undefined });
    } catch (error) {
      warn(messageOf(error));
    }
  });

  game.watch(({ level: { drawing, unsaved } }, before) => {
    const isSame = drawing === before?.level.drawing;
    if (isSame && unsaved === before?.level.unsaved) return;
    if (unsaved) warn(WARNINGS[unsaved]);
    else if (isSame && before) dismiss();
  });

  addEventListener("beforeunload", (event) => {
    const isInAddress = (id: string) => id === game.setup.level.drawing;
    if (!drawings.unsaved().every(isInAddress)) event.preventDefault();
  });
}
