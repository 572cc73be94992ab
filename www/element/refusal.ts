/** A refusal names fields as a program spells them. A reader needs the names on screen. */

import { messageOf } from "../lib/dom";
import { spaced } from "./controls/param";
import type { CheckedScene } from "./wasm";

/** `checked` is the scene as it was before the change that was refused. */
export function inPlainWords(error: unknown, { lanes }: CheckedScene): string {
  const names = new Set(lanes.flatMap(({ model }) => model.params.map(({ name }) => name)));
  const words = messageOf(error)
    // Whatever is in quotes is the reader's own, and stays.
    .replace(/"[^"]*"|\w+/g, (word) => (names.has(word) ? spaced(word) : word))
    .replace(/^models:/, "lanes:")
    .replace(/^lane (\d+), /, (lane, number) => {
      const title = lanes[number - 1]?.title;
      return lanes.length === 1 ? "" : title ? `${title}, ` : lane;
    });
  return words.charAt(0).toUpperCase() + words.slice(1);
}
