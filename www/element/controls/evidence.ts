/** How well each lane's jump is known, and its limits. */

import type { Notes } from "#bindings/jump-essay-wasm.js";
import { h, inked } from "../dom";
import { forReaders, retryButton } from "../loading";
import { loadNotes } from "../notes";
import type { CheckedLane } from "../wasm";
import type { Control } from "./control";
import { reveal, sheet } from "./sheet";

const MEANINGS = {
  traced: "Traced: checked frame for frame against the game's rebuilt code, or its replays.",
  sourced: "Sourced: from source code or published figures, with no trace to check.",
  illustrative: "Illustrative: the mechanism is the game's, but some numbers are ours.",
  tutorial: "Tutorial: a teaching example, not a game.",
};

export function evidence(): Control {
  const list = h("ul", { tabindex: 0, "aria-label": "Evidence for each jump" });
  const element = sheet("How true?", list);
  let shown: CheckedLane[] = [];
  let inLevel = false;

  async function fill(): Promise<void> {
    if (!element.open) return;
    show(undefined, h("li", {}, "Loading each game’s limits…"));
    try {
      show(await loadNotes());
    } catch (error) {
      show(undefined, h("li", { class: "problem" }, forReaders(error), retryButton(error, fill)));
    }
  }

  function show(notes: Notes | undefined, ...more: HTMLElement[]): void {
    const items = shown.map(({ title, ink, tuned, model }) => {
      const game = model.game.startsWith(title) ? model.game : `${title}: ${model.game}`;
      const changed = tuned ? "Its numbers have been changed here. Unchanged, it is: " : "";
      const whose = model.ownWalls ? "the game’s" : "ours";
      const walls = inLevel
        ? `Walls and ceilings are ${whose}; platforms, coins, spikes and flags are ours. `
        : "";
      const rate =
        model.tickRate < 60
          ? `It ticks ${model.tickRate} times a second, and a frame here is a sixtieth. `
          : "";
      const about = ` ${changed}${MEANINGS[model.evidence]} ${rate}${walls}`;
      const limits = notes?.[model.id]?.limits;
      return h("li", {}, inked(h("b", {}, game, "."), ink), about, h("span", {}, limits));
    });
    list.replaceChildren(...more, ...items);
  }

  element.addEventListener("toggle", () => fill().then(() => reveal(element)));
  return {
    element,
    showScene({ lanes, level }) {
      [shown, inLevel] = [lanes, Boolean(level)];
      fill();
    },
  };
}
