/** Rust's answers about a design, in the words that the designer shows. */

import type { DesignPlot, GapAnswer, GapTiming, LengthAnswer } from "#bindings/jump-design-wasm.js";
import { formatNumber } from "../../lib/dom";
import { rounded, type Subject } from "../editor/subject";

type Refusal<Answer> = Exclude<Answer, { outcome: "solved" }>;

/** The formulas with the design's numbers in them, and then when the apex comes. */
export function explain(subject: Subject, plot: DesignPlot, withRunSpeed: boolean): string {
  const [height, time] = [subject.number("height"), subject.number("timeToApex")];
  const { boosts, softens, roundedTime } = plot.formulas;
  const launch = `${formatNumber(plot.formulas.launch)} tiles/s`;
  const gravity = `${formatNumber(plot.formulas.gravity)} tiles/s²`;
  const plain = boosts
    ? [
        `boost = (height + coast) ÷ time = ${launch}`,
        `then gravity = boost² ÷ (2 × coast) = ${gravity}`,
      ]
    : [
        `launch = 2 × ${height} ÷ ${time} = ${launch}`,
        `gravity = 2 × ${height} ÷ ${time}² = ${gravity}`,
      ];
  const formulas = softens
    ? [
        `${boosts ? "boost" : "launch"} = ${launch}, allowing for the soft apex`,
        `gravity = ${gravity} away from it`,
      ]
    : plain;
  const run = withRunSpeed ? `run at ${subject.number("runSpeed")} tiles/s; ` : "";
  const rounding =
    roundedTime === undefined
      ? ""
      : `, so the time is rounded to ${rounded(roundedTime, 3)} s on screen`;
  const apex = `${run}the apex is on frame ${plot.full.riseFrames}${rounding}`;
  return [...formulas, apex, ...explainTap(subject, plot)].join("\n");
}

/** The first frame of a rise is made before any release can be seen. */
function explainTap(subject: Subject, { tap }: DesignPlot): string[] {
  const [wanted, got] = [rounded(subject.number("minHeight")), rounded(tap.apex.y)];
  if (subject.value("release") === "none" || got <= wanted) return [];
  return [`a tap can’t be as low as ${wanted} tiles: the lowest is ${got}`];
}

export function describeTiming({ frames }: GapTiming): string {
  if (frames === 0) return "no press clears the gap";
  return `the gap allows ${frames} ${frames === 1 ? "frame" : "frames"} of timing`;
}

export const gapIsBroken = (timing: GapTiming): string =>
  `Now ${describeTiming(timing)}. Choose “a gap to clear” again for a speed that works.`;

export function refuseLength({ shortest, longest }: Refusal<LengthAnswer>): string {
  return `At this run speed a jump can be from ${rounded(shortest)} to ${rounded(longest)} tiles long.`;
}

export function refuseGap(gap: number, answer: Refusal<GapAnswer>): string {
  if (answer.outcome === "outOfRange")
    return `Use a gap from ${answer.narrowest} to ${answer.widest} tiles.`;
  return (
    `A ${gap}-tile gap is out of reach: it needs ${rounded(answer.needed, 1)} tiles/s, and the run-up ` +
    `gives ${rounded(answer.fastest, 1)}. Stay up for longer, or narrow it${answer.widest ? ` to ${answer.widest}` : ""}.`
  );
}
