/** Naming and sliding a model's parameter, for the widget and the workbench alike. */

import { h } from "../../lib/dom";
import type { Lane, Params } from "../types";
import type { ParamFacts } from "../wasm";

/** Sets some of a lane's parameters, and keeps the rest. */
export function tune(lane: Lane | undefined, params: Params): void {
  if (lane) lane.params = { ...lane.params, ...params };
}

/** `lateRelease` becomes "late release". */
export function spaced(name: string): string {
  return name.replace(/[A-Z]|\d+/g, (start) => ` ${start.toLowerCase()}`);
}

/** A slider that moves by the game's own resolution, or else by a round step that can reach the default. */
export function paramSlider(param: ParamFacts, change: (value: number) => void): HTMLInputElement {
  const { min = 0, max = 1 } = param;
  const decimals = (value: unknown) => String(value).split(".")[1]?.length ?? 0;
  const places = Math.max(
    Math.ceil(2 - Math.log10(max - min)),
    Math.min(decimals(param.default), 4),
    decimals(min),
  );
  const step = param.step ?? (10 ** -places).toFixed(places);
  const slider = h("input", {
    type: "range",
    min,
    max,
    step,
    input: () => change(slider.valueAsNumber),
  });
  return slider;
}
