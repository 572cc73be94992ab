/** The form that says how to read a track, and what to fit to which part of it. */

import type { Columns, FitKind, Guess, Summary } from "#bindings/jump-measure-wasm.js";
import { numberField } from "../editor/number-field";
import { h } from "../element/dom";
import { checkbox, field, select } from "../shared/fields";

const KINDS: [FitKind, string][] = [
  ["parabola", "a parabola"],
  ["line", "a line"],
  ["drag", "a parabola with drag"],
  ["jump", "the whole jump"],
];

/** The boxes' labels, by the names that Rust's refusals give them. */
export const LABELS = { scale: "Scale y by", range: "From and To", columns: "Time and Height" };

export function choices(rechoose: () => void, refit: () => void) {
  const [time, height] = [select([], rechoose), select([], rechoose)];
  const flip = checkbox(rechoose);
  const rate = numberField("Frame rate", "per s", 1, rechoose);
  const scale = numberField(LABELS.scale, "", 0.1, rechoose);
  const kind = select(KINDS, refit);
  const ends = [
    numberField("From", "s", 0.01, refit),
    numberField("To", "s", 0.01, refit),
  ] as const;
  const [from, to] = [ends[0].input, ends[1].input];
  rate.input.placeholder = "t is in s";

  return {
    kind,
    ends: [from, to] as const,
    columnFields: [
      field("Time", time),
      field("Height", height),
      h("label", {}, flip, "Flip y"),
      rate.label,
      scale.label,
    ],
    fitFields: [field("Fit", kind), ...ends.map(({ label }) => label)],

    /** The columns, once both are chosen. */
    columns(): Columns | undefined {
      if (!time.value || !height.value) return undefined;
      return {
        time: time.selectedIndex,
        height: height.selectedIndex,
        rate: rate.input.value ? rate.input.valueAsNumber : 1,
        scale: scale.input.valueAsNumber,
        flip: flip.checked,
      };
    },

    range: () => ({ from: from.valueAsNumber, to: to.valueAsNumber }),

    /** Starts afresh, with a new track's columns. */
    propose(guess: Guess): void {
      for (const [menu, index] of [
        [time, guess.time],
        [height, guess.height],
      ] as const) {
        menu.replaceChildren(...guess.names.map((name, value) => h("option", { value }, name)));
        menu.selectedIndex = index ?? -1;
      }
      rate.input.value = String(guess.rate ?? "");
      [scale.input.value, flip.checked, from.value, to.value] = ["1", false, "", ""];
    },

    /** Sets the range to the whole series, and its step to the power of ten below a row's time. */
    span(series: Summary): void {
      [from.value, to.value] = [String(series.from), String(series.to)];
      const interval = (series.to - series.from) / (series.rows - 1);
      from.step = interval > 0 ? `1e${Math.floor(Math.log10(interval) + 1e-9)}` : "any";
      to.step = from.step;
    },

    /** Returns a function that puts every choice back as it is now. */
    remember(): () => void {
      const controls = [time, height, rate.input, scale.input, kind, from, to];
      const [values, isFlipped] = [controls.map(({ value }) => value), flip.checked];
      return () => {
        for (const [index, control] of controls.entries()) control.value = values[index] ?? "";
        flip.checked = isFlipped;
      };
    },
  };
}
