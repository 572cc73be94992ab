/** The Embed dialog's choices of what is in the figure. They leave the workbench's scene alone. */

import { inPlainWords } from "../../../element/refusal";
import type { Scene } from "../../../element/types";
import type { Wasm } from "../../../element/wasm";
import { h, inked, setText } from "../../../lib/dom";
import { checkbox, field, select } from "../../../lib/fields";
import { gameMenu } from "../../shared/game-menu";
import { type FigureChoices, figureOf, keptLanes, laneKeys } from "./figure";

const CONTROLS = [
  ["none", "none, like a GIF"],
  ["jump", "one button"],
  ["full", "all"],
];

/** `choose` keeps the choices, and calls `show` with them. */
export function figureForm(wasm: Wasm, choose: (choices: FigureChoices) => void) {
  let scene: Scene;
  let choices: FigureChoices = {};
  const earlier: FigureChoices[] = [];

  const problem = h("p", { class: "refused", "aria-live": "assertive" });
  const replace = (next: FigureChoices) => {
    try {
      wasm.checkScene(figureOf(scene, next));
    } catch (error) {
      show(scene, choices);
      return setText(problem, inPlainWords(error, wasm.checkScene(scene)));
    }
    earlier.push(choices);
    choose(next);
  };
  const change = (some: FigureChoices) => replace({ ...choices, ...some });
  const remove = (index: number) => {
    const { without = [], added = [] } = choices;
    const kept = keptLanes(scene, choices);
    const lane = kept[index];
    const key = lane && laneKeys(scene.lanes)[scene.lanes.indexOf(lane)];
    change(
      key ? { without: [...without, key] } : { added: added.toSpliced(index - kept.length, 1) },
    );
    add.focus();
  };

  const chosen = h("span", { class: "chosen" });
  const add = gameMenu((model) => change({ added: [...(choices.added ?? []), model] }));
  add.prepend(h("option", { value: "" }, "Add a game…"));
  add.ariaLabel = "Add a game";
  const controls = select(CONTROLS, (controls) => change({ controls }));
  const loop = checkbox((loop) => change({ loop }));
  const loopField = h("label", { class: "field" }, loop, "Loop until played");

  const isChanged = () => Object.keys(choices).length > 0;
  const undo = h(
    "button",
    { click: () => earlier.length > 0 && choose(earlier.pop() ?? {}) },
    "Undo",
  );
  const reset = h(
    "button",
    { click: () => isChanged() && replace({}) },
    "Use the workbench’s scene",
  );
  const wayBack = h("div", { class: "buttons" }, undo, reset);

  /** It throws if the choices no longer suit the scene, and then still offers the way back. */
  function show(onBench: Scene, current: FigureChoices): void {
    [scene, choices] = [onBench, current];
    setText(problem, "");
    undo.ariaDisabled = String(earlier.length === 0);
    reset.ariaDisabled = String(!isChanged());
    wayBack.hidden = earlier.length === 0 && !isChanged();
    const { scene: figure, lanes } = wasm.checkScene(figureOf(scene, choices));
    const buttons = lanes.map(({ title, ink }, index) => {
      const click = () => remove(index);
      const options = { click, "aria-label": `Remove ${title}`, disabled: lanes.length === 1 };
      return inked(h("button", options, `${title} ×`), ink);
    });
    chosen.replaceChildren(...buttons);
    [add.value, controls.value, loop.checked] = [
      "",
      figure.controls ?? "full",
      Boolean(figure.loop),
    ];
    loopField.hidden = Boolean(figure.activity);
  }

  const element = h(
    "div",
    {},
    h("div", { class: "buttons", role: "group", "aria-label": "Games" }, chosen, add),
    h("div", { class: "buttons" }, field("Controls", controls), loopField),
    wayBack,
    problem,
  );
  return { element, show };
}
