/** The measuring tool: open a track, choose columns and a range, fit, and play the result. */

import {
  type FitKind,
  laneArc,
  type MeasuredLane,
  type Report,
  type Summary,
} from "#bindings/jump-measure-wasm.js";
import { onScreen } from "../editor/message";
import type { Editor, Subject } from "../editor/subject";
import { h, messageOf } from "../element/dom";
import { oneAtATime } from "../shared/one-at-a-time";
import { isCancelled } from "../shared/task";
import { choices, LABELS } from "./choices";
import { addLane, findLane } from "./lane";
import { OpenTrack } from "./open-track";
import { plots } from "./plots";
import { describeFit, doubtAbout, remarksOn } from "./report";
import { type Source, sources } from "./source";

const NO_COLUMNS = "Choose a column for Time, and one for Height.";

const describeRefusal = (error: unknown) =>
  onScreen(messageOf(error).replace(/^track: /, ""), LABELS);

export function measure(subject: Subject): Editor {
  const { message } = subject;
  let track: OpenTrack | undefined;
  /** A track that is still being read. */
  let opening: OpenTrack | undefined;
  let series: Summary | undefined;
  let fit: Report | undefined;
  /** The lane that was added, which is drawn over the data. */
  let measured: MeasuredLane | undefined;
  /** Set until the form's columns have been read. It then sets the range. */
  let onceChosen: ((series: Summary) => void) | undefined;

  const refit = oneAtATime(() => message.showProgress("Fitting", update));
  const form = choices(() => rechoose(), refit);
  const result = h("p", { class: "result whole", "aria-live": "polite" });
  const picture = plots((end, time) => {
    const { from, to } = form.range();
    form.ends[end].valueAsNumber = end ? Math.max(time, from) : Math.min(time, to);
    draw();
    refit();
  });

  /** Returns whether it opened. If not, the track that was open stays as it is. */
  async function open(source: Source, restoreChoices?: () => void): Promise<boolean> {
    opening?.close();
    const next = new OpenTrack(source);
    opening = next;
    try {
      const guess = await message.showProgress(
        `Reading ${source.name}`,
        (onProgress) => next.read(onProgress),
        () => next.close(),
      );
      if (track && !restoreChoices) offerWayBack(track.source);
      track?.close();
      [track, series, fit] = [next, undefined, undefined];
      intake.show(source);
      form.propose(guess);
      restoreChoices?.();
      rechoose(Boolean(restoreChoices));
      return true;
    } catch (error) {
      next.close();
      if (isCancelled(error)) return false;
      subject.say(`“${source.name}” was not opened. ${describeRefusal(error)}`, true);
      return false;
    } finally {
      if (opening === next) opening = undefined;
    }
  }

  function offerWayBack(source: Source): void {
    const restoreChoices = form.remember();
    message.offerUndo({
      words: `This took the place of ${source.game ? "the mystery jump" : `“${source.name}”`}.`,
      undo: () => open(source, restoreChoices),
    });
  }

  function rechoose(keepsRange = false): void {
    measured = undefined;
    onceChosen = (series) => {
      if (!keepsRange || !form.ends[0].value) form.span(series);
    };
    refit();
  }

  /** Brings the fit up to date with the form, and shows it with its notes, or the reason for none. */
  async function update(): Promise<void> {
    const [current, setRange] = [track, onceChosen];
    onceChosen = undefined;
    if (!current || !(series || setRange)) return;
    try {
      if (setRange) {
        series = undefined;
        const columns = form.columns();
        if (!columns) throw new Error(current.guess?.question ?? NO_COLUMNS);
        series = await current.choose(columns);
        setRange(series);
      }
      fit = await current.fit(form.kind.value as FitKind, form.range());
      subject.say(remarksOn(current.guess, series, fit));
    } catch (error) {
      if (isCancelled(error)) return;
      fit = undefined;
      subject.say(describeRefusal(error), true);
    }
    result.replaceChildren(fit ? `${describeFit(fit)} ` : "", h("b", {}, fit && doubtAbout(fit)));
    draw();
  }

  async function play(): Promise<void> {
    form.kind.value = "jump";
    await refit();
    if (!fit?.jump) return;
    measured = fit.jump.lane;
    addLane(subject, measured);
  }

  function draw(): void {
    const lane = measured && findLane(subject, measured);
    const arc = measured && lane && laneArc(lane, measured.placement);
    picture.show({ series, range: form.range(), fit, lane: arc });
  }

  const element = h("div", { class: "editor measure" });
  const intake = sources(element, open);
  const playButton = h("button", { click: play }, "Play it as a lane");
  element.append(
    ...intake.elements,
    h("div", { class: "row whole" }, ...form.columnFields),
    h("div", { class: "row whole" }, ...form.fitFields, playButton),
    result,
    message.element,
    picture.element,
  );
  // Drawing needs the scene, so the first mystery waits until it is shown.
  return { element, show: () => (track || opening ? draw() : intake.film()) };
}
