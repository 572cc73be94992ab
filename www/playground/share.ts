/** Links to a run or a level. */

import { h } from "../element/dom";
import { packScene, refuseIfTooLarge } from "../element/pack";
import { copyable } from "../shared/copy";
import { linkTo } from "../shared/links";
import { attempt } from "../shared/notice";
import { openDialog } from "./dialog";
import type { Game } from "./game";
import { soloScene } from "./setup";

export function shareRun(game: Game, input: string): void {
  const about = "Whoever opens this link sees your run, and can race it.";
  attempt(
    () => share(game, "Share this run", about, input),
    () => "This run is too long to fit in a link with its level.",
  );
}

export function shareLevel(game: Game): void {
  share(game, "Share this level", "The link holds the whole level. Nothing is uploaded.");
}

function share({ setup }: Game, title: string, about: string, input?: string): void {
  const scene = packScene(soloScene(setup.level, { ...setup.hero, input }));
  refuseIfTooLarge(scene);
  const embed = `${linkTo("workbench.html", { scene })}&embed`;
  const dialog = openDialog(
    title,
    h("p", {}, about),
    copyable("Link", linkTo("playground.html", { scene }), 3),
    h("p", {}, h("a", { href: embed }, "Embed it in a page, or make a picture")),
  );
  dialog.querySelector<HTMLElement>(".primary")?.focus();
}
