/** One slider between two games, each as the designer imitates it. */

import { blend, type WrittenImitation } from "#bindings/jump-design-wasm.js";
import type { Subject } from "../editor/subject";
import { h, setText } from "../element/dom";
import { select } from "../shared/fields";
import { gamesOf, takeFitted } from "./imitate";
import { work } from "./work";

export function blender(subject: Subject): HTMLElement {
  const imitations = new Map<string, Promise<WrittenImitation>>();
  const menu = (name: string, model: string) => {
    const options = gamesOf(subject).map(({ id, title }) => [id, title]);
    return Object.assign(select(options, apply), { value: model, ariaLabel: name });
  };
  const [from, to] = [menu("Blend from", "mario"), menu("Blend to", "celeste")];
  const slider = h("input", { type: "range", value: 0, "aria-label": "Blend", input: apply });
  const words = h(
    "span",
    { class: "whole" },
    "Slide from one game to the other. It replaces this design’s jump.",
  );

  function imitationOf(model: string): Promise<WrittenImitation> {
    let imitation = imitations.get(model);
    if (!imitation) {
      const worker = work.start();
      imitation = subject.message.showProgress("Matching the games", (report) =>
        worker.run("imitate", [{ model }], report),
      );
      imitation.catch(() => imitations.delete(model)).finally(worker.stop);
      imitations.set(model, imitation);
    }
    return imitation;
  }

  let hasBlended = false;

  function apply(): Promise<void> {
    return subject.attempt(async () => {
      const games = [from.value, to.value];
      const [start, end] = await Promise.all([imitationOf(from.value), imitationOf(to.value)]);
      if (games.join() !== [from.value, to.value].join()) return;
      const { model } = subject.lane;
      const params = blend(
        { model, params: start.params },
        { model, params: end.params },
        slider.valueAsNumber / 100,
      );
      const edit = () => subject.edit((lane) => takeFitted(lane, { ...start, params }));
      // A drag is many changes, and one Undo takes them all back.
      const forget = () => {
        hasBlended = false;
      };
      if (hasBlended && subject.message.hasOffer) subject.keepingOffers(edit);
      else hasBlended = subject.undoably("Blended.", edit, forget);
      const [first, second] = [from, to].map((menu) => menu.selectedOptions[0]?.text);
      slider.ariaValueText = `${slider.value}% of the way from ${first} to ${second}`;
      setText(words, `${slider.ariaValueText}, as nearly as the designer can imitate them.`);
    });
  }
  return h("div", { class: "row whole blend" }, from, slider, to, words);
}
