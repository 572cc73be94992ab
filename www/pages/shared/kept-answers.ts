/** Keeps what a reader has chosen in a figure's activity: a quiz's answers, or a challenge's hero. */

import type { Progress } from "#bindings/jump-player-wasm.js";
import type { View } from "../../element/view";
import type { FigureWork } from "../../lib/figure-work";

/** A hero is known by name, as a later release may list them in another order. */
type Answers = { progress?: Progress; hero?: string; challenge?: string };

const PART = "answers";

export function keepAnswers(work: FigureWork, view: View): void {
  const { widget, store } = view;

  function answers(): Answers | undefined {
    const progress = widget.progress();
    if (progress) return progress.guesses.length > 0 ? { progress } : undefined;
    const { chosen, choices } = widget.status().prompt ?? {};
    return chosen ? { hero: choices?.[chosen], challenge: store.scene.activity } : undefined;
  }

  let last: string | undefined;

  function open(): void {
    const { progress, hero = "", challenge } = (work.get(PART) ?? {}) as Answers;
    const [fresh, { prompt }] = [widget.progress(), widget.status()];
    if (fresh) {
      const resume = ({ titles, order, guesses, round }: Progress) =>
        [titles, order, guesses].every(Array.isArray) &&
        widget.resume(
          titles.map(String),
          Uint32Array.from(order),
          Uint32Array.from(guesses),
          round,
        );
      if (!(progress && resume(progress)) && fresh.guesses.length > 0)
        resume({ ...fresh, order: shuffled(fresh.order), guesses: [], round: 0 });
    } else if (prompt?.chosen !== undefined) {
      const isThisOne = challenge === store.scene.activity;
      const wanted = isThisOne ? Math.max(prompt.choices.indexOf(hero), 0) : 0;
      if (wanted !== prompt.chosen) widget.choose(wanted);
    }
    last = JSON.stringify(answers());
    // A widget that is off screen reports nothing, so its controls are told from here.
    store.set(store.checked, "kept");
  }

  function keep(): void {
    if (!store.scene.activity) return;
    const now = answers();
    if (JSON.stringify(now) === last) return;
    last = JSON.stringify(now);
    work.set(PART, now);
  }

  if (work.get(PART)) open();
  work.follow(PART, open);
  view.frame.addEventListener("click", keep);
}

function shuffled(lanes: number[]): number[] {
  const drawn = lanes.map((lane) => ({ lane, lot: Math.random() }));
  return drawn.sort((a, b) => a.lot - b.lot).map(({ lane }) => lane);
}
