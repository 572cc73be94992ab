/** The measuring tool: open a track, choose columns and a range, fit, and play the result. */

import {
  type FitKind,
  isVideo,
  laneArc,
  type MeasuredLane,
  type Report,
  type Summary,
} from "#bindings/jump-measure-wasm.js";
import { onScreen } from "../editor/message";
import type { Editor, Subject } from "../editor/subject";
import { h, messageOf } from "../element/dom";
import { oneAtATime } from "../shared/one-at-a-time";
import { letGrow } from "../shared/styles";
import { isCancelled } from "../shared/task";
import type { Marks } from "../video/studio";
import { choices, LABELS } from "./choices";
import { Footage, sampleClip } from "./footage";
import { addLane, findLane, linksFor } from "./lane";
import { OpenTrack } from "./open-track";
import { plots } from "./plots";
import { describeFit, describeTruth, doubtAbout, remarksOn } from "./report";
import { type Source, sources } from "./source";

const NO_COLUMNS = "Choose a column for Time, and one for Height.";

const describeRefusal = (error: unknown) =>
  onScreen(messageOf(error).replace(/^(track|video): /, ""), LABELS);

export function measure(subject: Subject, opensWithClip = false): Editor {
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

  /** The table or the video that the reader last opened. */
  let shown: Source | undefined;
  /** The video's marks, if they are the track. */
  let marks: Marks | undefined;
  const footage = new Footage(subject, opensWithClip);
  const links = h("span", { class: "row" });

  const refit = oneAtATime(() => message.showProgress("Fitting", update));
  const form = choices(() => rechoose(), refit);
  const result = h("p", { class: "result whole", "aria-live": "polite" });
  const picture = plots((end, time) => {
    const { from, to } = form.range();
    form.ends[end].valueAsNumber = end ? Math.max(time, from) : Math.min(time, to);
    draw();
    refit();
  });

  /** Returns whether it opened. If not, what was open stays as it is. */
  async function open(source: Source, restoreChoices?: () => void): Promise<boolean> {
    const [before, undoChoices] = [shown, form.remember()];
    try {
      if (isVideo(new Uint8Array(await source.contents.slice(0, 16).arrayBuffer()))) {
        await takeMarks(
          await message.showProgress("Opening the video", () => footage.open(source, takeMarks)),
        );
      } else {
        await read(source, restoreChoices);
        marks = undefined;
        footage.hide();
      }
    } catch (error) {
      if (!isCancelled(error))
        subject.say(`“${source.name}” was not opened. ${describeRefusal(error)}`, true);
      return false;
    }
    shown = source;
    intake.show(source);
    columns.hidden = Boolean(footage.source);
    if (before && !restoreChoices) {
      const words = `This took the place of ${before.game ? "the mystery jump" : `“${before.name}”`}.`;
      message.offerUndo({ words, undo: () => open(before, undoChoices) });
    }
    return true;
  }

  async function read(source: Source, restoreChoices?: () => void): Promise<void> {
    opening?.close();
    const next = new OpenTrack(source);
    opening = next;
    try {
      const guess = await message.showProgress(
        `Reading ${source.name}`,
        (onProgress) => next.read(onProgress),
        () => next.close(),
      );
      track?.close();
      [track, series, fit] = [next, undefined, undefined];
      form.propose(guess);
      restoreChoices?.();
      rechoose(Boolean(restoreChoices));
    } catch (error) {
      next.close();
      throw error;
    } finally {
      if (opening === next) opening = undefined;
    }
  }

  /** A video's marks are fitted as any table is. */
  async function takeMarks(taken?: Marks): Promise<void> {
    if (taken && !marks) form.kind.value = "jump";
    marks = taken;
    if (taken)
      return subject.attempt(() => read({ name: "the marks", contents: new Blob([taken.csv]) }));
    track?.close();
    [track, series, fit] = [undefined, undefined, undefined];
    subject.say("");
    showResult();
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
      subject.say(
        remarksOn({
          guess: current.guess,
          columns: form.columns(),
          series,
          fit,
          more: marks?.notes,
        }),
      );
    } catch (error) {
      if (isCancelled(error)) return;
      fit = undefined;
      subject.say(describeRefusal(error), true);
    }
    showResult();
  }

  function showResult(): void {
    const truth = fit && footage.source?.isSample && marks ? describeTruth(fit, marks.unit) : "";
    result.replaceChildren(
      fit ? `${describeFit(fit)} ` : "",
      h("b", {}, fit && doubtAbout(fit)),
      truth,
    );
    links.replaceChildren(...(fit?.jump ? linksFor(subject, fit.jump.lane) : []));
    footage.showFit(fit?.curve.heights ?? []);
    draw();
  }

  async function play(): Promise<void> {
    form.kind.value = "jump";
    await refit();
    if (!fit?.jump) return;
    measured = fit.jump.lane;
    addLane(subject, measured);
    letGrow(form.kind);
    if (opensWithClip) subject.host.stage.scrollIntoView({ block: "center" });
  }

  function draw(): void {
    const lane = measured && findLane(subject, measured);
    const arc = measured && lane && laneArc(lane, measured.placement);
    picture.show({ series, range: form.range(), fit, lane: arc });
  }

  const element = h("div", { class: "editor measure" });
  const intake = sources(element, open);
  const playButton = h("button", { click: play }, "Play it as a lane");
  const columns = h("div", { class: "row whole" }, ...form.columnFields);
  element.append(
    ...intake.elements,
    footage.element,
    columns,
    h("div", { class: "row whole" }, ...form.fitFields, playButton, links),
    result,
    message.element,
    picture.element,
  );
  // Drawing needs the scene, so the first mystery or clip waits until it is shown.
  let hasBegun = false;
  async function begin(): Promise<void> {
    if (!opensWithClip) return intake.film();
    element.ariaBusy = "true";
    await subject.attempt(async () => void (await open(await sampleClip())));
    element.ariaBusy = null;
  }
  return {
    element,
    show() {
      if (hasBegun) draw();
      else begin();
      hasBegun = true;
    },
  };
}
