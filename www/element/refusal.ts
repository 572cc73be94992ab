/** A refusal names fields as a program spells them. A reader needs the names on screen. */

import { messageOf } from "../lib/dom";
import { capitalised, isRefusal, worded } from "../lib/refusal";
import { spaced } from "./controls/param";
import type { CheckedScene } from "./wasm";

/** `checked` is the scene as it was before the change that was refused. */
export function inPlainWords(error: unknown, { lanes }: CheckedScene): string {
  if (!isRefusal(error)) return capitalised(messageOf(error));
  const { field, place, problem } = error;
  const isParam = lanes.some(({ model }) => model.params.some(({ name }) => name === field));
  const label = field === "models" ? "lanes" : isParam ? spaced(field) : field;
  const path = error.path.map((step) => (step === field ? label : step));
  // The path starts with the lane, if there is one. A reader knows it by its title.
  if (place.lane !== undefined) {
    const title = lanes[place.lane - 1]?.title;
    if (lanes.length === 1) path.shift();
    else if (title) path[0] = title;
  }
  return capitalised(worded(path, problem));
}
