/** The numbers, HTML and figures that a Markdown file may ask for by name. */

import type { Figure } from "./figure";

export type Declared = Record<string, number | string | Figure>;

/** Hands out what was declared, and remembers what has not yet been placed. */
export class Names {
  readonly #declared: Map<string, Declared[string]>;
  readonly #unplaced: Set<string>;

  constructor(declared: Declared) {
    this.#declared = new Map(Object.entries(declared));
    this.#unplaced = new Set(this.#declared.keys());
  }

  placeText(name: string): string {
    const value = this.#get(name);
    if (typeof value === "object")
      throw new Error(`"${name}" is a figure. Place it as ![Its caption](${name}).`);
    if (typeof value === "number" && !Number.isFinite(value))
      throw new Error(`"${name}" came to ${value}.`);
    this.#unplaced.delete(name);
    return String(value);
  }

  placeFigure(name: string, caption: string): string {
    const figure = this.#figure(name);
    if (!this.#unplaced.delete(name)) throw new Error(`The figure "${name}" is placed twice.`);
    return figure.withCaption(caption);
  }

  /** The ink of a lane that is written as `figure.0`. */
  inkOf(lane: string): string {
    const [name = "", index] = lane.split(".");
    const ink = this.#figure(name).lanes[Number(index)]?.ink;
    if (!ink) throw new Error(`There is no lane "${lane}". The first is "${name}.0".`);
    return ink;
  }

  checkAllPlaced(): void {
    const [name] = this.#unplaced;
    if (name) throw new Error(`"${name}" is declared, but never placed.`);
  }

  #get(name: string): Declared[string] {
    const value = this.#declared.get(name);
    if (value === undefined) throw new Error(`"${name}" is not declared.`);
    return value;
  }

  #figure(name: string): Figure {
    const value = this.#get(name);
    if (typeof value !== "object") throw new Error(`"${name}" is not a figure.`);
    return value;
  }
}
