import { type Lost, type Mark, Tracker } from "#bindings/jump-video-wasm.js";
import type { Task } from "../shared/task";
import { type Clip, type Frame, refusal } from "./clip";
import { openClip } from "./open";

/** A part of the picture as it is shown, by its centre, in pixels with y down. */
export interface Square {
  x: number;
  y: number;
  size: number;
}

export interface Target extends Square {
  /** The frame to start from. The first is 0. */
  frame: number;
  /** A square of scenery, by which the camera's movement is taken out. */
  anchor?: Square;
}

export interface Followed {
  marks: Mark[];
  /** Why it stopped early, if it did. */
  lost?: Lost;
}

/** A larger picture is followed at this many pixels on its longer side. */
const LONGEST_SIDE = 1920;

export const jobs = () => ({
  async follow(task: Task, file: Blob, target: Target, last?: number): Promise<Followed> {
    const clip = await openClip(file);
    return follow(task, clip, target, last ?? clip.times.length - 1).finally(clip.close);
  },
});

async function follow(task: Task, clip: Clip, target: Target, last: number): Promise<Followed> {
  const { frame: first, x, y, anchor } = target;
  const { times } = clip;
  if (first >= times.length) throw new Error(`frame: the last is ${times.length - 1}.`);
  const scale = Math.min(1, LONGEST_SIDE / Math.max(clip.width, clip.height));
  const [width, height] = [Math.round(scale * clip.width), Math.round(scale * clip.height)];
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!context) throw refusal("this browser can't read its pictures.");
  const scaled = (square?: Square) =>
    Float64Array.from(square ? [square.x, square.y, square.size] : [], (n) => n * scale);
  const unscaled = ([across, down]: [number, number]): [number, number] => [
    across / scale,
    down / scale,
  ];

  // Fresh memory for each frame would take twice as long to fill.
  const copy = new Uint8Array(4 * width * height);
  const pixelsOf = async ({ copyTo, draw }: Frame) => {
    if (copyTo && scale === 1) return copyTo(copy).then(() => copy);
    context.clearRect(0, 0, width, height);
    draw(context);
    return new Uint8Array(context.getImageData(0, 0, width, height).data.buffer);
  };

  const marks: Mark[] = [];
  let tracker: Tracker | undefined;
  try {
    for await (const picture of clip.frames(first, last)) {
      const [frame, rgba] = [picture.index, await pixelsOf(picture)];
      const t = times[frame] ?? 0;
      if (!tracker) {
        tracker = new Tracker(width, rgba, scaled(target), scaled(anchor));
        marks.push({ frame, t, at: [x, y], scroll: [0, 0] });
        continue;
      }
      const seen = tracker.see(rgba, t - (times[frame - 1] ?? 0));
      if (typeof seen === "string") return { marks, lost: seen };
      marks.push({ frame, t, at: unscaled(seen.at), scroll: unscaled(seen.scroll) });
      await task.progress((frame - first) / (last - first));
    }
    return { marks };
  } finally {
    tracker?.free();
  }
}
