/** Who can be played. */

import type { Lane } from "../../element/types";
import type { Wasm } from "../../element/wasm";

/** A model, with parameters if it came tuned from the workbench, and any code. */
export type Hero = Pick<Lane, "model" | "code" | "params">;

export const heroOf = ({ model, code, params }: Hero): Hero => ({ model, code, params });

/** Whether its model's name says all that there is to say. */
export const isPlain = ({ code, params }: Hero): boolean => !code && !params;

/** The heroes that the levels were made for. */
export const STARS = ["mario", "megaman", "sonic", "castlevania", "celeste"] as const;

export const isStar = (model: string): boolean => STARS.some((star) => star === model);

export const heroKey = ({ model, code = "", params }: Hero): string =>
  model + (params ? JSON.stringify(params) : "") + (code && JSON.stringify(code));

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
  const [lane] = wasm.checkScene({ lanes: [heroOf(hero)] }).lanes;
  return `${lane?.title}${lane?.tuned ? " (modified)" : ""}`;
}
