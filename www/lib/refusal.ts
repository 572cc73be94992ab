/**
 * Input that was refused. Rust's errors arrive in this shape, and scripts make their own with
 * `refusal`. The message is for people, so ask for the kind, the field or the place instead.
 */

import type { RefusalPlace } from "#bindings/jump-player-wasm.js";
import { messageOf } from "./dom";

export type Place = RefusalPlace;

export interface RefusalParts {
  /** `ErrorKind`, in jump-core, says what each means. */
  kind: "invalid" | "unknown-name" | "too-large" | "conflict" | "damaged";
  /** The field that was refused, such as "level" or a parameter's name. */
  field: string;
  place: Place;
  /** How the message leads to the fault, from the outside in: "lane 2", "riseCurve", "key 3". */
  path: string[];
  /** What is wrong, and how to mend it. It starts in lower case, unless it is about code. */
  problem: string;
  /** The line of the place, if the field is `code`. */
  line?: number;
}

export type Refusal = Error & RefusalParts;

export function refusal(
  field: string,
  problem: string,
  { cause, ...more }: Partial<RefusalParts> & ErrorOptions = {},
): Refusal {
  const parts: RefusalParts = {
    kind: "invalid",
    field,
    place: {},
    path: [field],
    problem,
    ...more,
  };
  const options = cause === undefined ? undefined : { cause };
  return Object.assign(new Error(worded(parts.path, problem), options), parts);
}

/** It is also true of the plain copy of its parts that a worker sends. */
export function isRefusal(error: unknown): error is Refusal {
  return typeof error === "object" && error !== null && "field" in error && "problem" in error;
}

/** Whether the message names one of `fields` and nothing more, so that the problem can stand alone. */
export function isAllOf(error: unknown, ...fields: string[]): error is Refusal {
  return isRefusal(error) && error.path.length === 1 && fields.includes(error.path[0] ?? "");
}

/** A message, from its parts. */
export const worded = (path: string[], problem: string): string =>
  path.length > 0 ? `${path.join(", ")}: ${problem}` : problem;

export const capitalised = (words: string): string =>
  words.charAt(0).toUpperCase() + words.slice(1);

/** An error's message, with its field as `labels` has it on screen. An empty label leaves it out. */
export function onScreen(error: unknown, labels: Record<string, string> = {}): string {
  if (!isRefusal(error)) return capitalised(messageOf(error));
  const label = Object.hasOwn(labels, error.field) ? labels[error.field] : error.field;
  const path = error.path.flatMap((step) => (step === error.field ? label || [] : step));
  return capitalised(worded(path, error.problem));
}
