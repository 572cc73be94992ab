/** How long `trackVideo` takes, on 720p clips of 60 frames a second. */

import { film } from "../browser/support/film.js";

/** A figure hops on the spot, over blocks of many colours. */
function draw(context, frame) {
  for (let x = 0; x < 1280; x += 40) {
    for (let y = 0; y < 720; y += 40) {
      context.fillStyle = `hsl(${110 + ((x * x + 7 * y * y) % 97)} 40% ${35 + ((x * y + 3 * x) % 31)}%)`;
      context.fillRect(x, y, 40, 40);
    }
  }
  const y = 600 - 300 * Math.abs(Math.sin(frame / 20));
  context.fillStyle = "#d22";
  context.fillRect(620, y - 8, 40, 32);
  context.fillStyle = "#fdb";
  context.fillRect(628, y - 24, 24, 16);
}

/** In seconds. */
export async function timeTracking(page, seconds) {
  const times = Array.from({ length: 60 * seconds }, (_, frame) => frame / 60);
  const clip = await film(page, draw, { width: 1280, height: 720, times });
  return clip.evaluate(async (bytes, frames) => {
    const { trackVideo } = await import("./hold-to-jump.js");
    const began = performance.now();
    const { points } = await trackVideo(bytes, { x: 640, y: 600, size: 48 });
    if (points.length !== frames) throw new Error("The tracker lost the figure.");
    return (performance.now() - began) / 1000;
  }, times.length);
}
