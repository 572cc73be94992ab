/** The measuring tool's video: step through it, mark the jumper, track it, and scale the result. */

import { type Mark, type Measured, measure } from "#bindings/jump-video-wasm.js";
import { h, setText } from "../../lib/dom";
import { download } from "../../lib/files";
import { adoptStyles } from "../../lib/styles";
import type { Subject } from "../editor/subject";
import type { Clip } from "./clip";
import { form as makeForm } from "./form";
import type { Followed } from "./jobs";
import { fingerprint, Keeping } from "./keeping";
import { MarkHistory, type Point } from "./mark-history";
import { openClip } from "./open";
import { listen } from "./pointing";
import { dots, line, Screen, square } from "./screen";
import { overPicture, toCsv } from "./tables";
import styles from "./tool.css";
import { work } from "./work";

/** A track, as the table that the fits take, and what is to be said of it. */
export interface Marks {
  csv: string;
  unit: string;
  notes: string[];
}

export interface VideoTool {
  element: HTMLElement;
  /** Call it once the element is in the widget. */
  start(): void;
  /** Gives back the video's memory. Its marks are kept for when it is opened again. */
  close(): void;
  /** Draws fitted heights over the video. */
  showFit(curve: { t: number; y: number }[]): void;
}

type Worker = ReturnType<typeof work.start>;

/** A long recording is tracked this many frames at a time, unless it is trimmed. */
const LONGEST_STRETCH = 1200;

/** A design's jumper is this many tiles tall. */
const BODY = 2;
/** A line of fewer CSS pixels than this is a slip, such as a double click. */
const SHORTEST_LINE = 6;

const ADVICE = {
  first: "Go to just before the jump, and click the middle of the jumper.",
  jumper: "To mend a point, click or drag it in its frame, and track from there.",
  scenery: "If the camera moves, click a corner of the scenery that is as far away as the jumper.",
  scale: "Drag a line over something of known size, such as the jumper from head to foot.",
};

/** `onMarks` is given nothing while there are too few marks to fit. */
export async function openVideoTool(
  file: Blob,
  subject: Subject,
  onMarks: (marks?: Marks) => void,
): Promise<VideoTool> {
  const [clip] = await Promise.all([openClip(file), work.load()]);
  const keeping = new Keeping(await fingerprint(file), subject.host.stage);
  return videoTool(file, clip, keeping, subject, onMarks);
}

