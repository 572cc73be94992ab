/** How long the long jobs take: fitting the largest track, and making a GIF. */

import { benchWith } from "../browser/support/workbench.js";

/** In milliseconds: the whole fit, and the longest time for which the page stood still. */
export function timeFit(page, { hasWorker }) {
  return page.evaluate(async (hasWorker) => {
    if (!hasWorker) delete window.Worker;
    const { fitTrack } = await import("./hold-to-jump.js");
    const bytes = new Uint8Array(await (await fetch("wide.csv")).arrayBuffer());
    const began = performance.now();
    let [last, stall] = [began, 0];
    const tick = () => {
      stall = Math.max(stall, performance.now() - last);
      last = performance.now();
    };
    const timer = setInterval(tick, 5);
    await fitTrack(bytes);
    tick();
    clearInterval(timer);
    return { total: last - began, stall };
  }, hasWorker);
}

/** In seconds, from choosing the format to having the file. */
export async function timeGif(page, site) {
  const bench = await benchWith(page, site, {
    lanes: ["mario", "sonic", "megaman"],
    show: "height speed move playback",
    input: "40:J 60:- 8:RJ",
  });
  await bench.askFor("png");
  await bench.picture();
  const began = performance.now();
  await bench.askFor("gif");
  await bench.picture();
  return (performance.now() - began) / 1000;
}
