/** The measuring tool: choose columns, choose a range, fit, and play the result. */

import {
  checkKind,
  type FitKind,
  laneArc,
  type MeasuredLane,
  type Report,
  type Summary,
  Track,
} from "#bindings/jump-measure-wasm.js";
import { type Editor, numberField, type Subject } from "../editor/subject";
import { h, messageOf, setText } from "../element/dom";
import type { Lane } from "../element/types";
import { decode } from "../shared/decode";
import { checkbox, field, select } from "../shared/fields";
import { plots } from "./plots";
import { describeFit } from "./report";
import { source } from "./source";

const KINDS: [FitKind, string][] = [
  ["parabola", "a parabola"],
  ["line", "a line"],
  ["drag", "a parabola with drag"],
  ["jump", "the whole jump"],
];
const LABEL = "Measured";
const SHAPED = "The residuals have a shape: however small they are, this fit is missing something.";
const UPSIDE_DOWN = "It curves upward: if y grows downward, flip it.";
const NO_COLUMNS = "Choose a column for the time, and one for the height.";

export function measure(subject: Subject): Editor {
  let track: Track | undefined;
  let series: Summary | undefined;
  let fit: Report | undefined;
  let notes: string[] = [];
  /** The lane that was added, which is drawn over the data. */
  let measured: MeasuredLane | undefined;

  const rechoose = () => choose();
  const [time, height] = [select([], rechoose), select([], rechoose)];
  const flip = checkbox(rechoose);
  const rate = numberField("Frame rate", "per s", rechoose);
  const scale = numberField("Scale y by", "", rechoose);
  const ends = [numberField("From", "s", refit), numberField("To", "s", refit)] as const;
  const kind = select(KINDS, refit);
  const [result, warning] = [h("p", { class: "result whole", "aria-live": "polite" }), h("b")];
  const addButton = h("button", { click: addLane }, "Play it as a lane");
  const range = () => ({ from: ends[0].input.valueAsNumber, to: ends[1].input.valueAsNumber });
  const picture = plots((end, wanted) => {
    const nearest = (series?.plot.heights ?? []).reduce(
      (best, { t }) => (Math.abs(t - wanted) < Math.abs(best - wanted) ? t : best),
      Infinity,
    );
    const { from, to } = range();
    ends[end].input.valueAsNumber = end ? Math.max(nearest, from) : Math.min(nearest, to);
    refit();
  });

  /** A file that can't be read at all leaves the open track as it is. */
  function open(bytes: Uint8Array): boolean {
    try {
      checkKind(bytes);
      const opened = new Track(decode(bytes));
      track?.free();
      track = opened;
    } catch (error) {
      subject.say(messageOf(error), true);
      return false;
    }
    const guess = track.guess();
    for (const [menu, index] of [
      [time, guess.time],
      [height, guess.height],
    ] as const) {
      menu.replaceChildren(...guess.names.map((name, value) => h("option", { value }, name)));
      menu.selectedIndex = index ?? -1;
    }
    Object.assign(rate.input, { value: guess.rate ?? "", placeholder: "t is in s" });
    [scale.input.value, flip.checked] = ["1", false];
    notes = guess.rate
      ? [...guess.notes, `Time was taken to count ${guess.rate} a second: check the frame rate.`]
      : guess.notes;
    choose(guess.question);
    return true;
  }

  function choose(question = NO_COLUMNS): void {
    [series, fit, measured] = [undefined, undefined, undefined];
    report(() => {
      if (!track || !time.value || !height.value) throw new Error(question);
      series = track.choose({
        time: time.selectedIndex,
        height: height.selectedIndex,
        rate: rate.input.value ? rate.input.valueAsNumber : 1,
        scale: scale.input.valueAsNumber,
        flip: flip.checked,
      });
      [ends[0].input.value, ends[1].input.value] = [String(series.from), String(series.to)];
      fit = track.fit(kind.value as FitKind, range());
    });
  }

  function refit(): void {
    if (!series?.rows) return;
    fit = undefined;
    report(() => {
      fit = track?.fit(kind.value as FitKind, range());
    });
  }

  /** Runs a step, and shows whatever it leaves: a fit and its notes, or the reason for none. */
  function report(step: () => void): void {
    try {
      step();
      const remarks = [...notes, series?.note, fit?.isUpsideDown && UPSIDE_DOWN];
      subject.say(remarks.filter(Boolean).join(" "));
    } catch (error) {
      subject.say(messageOf(error), true);
    }
    setText(warning, fit?.hasShape ? SHAPED : "");
    result.replaceChildren(fit ? `${describeFit(fit)} ` : "", warning);
    draw();
  }

  function addLane(): void {
    kind.value = "jump";
    refit();
    if (!fit?.jump) return;
    measured = fit.jump.lane;
    const { model, params, placement } = measured;
    // The last lane that was measured gives way, and so does a design that nobody has touched.
    const givesWay = (lane: Lane) => lane.model === model && (lane.label === LABEL || !lane.params);
    const added = subject.edit((_, scene) => {
      // It goes first, as the editors and the export work on the first design.
      scene.lanes = [
        { model, label: LABEL, params: { ...params } },
        ...scene.lanes.filter((lane) => !givesWay(lane)),
      ];
      if (!scene.show.includes("export")) scene.show.push("export");
    });
    const outcome = added
      ? `Added as a lane, and dashed over the data. A tile is ${placement.tile} of its units.`
      : `${subject.message.textContent} Check the frame rate.`;
    subject.say(outcome, !added);
  }

  function draw(): void {
    const lane = subject.checked.scene.lanes.find(
      ({ label, model }) => label === LABEL && model === measured?.model,
    );
    const { from, to } = series?.rows ? range() : { from: 0, to: 1 };
    const arc = measured && lane && laneArc(lane, measured.placement);
    picture.show({ track: series?.plot, range: [from, to], fit, lane: arc });
  }

  const element = h("div", { class: "editor measure" });
  const sources = source(element, open);
  const columns = [
    field("Time", time),
    field("Height", height),
    h("label", {}, flip, "Flip y"),
    rate.label,
    scale.label,
  ];
  const fitting = [field("Fit", kind), ...ends.map(({ label }) => label), addButton];
  element.append(
    ...sources.elements,
    h("div", { class: "row whole" }, ...columns),
    h("div", { class: "row whole" }, ...fitting),
    result,
    subject.message,
    picture.element,
  );
  // Drawing needs the scene, so the first mystery waits until it is shown.
  return { element, show: () => (track ? draw() : sources.film()) };
}
