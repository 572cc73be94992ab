/** `trackVideo`: where a jumper is in each frame of a video. */

import { checkBytes } from "../lib/bytes";
import { refusal } from "../lib/refusal";
import type { Target } from "../panels/video/jobs";
import type { Square } from "../panels/video/pixels";
import { work } from "../panels/video/work";

export type VideoTarget = Omit<Target, "frame"> & Partial<Pick<Target, "frame">>;

export interface VideoTrack {
  /**
   * `t` is in seconds. With an anchor, places are where they would be in the starting frame.
   * A frame in which the jumper is hidden has no point.
   */
  points: { frame: number; t: number; x: number; y: number }[];
  /** What was lost, if that ended the track before the video's end. */
  lost?: "jumper" | "scenery";
}

export async function trackVideo(
  video: Uint8Array | Blob,
  options: VideoTarget,
): Promise<VideoTrack> {
  if (!(video instanceof Blob)) checkBytes(video);
  const { frame = 0, anchor, ...square } = options ?? {};
  if (!Number.isInteger(frame) || frame < 0)
    throw refusal("frame", "expected a whole number, from 0.");
  const target = {
    ...checked("options", square),
    frame,
    anchor: anchor ? checked("anchor", anchor) : undefined,
  };
  const file = video instanceof Blob ? video : new Blob([video as Uint8Array<ArrayBuffer>]);
  const worker = work.start();
  const { marks, lost } = await worker.run("follow", [file, target]).finally(worker.stop);
  const points = marks.map(({ frame, t, at, scroll }) => ({
    frame,
    t,
    x: at[0] - scroll[0],
    y: at[1] - scroll[1],
  }));
  return lost ? { points, lost } : { points };
}

function checked(field: string, { x, y, size, ...others }: Square): Square {
  const [unknown] = Object.keys(others);
  if (unknown)
    throw refusal(field, `"${unknown}" is unknown. Use x, y and size, with frame and anchor.`, {
      kind: "unknown-name",
    });
  for (const [name, value] of Object.entries({ x, y, size: size ?? 0 })) {
    if (!Number.isFinite(value))
      throw refusal(field, "expected a number of pixels.", { path: [field, name] });
  }
  return { x, y, size: size ?? undefined };
}
