/** Position, speed and residuals, with two handles that choose the range to fit. */

import type { Point, Report, Summary, TrackRange } from "#bindings/jump-measure-wasm.js";
import { h } from "../../lib/dom";
import { Board, type Point as Place } from "../editor/board";
import type { End } from "./choices";

export interface Plotted {
  series?: Summary;
  range: TrackRange;
  fit?: Report;
  /** The arc of the lane that was made from the fit. */
  lane?: Point[];
}

const places = (points: Point[] = []): Place[] => points.map(({ t, y }) => [t, y]);

/** `setEnd` is given the time of one of the points. */
export function plots(setEnd: (end: End, time: number) => void) {
  let shown: Plotted = { range: {} };
  const [position, speed, residuals] = [0, 1, 2].map(() => new Board(() => show(shown))) as [
    Board,
    Board,
    Board,
  ];
  const handles = (["from", "to"] as const).map((end) =>
    position.handle({ kind: "key", sideways: true }, ([time]) => {
      if (shown.series) setEnd(end, nearestTime(shown.series, time));
    }),
  );

  function show(plotted: Plotted): void {
    shown = plotted;
    const { series, fit, lane } = plotted;
    const track = series?.plot;
    const [start, end] = [track?.heights[0]?.t ?? 0, track?.heights.at(-1)?.t ?? 1];
    // An end that is typed beyond the data, or left empty, keeps its handle within reach.
    const { from = start, to = end } = plotted.range;
    const range = [
      from > start ? Math.min(from, end) : start,
      to < end ? Math.max(to, start) : end,
    ];
    const draw = (board: Board, dots: Place[], caption: string, leastMargin = 0) => {
      const values = dots.map(([, value]) => value);
      const [low, high] = dots.length ? [Math.min(...values), Math.max(...values)] : [0, 1];
      const margin = Math.max(0.1 * (high - low), leastMargin) || 1;
      board.clear([start, low - margin], [end > start ? end : start + 1, high + margin], caption);
      for (const time of range)
        board.line(
          [
            [time, low - margin],
            [time, high + margin],
          ],
          "gap",
        );
      board.dots(dots);
      return high + margin;
    };
    const top = draw(position, places(track?.heights), "height, by seconds");
    draw(speed, places(track?.speeds), "upward speed");
    // An exact fit's rounding errors would otherwise fill the plot, and look like a shape.
    const heights = track?.heights.map(({ y }) => y) ?? [0];
    const unseen = 1e-4 * (Math.max(...heights) - Math.min(...heights));
    draw(residuals, places(fit?.residuals), "residuals: data less fit", unseen);
    position.line(places(fit?.curve.heights), "curve");
    position.line(places(lane), "lane");
    speed.line(places(fit?.curve.speeds), "curve");
    handles.forEach(({ button, place }, index) => {
      button.hidden = !series?.rows;
      place(
        [range[index] ?? 0, top],
        `${index ? "End" : "Start"} of the range, ${range[index]} seconds`,
      );
    });
  }
  return {
    element: h("div", { class: "plots whole" }, position.element, speed.element, residuals.element),
    show,
  };
}

/** A long track is drawn thinned, so its true ends are not among the points. */
function nearestTime({ plot, from, to }: Summary, wanted: number): number {
  const times = plot.heights.map(({ t }) => t);
  if (wanted <= (times[0] ?? from)) return from;
  if (wanted >= (times.at(-1) ?? to)) return to;
  return times.reduce((best, t) => (Math.abs(t - wanted) < Math.abs(best - wanted) ? t : best));
}
