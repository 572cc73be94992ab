/** A fit in words. */

import type { Columns, Guess, JumpSize, Report, Summary } from "#bindings/jump-measure-wasm.js";
import { formatNumber } from "../../lib/dom";
import { rounded } from "../editor/subject";
import truth from "./clip.json";

const UPSIDE_DOWN = "It curves upward: if y grows downward, flip it.";
const SHAPED = "The residuals have a shape: however small they are, this fit is missing something.";

interface Reading {
  guess?: Guess;
  columns?: Columns;
  series?: Summary;
  fit?: Report;
  more?: string[];
}

/** Whatever was assumed or left out on the way to a fit. A guess that the reader has overruled goes unsaid. */
export function remarksOn({ guess, columns, series, fit, more = [] }: Reading): string {
  const counted = guess?.rate === 1000 ? "be in milliseconds" : `count ${guess?.rate} a second`;
  const rate =
    columns?.rate === guess?.rate && `Time was taken to ${counted}: check the frame rate.`;
  const remarks = [
    ...more,
    ...(guess?.notes ?? []),
    ...((columns?.time === guess?.time && guess?.timeNotes) || []),
    ...((columns?.height === guess?.height && guess?.heightNotes) || []),
    rate,
    series?.note,
    fit?.note,
    fit?.isUpsideDown && UPSIDE_DOWN,
  ];
  return remarks.filter(Boolean).join(" ");
}

/** Why a fit should not be taken as right, if there is a reason. */
export function doubtAbout({ farOut, hasShape }: Report): string {
  if (farOut === undefined) return hasShape ? SHAPED : "";
  const miss = `fit misses a point by ${formatNumber(Number(farOut.toPrecision(2)))}, so it is only a rough likeness.`;
  return hasShape ? `The residuals have a shape: this ${miss}` : `This ${miss}`;
}

/** The jump's height and time, in the track's `unit` if it has one. */
export function describeSize(size: JumpSize, unit = "units", whose = "Your"): string {
  const { height, riseTime, airTime, endsAbove, runSpeed } = size;
  const figure = (value: number) => formatNumber(Number(Math.abs(value).toPrecision(3)));
  const sentences = [
    `${whose} jump is ${figure(height)} ${unit} high. It rises for ${figure(riseTime)} s, and is in the air for ${figure(airTime)} s.`,
    endsAbove &&
      `It ends ${figure(endsAbove)} ${unit} ${endsAbove > 0 ? "higher" : "lower"} than it began.`,
    runSpeed && `It runs at ${figure(runSpeed)} ${unit} a second.`,
  ];
  return sentences.filter(Boolean).join(" ");
}

export function describeFit(report: Report): string {
  const { kind, rows, acceleration, launchSpeed, terminalSpeed, rms, jump } = report;
  const figures: [string, number | undefined][] = [
    ["acceleration", jump || kind === "line" ? undefined : acceleration],
    ["rise gravity", jump?.riseGravity],
    ["fall gravity", jump?.fallGravity],
    [kind === "line" ? "speed" : "launch speed", launchSpeed],
    ["terminal speed", terminalSpeed],
    ["typical residual", rms],
  ];
  const found = figures.flatMap(([name, value]) =>
    value === undefined ? [] : `${name} ${formatNumber(value)}`,
  );
  const sentences = [`${rows} points: ${found.join(", ")}, in the height's unit and seconds.`];
  if (terminalSpeed === undefined && (jump || kind === "drag")) {
    sentences.push("No terminal speed shows.");
  }
  if (jump) {
    const alike = jump.games
      .slice(0, 4)
      .map(({ title, percentOff }) => `${title} (${rounded(percentOff, 1)}% off)`);
    sentences.push(`Most alike in shape: ${alike.join(", ")}.`);
  }
  return sentences.join(" ");
}

/** How near a fit of our own clip has come to the model that made it. */
export function describeTruth({ jump, size }: Report, unit: string): string {
  if (!jump || !size) return "";
  const off = (found: number, real: number) =>
    `${rounded(100 * Math.abs(found / real - 1), 1)}% off`;
  const rise = `rises for ${rounded(truth.rise)} s, and you got ${rounded(size.riseTime)}`;
  if (unit !== "tiles") return ` The truth: it ${rise}. Set a scale in tiles to check your height.`;
  const found = size.height;
  return (
    ` The truth: it is our ${truth.title}. It jumps ${rounded(truth.height)} tiles, and you got ` +
    `${rounded(found)} (${off(found, truth.height)}). It ${rise}.`
  );
}
