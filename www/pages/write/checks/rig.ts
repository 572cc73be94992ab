/** Plays a reader's code with scripted presses. It is all that a check knows of the code. */

import type { Frame, SimulateRequest, Trace } from "../../../element/types";
import { nextTask } from "../../../lib/next-task";

/** Code is stopped once it has taken so many `steps`. */
export type Simulate = (request: SimulateRequest, steps: number) => Trace;

/** Some presses, on flat ground or in a level. */
export interface Trial {
  input: string;
  level?: string[];
}

/** So many frames, with these buttons held. */
export type Run = [frames: number, buttons: string];

/** One stretch off the ground. */
export interface Flight {
  /** The index of its first frame, among all of the trial's. */
  start: number;
  frames: Frame[];
  lands: boolean;
  /** How far it got above the start of the trial. */
  height: number;
}

export interface Played {
  trial: Trial;
  frames: Frame[];
  /** The first, if it left the ground at all. */
  flight?: Flight;
}

/** Every trial begins with this many frames of standing still, as a player would. */
export const SETTLE = 10;
/** A jump that lasts this many frames is taken never to end. */
export const PATIENCE = 600;
/** In pixels a frame. A smaller speed, or change of speed, is only rounding. */
export const STILL = 1e-6;

/** Code may be slow on purpose, so the page gets a turn after this many milliseconds. */
const TURN_MS = 10;
/** A trial can't be interrupted, so its work is limited. The lesson's answers take about 100 steps a frame. */
const STEPS_A_FRAME = 500;
const SPARE_STEPS = 100_000;

export class Rig {
  /** What is being played, or was last. If the code stops, these are the presses that stopped it. */
  latest?: Trial;

  readonly #simulate: Simulate;
  readonly #lane: { model: string; code?: string };
  readonly #signal?: AbortSignal;
  /** Most checks begin with the same few trials. */
  readonly #known = new Map<string, Frame[]>();
  #turnBegan = performance.now();

  constructor(simulate: Simulate, lane: { model: string; code?: string }, signal?: AbortSignal) {
    [this.#simulate, this.#lane, this.#signal] = [simulate, lane, signal];
  }

  /** A rig for one of the games. */
  playing(model: string): Rig {
    return new Rig(this.#simulate, { model }, this.#signal);
  }

  async play(runs: Run[], level?: string[]): Promise<Played> {
    if (performance.now() - this.#turnBegan > TURN_MS) {
      await nextTask();
      this.#turnBegan = performance.now();
    }
    this.#signal?.throwIfAborted();
    const trial = trialOf(runs, level);
    this.latest = trial;
    const key = JSON.stringify(trial);
    const steps = runs.reduce(
      (sum, [count]) => sum + Math.max(count, 0) * STEPS_A_FRAME,
      SPARE_STEPS,
    );
    const frames =
      this.#known.get(key) ?? this.#simulate({ ...this.#lane, ...trial }, steps).frames;
    this.#known.set(key, frames);
    return { trial, frames, flight: flightFrom(frames, 0) };
  }

  /** A standing jump, with the button held for so many frames. Its trial has no idle ending. */
  async jump(hold: number): Promise<Played> {
    const played = await this.play([
      [hold, "J"],
      [PATIENCE, "-"],
    ]);
    const { flight } = played;
    const worthHolding = flight?.lands ? endOf(flight) - SETTLE + 1 : hold;
    return { ...played, trial: trialOf([[Math.min(hold, worthHolding), "J"]]) };
  }
}

export function trialOf(runs: Run[], level?: string[]): Trial {
  const all: Run[] = [[SETTLE, "-"], ...runs.filter(([frames]) => frames > 0)];
  return { input: all.map((run) => run.join(":")).join(" "), level };
}

export function flightFrom(frames: Frame[], from: number): Flight | undefined {
  const start = frames.findIndex(({ grounded }, index) => index >= from && !grounded);
  if (start < 0) return undefined;
  const end = frames.findIndex(({ grounded }, index) => index > start && grounded);
  const aloft = frames.slice(start, end < 0 ? undefined : end);
  return { start, frames: aloft, lands: end >= 0, height: Math.max(...aloft.map(({ y }) => y)) };
}

/** The index of the frame on which it lands. */
export const endOf = ({ start, frames }: Flight) => start + frames.length;

/** Each frame of a flight but the first, with its index and how much upward speed it gained. */
export const changesIn = ({ start, frames }: Flight) =>
  frames.slice(1).map(({ vy }, before) => ({
    index: start + before + 1,
    vy,
    gain: vy - (frames[before]?.vy ?? 0),
  }));
