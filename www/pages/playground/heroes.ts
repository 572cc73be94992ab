/** Who can be played. */

import type { Lane } from "../../element/types";
import type { Wasm } from "../../element/wasm";

/** A model, with parameters if it came tuned from the workbench. */
export type Hero = Pick<Lane, "model" | "params">;

/** The heroes that the levels were made for. */
export const STARS = ["mario", "megaman", "sonic", "castlevania", "celeste"] as const;

export const isStar = (model: string): boolean => STARS.some((star) => star === model);

export const heroKey = ({ model, params }: Hero): string =>
  params ? model + JSON.stringify(params) : model;

export const isSameHero = (one: Hero, other: Hero): boolean => heroKey(one) === heroKey(other);

/** `hero`, and then the stars that it isn't. */
export function lineUp(hero: Hero): Hero[] {
  return [hero, ...STARS.filter((model) => model !== hero.model).map((model) => ({ model }))];
}

/** Every model, in the order of the number keys: the stars, the other platformers, the rest. */
export function roster(wasm: Wasm): string[] {
  const others = wasm.models().filter(({ id }) => !isStar(id));
  others.sort((a, b) => Number(b.platformer) - Number(a.platformer));
  return [...STARS, ...others.map(({ id }) => id)];
}

export function nameOf(wasm: Wasm, hero: Hero): string {
  const [lane] = wasm.checkScene({ lanes: [{ model: hero.model, params: hero.params }] }).lanes;
  return `${lane?.title}${lane?.tuned ? " (modified)" : ""}`;
}
