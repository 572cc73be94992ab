/** The height that a snippet reserves, which steps with the width of its column. */

import type { Scene } from "../../../element/types";
import type { Wasm } from "../../../element/wasm";

/** From this width of column on, a figure is this tall. */
export type Step = { width: number; height: number };

/** The stage can take up a difference of this many pixels unnoticed. */
const TRIFLE = 12;

export function roomFor(scene: Scene, wasm: Wasm): Step[] {
  const { roomByWidth, widthClasses } = wasm;
  const [widths, steps] = [widthClasses(), [] as Step[]];
  roomByWidth(scene).forEach((height, index) => {
    const last = steps.at(-1);
    if (last && Math.abs(height - last.height) <= TRIFLE && height <= last.height) return;
    steps.push({ width: widths[index] ?? 0, height: Math.ceil(height) });
  });
  return steps;
}

/** For an element whose parent is a container. Each `clamp` is 0 below its width, and 1px from it on. */
export function asCss(steps: Step[]): string {
  const terms = steps.map(({ width, height }, index) => {
    const before = steps[index - 1];
    return before
      ? `clamp(0px,100cqw - ${width - 1}px,1px)*${height - before.height}`
      : `${height}px`;
  });
  return `calc(${terms.join(" + ")})`;
}

/** As the shortcodes' `height` takes it. */
export const asWords = (steps: Step[]): string =>
  steps.map(({ width, height }, index) => (index ? `${width}:${height}` : height)).join(" ");
