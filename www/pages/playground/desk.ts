/** Puts the editor in the stage's place, loads it on first use, and keeps what is drawn. */

import { h } from "../../lib/dom";
import { forReaders, lazyScript, loadingSign, retryButton } from "../../lib/loading";
import type { Desk, Editor } from "./draw/index";
import { blankLevel, drawingOf, drawings, newDrawingId, newTitle } from "./drawings";
import type { Game } from "./game";
import { histories, type Steps } from "./histories";
import { isOvertaken, keptApart } from "./keeping";
import { builtInLevels, type Drawing, type Level, sharedLevel } from "./levels";
import { checkSetup, openingOf } from "./setup";
import { shareLevel } from "./share";

const loadEditor = lazyScript(() => import("./draw/index"));

export function openDeskOnUse(game: Game, place: HTMLElement): void {
  let editor: Editor | undefined;
  /** The level in the editor. */
  let open: Level | undefined;

  function save(drawing: Drawing, steps: Steps): void {
    const { level } = game.setup;
    if (isOvertaken(level)) {
      // Its title changes, so the steps no longer lead from it.
      game.change({ level: keptApart(drawing), rival: undefined });
      return;
    }
    // One that has been deleted stays in the bin as it was.
    const id = level.drawing && drawings.get(level.drawing) ? level.drawing : newDrawingId();
    open = drawings.set(id, drawing);
    histories.set(id, open.edited ?? 0, steps);
    game.change({ level: open, rival: undefined });
  }

  const desk: Desk = {
    starters: [blankLevel(), ...builtInLevels(game.wasm)],
    check: (rows) => checkSetup(game.wasm, { ...openingOf(sharedLevel(rows)), everyone: true }),
    save,
    startFrom(level) {
      game.change({ level: { ...level }, rival: undefined });
      editor?.focus();
    },
    play: () => game.change({ isDrawing: false }),
    share: () => shareLevel(game),
  };

  function showLevel(): void {
    const { level, isDrawing } = game.setup;
    if (!editor || !isDrawing || level === open) return;
    const isAnother = !level.drawing || level.drawing !== open?.drawing;
    const isSameVersion = !isAnother && level.edited === open?.edited;
    open = level;
    if (!isSameVersion) load(level);
    if (isAnother) editor.frame();
  }

  function load(level: Level): void {
    if (level.drawing) editor?.open(drawingOf(level), histories.get(level.drawing, level.edited));
    else editor?.open({ title: newTitle(), rows: level.rows });
  }

  async function show(): Promise<void> {
    try {
      if (!editor) place.replaceChildren(loadingSign());
      const { mount } = await loadEditor();
      editor ??= mount(place, desk);
      showLevel();
      editor.focus();
    } catch (error) {
      place.replaceChildren(h("p", { role: "alert" }, forReaders(error), retryButton(error, show)));
    }
  }

  game.watch(({ isDrawing }, before) => {
    document.body.classList.toggle("drawing", isDrawing);
    if (isDrawing === Boolean(before?.isDrawing)) showLevel();
    else if (isDrawing) show();
    else game.focus();
  });

  // Another tab's steps come just after its drawing.
  histories.watch((id) => {
    if (open?.drawing === id && histories.get(id, open.edited)) load(open);
  });
}
