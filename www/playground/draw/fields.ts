/** The drawing's name and size, and the menu of levels to start from. */

import { h } from "../../element/dom";
import { select } from "../../shared/fields";
import { widthOf } from "../../shared/level-map";
import type { Level } from "../levels";
import type { Sketch } from "./sketch";
import { resized } from "./tiles";

const LONGEST_SIDE = 1024;

export function nameField(sketch: Sketch): HTMLElement {
  const input = () => box.value.trim() && sketch.rename(box.value.trim());
  const box = h("input", { type: "text", maxlength: 40, input });
  const show = () => {
    if (document.activeElement !== box) box.value = sketch.title;
  };
  sketch.watch(show);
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

export function starterMenu(starters: Level[], startFrom: (level: Level) => void): HTMLElement {
  const options = starters.map(({ name, title }, index) => [
    String(index),
    name ? title : "A bare floor",
  ]);
  const menu = select([["", "New from…"], ...options], (index) => {
    const level = index && starters[Number(index)];
    menu.value = "";
    if (level) startFrom(level);
  });
  menu.ariaLabel = "Start a new level from";
  return menu;
}