function videoTool(
  file: Blob,
  clip: Clip,
  keeping: Keeping,
  subject: Subject,
  onMarks: (marks?: Marks) => void,
): VideoTool {
  const screen = new Screen(clip);
  const markHistory = new MarkHistory(keeping.read(), () => {
    setText(warning, keeping.write(markHistory.history));
    update();
  });
  let measured: Measured | undefined;
  let fitted: Point[] = [];
  /** The first end of a line that is being made by two clicks. */
  let lineFrom: Point | undefined;
  let worker: Worker | undefined;
  let gestures = 0;
  let lastTable = "";

  const remove = () => markHistory.remove(screen.frame);
  const undo = () => {
    worker?.stop();
    setText(news, "");
    markHistory.undo();
    if (markHistory.now.marks.length === 0) form.choose("jumper");
  };
  const form = makeForm(clip, {
    show,
    retool() {
      lineFrom = undefined;
      draw();
    },
    choose: (changes) =>
      markHistory.change({ choices: { ...markHistory.now.choices, ...changes } }),
    track: () => track(screen.frame, ""),
    remove,
    undo,
    clear: startOver,
    save: () =>
      measured && download("jump.csv", new Blob([toCsv(measured, unit())], { type: "text/csv" })),
  });
  const advice = h("p", { class: "advice" });
  const news = h("div", { class: "news", role: "status" });
  const warning = h("div", { class: "warning", role: "status" });
  const end = () => markHistory.now.choices.end ?? clip.times.length - 1;
  const shorterSide = Math.min(clip.width, clip.height);
  const jumperSize = () =>
    markHistory.now.size ?? markHistory.now.choices.guess ?? shorterSide / 16;
  const sizeOf = (tool: string) => (tool === "jumper" ? jumperSize() : shorterSide / 8);

  function unit(): string {
    const { line, choices } = markHistory.now;
    if (!line) return "px";
    return choices.unit === "body" ? "tiles" : choices.unit;
  }

  function startOver(): void {
    const { marks, anchor, line, choices } = markHistory.now;
    if (marks.length === 0 && !anchor) return;
    worker?.stop();
    markHistory.replace({ marks: [], line, choices: { ...choices, end: undefined } });
    form.choose("jumper");
    setText(news, "The marks are cleared. “Undo mark” brings them back.");
  }

  function show(frame: number): void {
    subject.attempt(() => screen.show(frame));
    draw();
  }

  function draw(): void {
    const { marks, anchor, line: scale } = markHistory.now;
    const [{ frame }, [left, top]] = [screen, markHistory.scrollIn(screen.frame)];
    /** Where a point that was seen with the scenery at `scroll` is in this frame. */
    const here = ([x, y]: Point, scroll: Point = [0, 0]): Point => [
      x - scroll[0] + left,
      y - scroll[1] + top,
    ];
    const mark = markHistory.markIn(frame);
    screen.draw({
      points: dots(
        marks.filter((it) => it.frame <= end()).map(({ at, scroll }) => here(at, scroll)),
      ),
      fitted: line(fitted.map((point) => here(point))),
      square: square(mark?.at, jumperSize()),
      anchor: square(
        anchor && here(anchor.at, markHistory.scrollIn(anchor.frame)),
        sizeOf("scenery"),
      ),
      line: line(scale?.ends.map((end) => here(end, markHistory.scrollIn(scale.frame))) ?? []),
    });
    form.show(frame, markHistory.now, markHistory.canUndo);
    setText(advice, ADVICE[form.tool() === "jumper" && marks.length === 0 ? "first" : form.tool()]);
    screen.element.classList.toggle("takes-drags", form.tool() === "scale" || Boolean(mark));
  }

  /** Measures the marks again, and hands them on if that has changed anything. */
  function update(): void {
    draw();
    const { marks, line: scale, choices } = markHistory.now;
    const length = choices.unit === "body" ? BODY : choices.length;
    const pixel: [Point, Point] = [
      [0, 0],
      [1, 0],
    ];
    const ruler = {
      ends: scale?.ends ?? pixel,
      length: scale ? length : 1,
      slowness: choices.slowness,
    };
    subject.attempt(() => {
      measured = undefined;
      measured = measure(
        marks.filter(({ frame }) => frame <= end()),
        ruler,
      );
      const csv = measured.rows.length < 3 ? "" : toCsv(measured, unit());
      if (csv === lastTable) return;
      [lastTable, fitted] = [csv, csv ? fitted : []];
      draw();
      const notes = [
        measured.repeats > 0 &&
          `${measured.repeats} frames only repeat the one before, and were left out.`,
        !scale && "Heights are in pixels until you set a scale.",
      ];
      onMarks(
        csv ? { csv, unit: unit(), notes: notes.filter((note) => note !== false) } : undefined,
      );
    });
  }

  /** Does a long job in a worker, in place of any that is under way. */
  async function inWorker<Result>(
    job: (worker: Worker, report: (share: number) => void) => Promise<Result>,
    use: (result: Result) => void,
  ): Promise<void> {
    worker?.stop();
    const mine = work.start();
    worker = mine;
    subject.say("");
    await subject.attempt(async () =>
      use(await subject.message.showProgress("Tracking", (report) => job(mine, report), mine.stop)),
    );
    mine.stop();
  }

  function track(frame: number, gesture: string): void {
    const [mark, { anchor, choices }] = [markHistory.markIn(frame), markHistory.now];
    if (!mark) return;
    // The scenery's mark is taken where it was made on the screen, as that spot is level with it.
    const target = { ...xy(mark.at), size: choices.guess, frame, anchor: anchor && xy(anchor.at) };
    const last = Math.min(Math.max(end(), frame), frame + LONGEST_STRETCH);
    inWorker(
      (worker, report) => worker.run("follow", [file, target, last], report),
      (followed) => {
        markHistory.resume(followed.marks, followed.size, gesture);
        setText(news, describeTracking(followed));
        if (followed.lost) show((followed.marks.at(-1)?.frame ?? frame) + 1);
        else if (!markHistory.now.line && hasMoved(followed)) form.choose("scale");
      },
    );
  }

  /** Takes the camera out of `marks`, whose places in the picture stay as the reader has them. */
  function pan(marks: Mark[], at: Point, gesture: string): void {
    inWorker(
      (worker, report) => worker.run("pan", [file, marks, jumperSize(), xy(at)], report),
      (panned) => {
        const [frame, reached] = [panned[0]?.frame ?? 0, panned.at(-1)?.frame ?? 0];
        if ((marks[panned.length]?.frame ?? Infinity) <= end()) {
          show(reached);
          setText(
            news,
            `Lost the scenery after frame ${reached}, so nothing was changed. Mark other scenery, or end here and mark it again.`,
          );
          return;
        }
        // A point may have been mended, or removed, while this was under way.
        const scrolls = new Map(panned.map(({ frame, scroll }) => [frame, scroll]));
        const kept = markHistory.now.marks.filter((mark) => mark.frame <= reached);
        const moved = kept.map((mark) => ({
          ...mark,
          scroll: scrolls.get(mark.frame) ?? mark.scroll,
        }));
        markHistory.change({ marks: moved, anchor: { at, frame } }, gesture);
        setText(news, `Followed the scenery to frame ${reached}.`);
      },
    );
  }

  const put = (at: Point, gesture: string) =>
    markHistory.put(screen.frame, clip.times[screen.frame] ?? 0, at, gesture);

  function mark(at: Point, from?: Point): void {
    const gesture = `mark ${gestures++}`;
    if (form.tool() === "jumper") markJumper(at, gesture);
    else if (form.tool() === "scenery") markScenery(at, gesture);
    else markScale(from ?? lineFrom, at);
  }

  function markJumper(at: Point, gesture: string): void {
    const [{ frame }, { marks, anchor }] = [screen, markHistory.now];
    const isNew = !markHistory.markIn(frame);
    put(at, gesture);
    if (marks.every((only) => only.frame === frame)) track(frame, gesture);
    // Where the camera is in a frame that had no mark is not yet known.
    else if (anchor && isNew) pan(markHistory.now.marks, anchor.at, gesture);
  }

  function markScenery(at: Point, gesture: string): void {
    const { marks } = markHistory.now;
    const frame = marks[0]?.frame ?? screen.frame;
    if (frame !== screen.frame) {
      show(frame);
      setText(news, "This is the frame that tracking starts from. Click the scenery here.");
      return;
    }
    form.choose("jumper");
    if (marks.length > 0) pan(marks, at, gesture);
    else markHistory.change({ anchor: { at, frame } }, gesture);
  }

  function markScale(from: Point | undefined, to: Point): void {
    const isLine = from && screen.lengthOnPage(from, to) >= SHORTEST_LINE;
    lineFrom = isLine ? undefined : to;
    if (isLine) markHistory.change({ line: { ends: [from, to], frame: screen.frame } });
    else screen.draw({ line: dots([to]) });
    setText(news, isLine ? "" : "Now click the line’s other end.");
  }

  keeping.watch((marked) => {
    worker?.stop();
    markHistory.replace(marked);
    setText(news, "The marks were changed in another tab.");
  });

  listen(screen, [clip.width / 2, clip.height / 2], {
    mark,
    drag(at, from) {
      if (form.tool() === "scale") screen.draw({ line: line([from, at]) });
      else
        screen.draw({
          [form.tool() === "jumper" ? "square" : "anchor"]: square(at, sizeOf(form.tool())),
        });
    },
    held: () => (form.tool() === "jumper" ? markHistory.markIn(screen.frame)?.at : undefined),
    nudge: (to) => put(to, `nudge ${screen.frame}`),
    step: (frames) => show(screen.frame + frames),
    remove,
    undo,
  });

  const element = h(
    "div",
    { class: "video-tool editor whole" },
    h("div", { class: "wide" }, screen.element, form.timeline),
    h("div", { class: "form" }, form.tools, advice, ...form.fields, form.buttons, news, warning),
  );
  return {
    element,
    start() {
      adoptStyles(element, styles);
      const [first] = markHistory.now.marks;
      show(first?.frame ?? 0);
      update();
      if (first) setText(news, "These are the marks that you last made on this video.");
    },
    close() {
      worker?.stop();
      keeping.close();
      screen.close();
    },
    showFit(curve) {
      fitted = measured?.rows.length ? overPicture(curve, measured) : [];
      draw();
    },
  };
}

const xy = ([x, y]: Point) => ({ x, y });

function hasMoved({ marks, size }: Followed): boolean {
  const place = ({ at, scroll }: Mark): Point => [at[0] - scroll[0], at[1] - scroll[1]];
  const [left, top] = place(marks[0] as Mark);
  return marks.map(place).some(([x, y]) => Math.hypot(x - left, y - top) > size / 4);
}

function describeTracking(followed: Followed): string {
  const { marks, lost } = followed;
  const [first, reached] = [marks[0]?.frame ?? 0, marks.at(-1)?.frame ?? 0];
  const done = `Tracked ${marks.length} ${marks.length === 1 ? "frame" : "frames"}`;
  if (lost === "scenery")
    return `${done}, and then lost the scenery. Mark other scenery, or end here.`;
  if (lost)
    return `${done}, and lost the jumper after frame ${reached}. To go on, click it and track from here.`;
  if (!hasMoved(followed))
    return `${done}, but what you marked never moves. Start over, and click the jumper itself.`;
  const hidden = reached + 1 - first - marks.length;
  return `${done}, to frame ${reached}.${hidden ? ` The jumper is hidden in ${hidden} more.` : ""}`;
}
