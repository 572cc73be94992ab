/** Marks count their time from the first, and by the slow motion. A frame stays the same frame. */

import type { Marks } from "../video/tool";

/** The time in `after` of the frame that was at `time` in `before`. */
export function sameMoment(time: number, before: Marks, after: Marks): number {
  const { frame } = nearest(moments(before), "t", time);
  return nearest(moments(after), "frame", frame).t;
}

type Moment = { t: number; frame: number };

function moments({ csv }: Marks): Moment[] {
  const [, ...rows] = csv.trim().split("\n");
  return rows.map((row) => {
    const cells = row.split(",").map(Number);
    return { t: cells[0] ?? 0, frame: cells.at(-1) ?? 0 };
  });
}

function nearest(moments: Moment[], by: keyof Moment, wanted: number): Moment {
  const distance = (moment: Moment) => Math.abs(moment[by] - wanted);
  return moments.reduce((best, moment) => (distance(moment) < distance(best) ? moment : best));
}
