/** The form that says how to read a track, and what to fit to which part of it. */

import type { Columns, FitKind, Guess, Summary, TrackRange } from "#bindings/jump-measure-wasm.js";
import { h } from "../../lib/dom";
import { checkbox, field, select } from "../../lib/fields";
import { numberField } from "../editor/number-field";

const KINDS: [FitKind, string][] = [
  ["parabola", "a parabola"],
  ["line", "a line"],
  ["drag", "a parabola with drag"],
  ["jump", "the whole jump"],
];

/** The boxes' labels, by the names that Rust's refusals give them. */
export const LABELS = { scale: "Scale y by", range: "From and To", columns: "Time and Height" };

/** Every choice in the form, as plain data. */
export interface Chosen {
  time: string;
  height: string;
  flip: boolean;
  rate: string;
  scale: string;
  kind: string;
  /** Only the ends that the reader has set. The others follow the track. */
  range: TrackRange;
}

export type End = keyof TrackRange;

/** `rechoose` is called when the columns or their units change, and `refit` for any other change. */
export function choices(rechoose: () => void, refit: () => void) {
  let range: TrackRange = {};
  let whole: Summary | undefined;
  /** The rate that the range's seconds were counted at. */
  let lastRate = 1;

  const time = select([], () => {
    range = {};
    rechoose();
  });
  const height = select([], rechoose);
  const flip = checkbox(rechoose);
  const rate = numberField("Frame rate", "per s", 1, () => {
    if (perSecond() > 0) {
      moveRange((seconds) => (seconds * lastRate) / perSecond());
      lastRate = perSecond();
    }
    rechoose();
  });
  const scale = numberField(LABELS.scale, "", 0.1, rechoose);
  const kind = select(KINDS, refit);
  const endField = (name: string, end: End) =>
    numberField(name, "s", 0.01, (seconds) => {
      setEnd(end, Number.isNaN(seconds) ? undefined : seconds);
      refit();
    });
  const ends = { from: endField("From", "from"), to: endField("To", "to") };
  const perSecond = () => (rate.input.value ? rate.input.valueAsNumber : 1);

  function setEnd(end: End, seconds: number | undefined): void {
    range = { ...range, [end]: seconds };
    ends[end].input.value = String(seconds ?? whole?.[end] ?? "");
  }

  function moveRange(move: (seconds: number) => number | undefined): void {
    for (const end of ["from", "to"] as const) {
      const seconds = range[end];
      setEnd(end, seconds === undefined ? undefined : move(seconds));
    }
  }
  rate.input.placeholder = "t is in s";

  return {
    kind,
    columnFields: [
      field("Time", time),
      field("Height", height),
      h("label", {}, flip, "Flip y"),
      rate.label,
      scale.label,
    ],
    fitFields: [field("Fit", kind), ends.from.label, ends.to.label],

    /** The columns, once both are chosen. */
    columns(): Columns | undefined {
      if (!time.value || !height.value) return undefined;
      return {
        time: time.selectedIndex,
        height: height.selectedIndex,
        rate: perSecond(),
        scale: scale.input.valueAsNumber,
        flip: flip.checked,
      };
    },

    range: () => range,
    setEnd,
    moveRange,

    /** Leaves no range, as there is no track. */
    clear(): void {
      whole = undefined;
      moveRange(() => undefined);
    },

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
      [scale.input.value, flip.checked, range, lastRate] = ["1", false, {}, perSecond()];
    },

    /** Shows the series' ends where the reader has set none, and steps by the power of ten below a row's time. */
    span(series: Summary | undefined): void {
      whole = series;
      moveRange((seconds) => seconds);
      if (!series) return;
      const interval = (series.to - series.from) / (series.rows - 1);
      const step = interval > 0 ? `1e${Math.floor(Math.log10(interval) + 1e-9)}` : "any";
      [ends.from.input.step, ends.to.input.step] = [step, step];
    },

    chosen: (): Chosen => ({
      time: time.value,
      height: height.value,
      flip: flip.checked,
      rate: rate.input.value,
      scale: scale.input.value,
      kind: kind.value,
      range,
    }),

    restore(chosen: Chosen): void {
      [time.value, height.value, kind.value] = [chosen.time, chosen.height, chosen.kind];
      [rate.input.value, scale.input.value] = [chosen.rate, chosen.scale];
      [flip.checked, range, lastRate] = [chosen.flip, chosen.range, perSecond() || 1];
    },
  };
}
