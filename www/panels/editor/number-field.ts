/** Labelled number boxes. */

import { paramSlider } from "../../element/controls/param";
import type { ParamFacts } from "../../element/wasm";
import { h } from "../../lib/dom";

/** A box that reports each finished entry. Its arrows move by `step`, but any number may be typed. */
export function numberField(
  name: string,
  unit: string,
  step: number | "any",
  change: (value: number) => void = () => {},
) {
  const input = h("input", {
    type: "number",
    step,
    // A browser would call a number between two steps invalid.
    "aria-invalid": "false",
    change: () => change(input.valueAsNumber),
  });
  return {
    input,
    label: h("label", { class: "field" }, h("span", {}, name), input, h("small", {}, unit)),
  };
}

/** Gives a box the step and the ends of its parameter's slider. */
export function stepLike(input: HTMLInputElement, param: ParamFacts | undefined): void {
  if (!param) return;
  const { min, max, step } = paramSlider(param, () => {});
  Object.assign(input, { min, max, step });
}
