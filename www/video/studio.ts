/** The measuring tool's video: step through it, mark the jumper, track it, and scale the result. */

import { type Measured, measure } from "#bindings/jump-video-wasm.js";
import type { Subject } from "../editor/subject";
import { h, setText } from "../element/dom";
import { download } from "../shared/files";
import { adoptStyles } from "../shared/styles";
import type { Clip } from "./clip";
import { form as makeForm } from "./form";
import { Notebook, type Point } from "./notebook";
import { openClip } from "./open";
import { listen } from "./pointing";
import { dots, line, Screen, square } from "./screen";
import styles from "./studio.css";
import { overPicture, toCsv } from "./tables";
import { work } from "./work";

/** A track, as the table that the fits take, and what is to be said of it. */
export interface Marks {
  csv: string;
  unit: string;
  notes: string[];
}

export interface Studio {
  element: HTMLElement;
  /** Call it once the element is in the widget. */
  start(): void;
  /** Draws fitted heights over the video. */
  showFit(curve: { t: number; y: number }[]): void;
}

/** A long recording is tracked this many frames at a time, unless it is trimmed. */
const LONGEST_STRETCH = 1200;

const ADVICE = {
  first:
    "Go to just before the jump, and click the middle of the jumper. The square should just cover it.",
  jumper: "To mend a point, click or drag it in its frame, and track from there.",
  scenery: "If the camera moves, click a corner of the scenery that is as far away as the jumper.",
  scale: "Drag a line over something of known size, such as the jumper from head to foot.",
};

/** `onMarks` is given nothing while there are too few marks to fit. */
export async function openStudio(
  file: Blob,
  subject: Subject,
  onMarks: (marks?: Marks) => void,
): Promise<Studio> {
  const [clip] = await Promise.all([openClip(file), work.load()]);
  return studio(file, clip, subject, onMarks);
}

