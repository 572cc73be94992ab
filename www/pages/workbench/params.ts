/** A row for each of a lane's parameters: slider, number, unit, help and reset. */

import { paramSlider, spaced, tune } from "../../element/controls/param";
import type { Lane } from "../../element/types";
import type { ModelFacts, ParamFacts } from "../../element/wasm";
import { h } from "../../lib/dom";
import { checkbox, select, toggled } from "../../lib/fields";

export type EditLane = (change: (lane: Lane) => void, gesture?: string) => boolean;

/** Curves have an editor of their own, in the widget. */
const plain = (model: ModelFacts) => model.params.filter((param) => !Array.isArray(param.default));

export function paramRows(edit: EditLane) {
  const element = h("div");
  let builtFor = "";
  let rows: ReturnType<typeof row>[] = [];
  return {
    element,
    show(lane: Lane, model: ModelFacts): void {
      if (builtFor !== model.id) {
        builtFor = model.id;
        rows = plain(model).map((param) => row(param, edit));
        const resetAll = () => edit((lane) => Object.assign(lane, { params: undefined }));
        element.replaceChildren(
          ...rows.map((row) => row.element),
          h("button", { click: resetAll }, "Reset all"),
        );
      }
      plain(model).forEach((param, index) => {
        rows[index]?.show(lane, param);
      });
    },
  };
}

function row(param: ParamFacts, edit: EditLane) {
  const { name, min, max, choices } = param;
  const words = spaced(name);
  const set = (value: number | string) => edit((lane) => tune(lane, { [name]: value }), name);

  const slider = paramSlider(param, set);
  // An empty or half-typed box is sent as text, so that the refusal says what is accepted.
  const typed = () => set(number.value ? number.valueAsNumber : "");
  const number = h("input", {
    type: "number",
    min,
    max,
    step: slider.step,
    "aria-label": words,
    change: typed,
  });
  const chooser = choices
    ? select(
        choices.map((choice) => [choice]),
        set,
      )
    : slider;
  chooser.ariaLabel = words;
  const reset = h("button", { click: () => edit((lane) => delete lane.params?.[name]) }, "Reset");
  const offered = checkbox((wanted) =>
    edit((lane) => Object.assign(lane, { sliders: toggled(lane.sliders, name, wanted) })),
  );
  offered.ariaLabel = `Show in widget: ${words}`;

  const range = choices ? "" : ` From ${min} to ${max}.`;
  const help = `${param.help}${range}${param.ours ? " This number is ours, not the game’s." : ""}`;
  const element = h(
    "div",
    { class: "param" },
    h("div", {}, h("b", {}, words), h("label", {}, offered, "show in widget")),
    h("div", {}, chooser, !choices && number, h("small", {}, param.unit)),
    h("div", {}, h("p", { class: "help" }, help), reset),
  );
  return {
    element,
    /** A default can change with the character, so the parameter is passed afresh. */
    show(lane: Lane, current: ParamFacts): void {
      const value = lane.params?.[name] ?? current.default;
      chooser.value = String(value);
      if (!choices) number.value = String(value);
      reset.ariaLabel = `Reset ${words} to ${current.default}`;
      reset.title = reset.ariaLabel;
      reset.ariaDisabled = String(value === current.default);
      offered.checked = lane.sliders?.includes(name) ?? false;
    },
  };
}
