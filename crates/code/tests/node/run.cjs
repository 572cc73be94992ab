// Reads [text, frames] pairs, and prints where each program puts `me.x` on each frame, until it
// throws. Each is run with and without "use strict".
const { readFileSync } = require("node:fs");

function play(text, frames) {
  const places = [];
  try {
    const frame = new Function(`${text}\n;return frame`)();
    places.push("started");
    while (places.length <= frames) {
      const me = { x: 0, y: 0 };
      frame(me, {});
      places.push(String(me.x));
    }
  } catch {}
  return places;
}

const both = ([text, frames]) => [play(text, frames), play(`"use strict";${text}`, frames)];
console.log(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map(both)));