function studio(
  file: Blob,
  clip: Clip,
  subject: Subject,
  onMarks: (marks?: Marks) => void,
): Studio {
  const screen = new Screen(clip);
  const notebook = new Notebook(update);
  let measured: Measured | undefined;
  let fitted: Point[] = [];
  /** The first end of a line that is being made by two clicks. */
  let lineFrom: Point | undefined;
  let worker: ReturnType<typeof work.start> | undefined;
  let gestures = 0;
  let lastTable = "";

  const remove = () => notebook.remove(screen.frame);
  const undo = () => notebook.undo();
  const form = makeForm(clip, Math.round(Math.min(clip.width, clip.height) / 8), {
    show,
    change: update,
    track: () => track(screen.frame, ""),
    remove,
    undo,
    clear: () => notebook.change({ marks: [], anchor: undefined }),
    save: () =>
      measured && download("jump.csv", new Blob([toCsv(measured, unit())], { type: "text/csv" })),
  });
  const advice = h("p", { class: "advice" });
  const news = h("div", { class: "news", role: "status" });
  const unit = () => (notebook.now.line ? form.length().unit : "px");

  function show(frame: number): void {
    subject.attempt(() => screen.show(frame));
    draw();
  }

  function draw(): void {
    const { marks, anchor, line: scale } = notebook.now;
    const [{ frame }, [left, top]] = [screen, notebook.scrollIn(screen.frame)];
    /** Where a point that was seen with the scenery at `scroll` is in this frame. */
    const here = ([x, y]: Point, scroll: Point = [0, 0]): Point => [
      x - scroll[0] + left,
      y - scroll[1] + top,
    ];
    const mark = notebook.markIn(frame);
    screen.draw({
      points: dots(
        marks.filter((it) => it.frame <= form.end()).map(({ at, scroll }) => here(at, scroll)),
      ),
      fitted: line(fitted.map((point) => here(point))),
      square: square(mark?.at, form.size()),
      anchor: square(anchor && here(anchor.at, notebook.scrollIn(anchor.frame)), form.size()),
      line: line(scale?.ends.map((end) => here(end, notebook.scrollIn(scale.frame))) ?? []),
    });
    form.show(frame, { mark: Boolean(mark), marks: marks.length > 0, history: notebook.canUndo });
    setText(advice, ADVICE[form.tool() === "jumper" && marks.length === 0 ? "first" : form.tool()]);
    screen.element.classList.toggle("takes-drags", form.tool() === "scale" || Boolean(mark));
  }

  /** Measures the marks again, and hands them on if that has changed anything. */
  function update(): void {
    draw();
    const { marks, line: scale } = notebook.now;
    const pixel: [Point, Point] = [
      [0, 0],
      [1, 0],
    ];
    const ruler = {
      ends: scale?.ends ?? pixel,
      length: scale ? form.length().length : 1,
      slowness: form.slowness(),
    };
    subject.attempt(() => {
      measured = undefined;
      measured = measure(
        marks.filter(({ frame }) => frame <= form.end()),
        ruler,
      );
      const csv = measured.rows.length < 3 ? "" : toCsv(measured, unit());
      if (csv === lastTable) return;
      lastTable = csv;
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

  async function track(frame: number, gesture: string): Promise<void> {
    const [mark, { anchor }] = [notebook.markIn(frame), notebook.now];
    if (!mark) return;
    const sized = ([x, y]: Point) => ({ x, y, size: form.size() });
    // The scenery's mark is taken where it was made on the screen, as that spot is level with it.
    const target = { ...sized(mark.at), frame, anchor: anchor && sized(anchor.at) };
    const last = Math.min(Math.max(form.end(), frame), frame + LONGEST_STRETCH);
    worker?.stop();
    const mine = work.start();
    worker = mine;
    subject.say("");
    await subject.attempt(async () => {
      const follow = (report: (share: number) => void) =>
        mine.run("follow", [file, target, last], report);
      const { marks, lost } = await subject.message.showProgress("Tracking", follow, mine.stop);
      notebook.resume(marks, gesture);
      const reached = marks.at(-1)?.frame ?? frame;
      setText(news, describeTracking(marks.length, reached, lost));
      if (lost) show(reached + 1);
      else if (!notebook.now.line) form.choose("scale");
    });
    mine.stop();
  }

  const put = (at: Point, gesture: string) =>
    notebook.put(screen.frame, clip.times[screen.frame] ?? 0, at, gesture);

  function mark(at: Point, from?: Point): void {
    const [{ frame }, gesture, { marks }] = [screen, `mark ${gestures++}`, notebook.now];
    if (form.tool() === "jumper") {
      put(at, gesture);
      if (marks.length === 0 || marks.every((only) => only.frame === frame)) track(frame, gesture);
    } else if (form.tool() === "scenery") {
      markScenery(at, gesture);
    } else if (from ?? lineFrom) {
      notebook.change({ line: { ends: [(from ?? lineFrom) as Point, at], frame } }, gesture);
      lineFrom = undefined;
    } else {
      lineFrom = at;
      screen.draw({ line: dots([at]) });
      setText(news, "Now click the line’s other end.");
    }
  }

  /** The camera is taken out of the whole track, which is made again from its first frame. */
  function markScenery(at: Point, gesture: string): void {
    const frame = notebook.now.marks[0]?.frame ?? screen.frame;
    if (frame !== screen.frame) {
      show(frame);
      setText(news, "This is the frame that tracking starts from. Click the scenery here.");
      return;
    }
    notebook.change({ anchor: { at, frame } }, gesture);
    form.choose("jumper");
    track(frame, gesture);
  }

  listen(screen, [clip.width / 2, clip.height / 2], {
    mark,
    drag(at, from) {
      if (form.tool() === "scale") screen.draw({ line: line([from, at]) });
      else
        screen.draw({ [form.tool() === "jumper" ? "square" : "anchor"]: square(at, form.size()) });
    },
    held: () => (form.tool() === "jumper" ? notebook.markIn(screen.frame)?.at : undefined),
    nudge: (to) => put(to, `nudge ${screen.frame}`),
    step: (frames) => show(screen.frame + frames),
    remove,
    undo,
  });

  const element = h(
    "div",
    { class: "studio editor whole" },
    h("div", { class: "wide" }, screen.element, form.timeline),
    h("div", { class: "form" }, form.tools, advice, ...form.fields, form.buttons, news),
  );
  return {
    element,
    start() {
      adoptStyles(element, styles);
      show(screen.frame);
    },
    showFit(curve) {
      fitted = measured?.rows.length ? overPicture(curve, measured) : [];
      draw();
    },
  };
}

function describeTracking(count: number, reached: number, lost?: string): string {
  const done = `Tracked ${count} ${count === 1 ? "frame" : "frames"}`;
  if (lost === "scenery")
    return `${done}, and then lost the scenery. Mark other scenery, or end here.`;
  if (lost)
    return `${done}, and lost the jumper after frame ${reached}. To go on, click it and track from here.`;
  return `${done}, to frame ${reached}.`;
}
