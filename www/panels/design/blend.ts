/** One slider between two games, each as the designer imitates it. */

import { blend, type WrittenImitation } from "#bindings/jump-design-wasm.js";
import type { Scene } from "../../element/types";
import { h, setText } from "../../lib/dom";
import { select } from "../../lib/fields";
import type { Editor, Subject } from "../editor/subject";
import { gamesOf, takeFitted } from "./imitate";
import { work } from "./work";

const START = { from: "mario", to: "celeste", percent: 0 };

export function blender(subject: Subject): Editor {
  const imitations = new Map<string, Promise<WrittenImitation>>();
  const menu = (name: string) => {
    const options = gamesOf(subject).map(({ id, title }) => [id, title]);
    return Object.assign(select(options, apply), { ariaLabel: name });
  };
  const [from, to] = [menu("Blend from"), menu("Blend to")];
  const slider = h("input", { type: "range", value: 0, "aria-label": "Blend", input: apply });
  const words = h("span", { class: "whole" });
  /** Where the controls were at the last blend. */
  let position = START;
  /** The design that they made, as JSON. Their words are true only of that. */
  let made = "";
  const place = (kept: typeof START) => {
    [from.value, to.value, slider.valueAsNumber] = [kept.from, kept.to, kept.percent];
    if (!from.value || !to.value) [from.value, to.value] = [START.from, START.to];
    [position, made] = [kept, ""];
  };
  const keep = subject.keeps("blend", START, place);

  function show(): void {
    const [first, second] = [from, to].map((menu) => menu.selectedOptions[0]?.text);
    slider.ariaValueText = `${slider.value}% of the way from ${first} to ${second}`;
    setText(
      words,
      made === JSON.stringify(subject.lane.params)
        ? `${slider.ariaValueText}, as nearly as the designer can imitate them.`
        : "Slide from one game to the other. It replaces this design’s jump.",
    );
  }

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

  /** The scene as the last blend left it. */
  let blended: Scene | undefined;

  const now = () => ({ from: from.value, to: to.value, percent: slider.valueAsNumber });

  function apply(): Promise<void> {
    keep(now());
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
      const before = position;
      const goBack = () => {
        place(before);
        keep(before);
        show();
      };
      if (blended === subject.checked.scene && subject.message.hasOffer) subject.continuing(edit);
      else subject.undoably("Blended.", edit, goBack);
      [blended, made, position] = [
        subject.checked.scene,
        JSON.stringify(subject.lane.params),
        now(),
      ];
      show();
    });
  }
  return { element: h("div", { class: "row whole blend" }, from, slider, to, words), show };
}
