/** Reaching the flag: the best run is kept, and a card says how it went. */

import { h } from "../element/dom";
import { type Best, bestRun, keepBest } from "./bests";
import { button, primary } from "./buttons";
import type { Card, Face } from "./card";
import type { Game, Run } from "./game";
import { nameOf } from "./heroes";
import { builtInLevels, numberOf } from "./levels";
import { portrait } from "./portraits";
import { lasting, timeOf } from "./scripts";
import { shareRun } from "./share";
import { compared, seconds } from "./words";

export function watchForFinish(game: Game, card: Card, pickLevel: () => void): void {
  let shown: AbortSignal | undefined;
  game.watchRun((run, before) => {
    const [frames, framesBefore] = [run, before].map(({ lanes }) => lanes[0]?.finishedIn);
    if (game.setup.racers || (frames === undefined) === (framesBefore === undefined)) return;
    if (frames !== undefined) shown = card.show(result(game, run, frames, pickLevel));
    else {
      if (shown && !shown.aborted) card.close();
      game.restage();
    }
  });
}

function result(game: Game, run: Run, frames: number, pickLevel: () => void): Face {
  const { level, hero, rival } = game.setup;
  const coins = run.lanes[0]?.coins ?? 0;
  const played = run.isReaders && game.view.widget.ownInput();
  const best = bestRun(level, hero);
  const name = nameOf(game.wasm, hero);
  const onward = onwardButton(game, pickLevel);
  const face = (title: string, bestFrames: number | undefined, notes: string[]) => ({
    kind: "result" as const,
    title,
    body: [
      portrait(hero.model),
      figures({
        Time: seconds(frames),
        Coins: run.coins > 0 && `${coins} of ${run.coins}`,
        Best: bestFrames !== undefined && seconds(bestFrames),
      }),
      h("p", {}, notes.join(" ")),
    ],
  });

  if (!played) {
    const note = "A time counts when you play one hero from the start.";
    const again = primary(rival ? "Race it" : "Your turn", () => game.restart());
    onward.className = "";
    return { ...face(`${name} made it`, best?.frames, [note]), buttons: [again, onward] };
  }

  const input = lasting(frames, played);
  const isBest = !best || frames < best.frames;
  const notes = [best ? compared(frames, best.frames, isBest ? "before" : "your best") : ""];
  const rivalFrames = rival && timeOf(game.wasm, rival, level.rows);
  if (rivalFrames) notes.push(compared(frames, rivalFrames, "the shared run"));
  if (isBest) notes.push(keep(game, { frames, coins, input }));
  const title = best && isBest ? "A new best!" : "You made it!";
  const share = button("Share this run", () => shareRun(game, input));
  return {
    ...face(title, isBest ? frames : best.frames, notes),
    buttons: [onward, button("Again", () => game.restart()), share],
  };
}

function keep({ setup }: Game, best: Best): string {
  return keepBest(setup.level, setup.hero, best)
    ? "This run is now your ghost."
    : "This run is your ghost until you leave: the browser won’t store it.";
}

function onwardButton(game: Game, pickLevel: () => void): HTMLElement {
  const { level } = game.setup;
  if (level.drawing) return primary("Keep drawing", () => game.change({ isDrawing: true }));
  const next = level.name && builtInLevels(game.wasm)[numberOf(level)];
  return next ? primary("Next level", () => game.enter(next)) : primary("All levels", pickLevel);
}

function figures(values: Record<string, string | false>): HTMLElement {
  const pairs = Object.entries(values).map(
    ([name, value]) => value && h("div", {}, h("dt", {}, name), h("dd", {}, value)),
  );
  return h("dl", {}, ...pairs);
}
