/** The drawing's name and size. */

import { h } from "../../../lib/dom";
import { widthOf } from "../../../panels/level/map";
import { resized } from "./edits";
import type { Sketch } from "./sketch";

const LONGEST_SIDE = 1024;

export function nameField(sketch: Sketch): HTMLElement {
  const input = () => box.value.trim() && sketch.rename(box.value.trim());
  const box = h("input", { type: "text", maxlength: 40, input });
  const show = () => {
    box.value = sketch.title;
  };
  // Spaces that have just been typed at its end must stay.
  sketch.watch(() => box.value.trim() === sketch.title || show());
  box.addEventListener("blur", show);
  return h("label", { class: "named" }, "Name", box);
}

export function sizeFields(sketch: Sketch): HTMLElement[] {
  const change = () => {
    const isSound = width.reportValidity() && height.reportValidity();
    if (isSound) sketch.change(resized(sketch.rows, width.valueAsNumber, height.valueAsNumber));
  };
  const box = () =>
    h("input", { type: "number", min: 1, max: LONGEST_SIDE, required: true, change });
  const [width, height] = [box(), box()];
  sketch.watch(() => {
    width.valueAsNumber = widthOf(sketch.rows);
    height.valueAsNumber = sketch.rows.length;
  });
  return [h("label", {}, "Width", width), h("label", {}, "Height", height)];
}
