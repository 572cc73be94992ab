/** Puts the editor in the stage's place, loads it on first use, and keeps what is drawn. */

import { h } from "../element/dom";
import { forReaders, lazyScript, loadingSign, retryButton } from "../element/loading";
import { warn } from "../shared/notice";
import type { Desk, Editor } from "./draw/index";
import { blankLevel, type Drawing, drawings, drawnLevel, newDrawingId, newTitle } from "./drawings";
import type { Game } from "./game";
import { builtInLevels, type Level, sharedLevel } from "./levels";
import { checkSetup, openingOf } from "./setup";
import { shareLevel } from "./share";

const loadEditor = lazyScript("draw", () => import("./draw/index"));

const NOT_STORED =
  "This browser won’t store your drawing. The page’s address holds it, so bookmark or share that.";

export function openDeskOnUse(game: Game, place: HTMLElement): void {
  let editor: Editor | undefined;
  /** The level in the editor, and its record as this tab last saw it. */
  let open: { level: Level; record?: string } | undefined;
  let hasWarned = false;
  const recordOf = ({ drawing }: Level) => JSON.stringify(drawings.get(drawing ?? ""));

  function save(drawing: Drawing): void {
    const { level } = game.setup;
    // If another tab has changed the drawing meanwhile, both versions are kept.
    const id = (recordOf(level) === open?.record && level.drawing) || newDrawingId();
    const next = drawnLevel(id, drawing);
    if (!drawings.set(id, drawing) && !hasWarned) {
      hasWarned = true;
      warn(NOT_STORED);
    }
    open = { level: next, record: recordOf(next) };
    game.change({ level: next, rival: undefined });
  }

  const desk: Desk = {
    starters: [blankLevel(), ...builtInLevels(game.wasm)],
    check: (rows) => checkSetup(game.wasm, { ...openingOf(sharedLevel(rows)), everyone: true }),
    save,
    startFrom: (level) => game.change({ level: { ...level }, rival: undefined }),
    play: () => game.change({ isDrawing: false }),
    share: () => shareLevel(game),
  };

  function showLevel(): void {
    const { level, isDrawing } = game.setup;
    if (!editor || !isDrawing || level === open?.level) return;
    const stored = drawings.get(level.drawing ?? "");
    const isCurrent = stored?.rows.join() === level.rows.join();
    open = { level, record: isCurrent ? recordOf(level) : "" };
    editor.open((isCurrent && stored) || { title: newTitle(), rows: level.rows });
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

  addEventListener("beforeunload", (event) => {
    const isInAddress = (id: string) => id === game.setup.level.drawing && !drawings.get(id)?.draft;
    if (!drawings.unsaved().every(isInAddress)) event.preventDefault();
  });
}
