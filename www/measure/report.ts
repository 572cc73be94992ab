/** A fit in words. */

import type { Guess, Report, Summary } from "#bindings/jump-measure-wasm.js";
import { rounded } from "../editor/subject";
import { formatNumber } from "../element/dom";

const UPSIDE_DOWN = "It curves upward: if y grows downward, flip it.";
const WIDENED = "The range had only part of the jump, so the rest was fitted too.";
const SHAPED = "The residuals have a shape: however small they are, this fit is missing something.";

/** Whatever was assumed or left out on the way to a fit. */
export function remarksOn(guess?: Guess, series?: Summary, fit?: Report): string {
  const rate =
    guess?.rate && `Time was taken to count ${guess.rate} a second: check the frame rate.`;
  const remarks = [
    ...(guess?.notes ?? []),
    rate,
    series?.note,
    fit?.isWidened && WIDENED,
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
