import { Anchor, type Lost, type Mark, Scout, Tracker } from "#bindings/jump-video-wasm.js";
import { refusal } from "../../lib/refusal";
import type { Task } from "../../lib/task";
import type { Clip } from "./clip";
import { openClip } from "./open";
import { Pixels, type Square } from "./pixels";

export interface Target extends Square {
  /** The frame to start from. The first is 0. */
  frame: number;
  /** A square of scenery, by which the camera's movement is taken out. */
  anchor?: Square;
}

export interface Followed {
  marks: Mark[];
  /** The side of the square that was followed. */
  size: number;
  /** Why it stopped early, if it did. */
  lost?: Lost;
}

export const jobs = () => ({
  async follow(task: Task, file: Blob, target: Target, last?: number): Promise<Followed> {
    const clip = await openClip(file);
    return follow(task, clip, target, last ?? clip.times.length - 1).finally(clip.close);
  },
  /** Gives each mark its `scroll`, and leaves its place alone. It stops short if the scenery is lost. */
  async pan(task: Task, file: Blob, marks: Mark[], size: number, anchor: Square): Promise<Mark[]> {
    const clip = await openClip(file);
    return pan(task, clip, marks, size, anchor).finally(clip.close);
  },
});

async function follow(task: Task, clip: Clip, target: Target, last: number): Promise<Followed> {
  const { frame: first, x, y, anchor } = target;
  const { times } = clip;
  if (first >= times.length) throw refusal("frame", `the last is ${times.length - 1}.`);
  const pixels = new Pixels(clip);
  const scout = await scoutAhead(task, pixels, target, last);
  const tracker = new Tracker(scout, pixels.scaled(anchor));
  try {
    const marks: Mark[] = [{ frame: first, t: times[first] ?? 0, at: [x, y], scroll: [0, 0] }];
    const size = Math.round(tracker.size() / pixels.scale);
    for await (const { frame, t, seconds, rgba } of pixels.frames(first + 1, last)) {
      const outcome = tracker.see(rgba, seconds);
      if (outcome.kind === "lost") return { marks, size, lost: outcome.lost };
      if (outcome.kind === "seen") {
        const { at, scroll } = outcome.sighting;
        marks.push({ frame, t, at: pixels.unscaled(at), scroll: pixels.unscaled(scroll) });
      }
      await task.progress((frame - first) / (last - first));
    }
    return marks.at(-1)?.frame === last ? { marks, size } : { marks, size, lost: "jumper" };
  } finally {
    tracker.free();
  }
}

/** Watches until the jumper has left its place, which shows its size. */
async function scoutAhead(
  task: Task,
  pixels: Pixels,
  target: Target,
  last: number,
): Promise<Scout> {
  let scout: Scout | undefined;
  try {
    for await (const { seconds, rgba } of pixels.frames(target.frame, last)) {
      if (!scout) scout = new Scout(pixels.width, rgba, pixels.scaled(target));
      else if (!scout.see(rgba, seconds)) break;
      await task.progress(0);
    }
    return scout as Scout;
  } catch (error) {
    scout?.free();
    throw error;
  }
}

async function pan(
  task: Task,
  clip: Clip,
  marks: Mark[],
  size: number,
  scenery: Square,
): Promise<Mark[]> {
  const pixels = new Pixels(clip);
  const [first, last] = [marks[0]?.frame ?? 0, marks.at(-1)?.frame ?? 0];
  const panned: Mark[] = [];
  let anchor: Anchor | undefined;
  try {
    for await (const { frame, seconds, rgba } of pixels.frames(first, last)) {
      // While the jumper is hidden, this is where it next shows.
      const mark = marks[panned.length] as Mark;
      const jumper = pixels.scaled({ x: mark.at[0], y: mark.at[1], size });
      const scroll = anchor ? anchor.see(rgba, seconds, jumper) : [0, 0];
      anchor ??= new Anchor(pixels.width, rgba, pixels.scaled(scenery), jumper);
      if (!scroll) break;
      if (mark.frame === frame) panned.push({ ...mark, scroll: pixels.unscaled(scroll) });
      await task.progress((frame - first) / (last - first || 1));
    }
    return panned;
  } finally {
    anchor?.free();
  }
}
