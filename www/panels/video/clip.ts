/** A video as frames. Only what is being looked at is in memory. */

import { refusal } from "../../lib/refusal";

/** The picture as it is shown: upright, and with square pixels. */
export interface Frame {
  index: number;
  /** It can be copied if it is stored just as it is shown, which is far quicker than drawing it. */
  copyTo?(rgba: Uint8Array): Promise<unknown>;
  draw(context: CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D): void;
}

export interface Clip {
  width: number;
  height: number;
  /** When each frame is shown, in seconds from the first. */
  times: number[];
  /** From `first` to `last`, both included. A frame is gone once the next is asked for. */
  frames(first: number, last: number): AsyncGenerator<Frame>;
  close(): void;
}

export const MOST_FRAMES = 500_000;

export const CONVERT = "Convert it to H.264 in an MP4, with HandBrake or ffmpeg.";

export const refuseVideo = (problem: string, cause?: unknown): Error =>
  refusal("video", problem, { cause });

export const damaged = (cause: unknown): Error =>
  refusal("video", "it is cut off or damaged. Save or record it again.", {
    kind: "damaged",
    cause,
  });

export const tooLong = (): Error =>
  refuseVideo("it has too many frames. The limit is 500,000: trim it to the jump.");
