/** How long `findRoute` takes in a page, from the call to the answer. */

import { readFileSync } from "node:fs";

const LONG = readFileSync("tests/fixtures/long-level.txt", "utf8").trimEnd().split("\n");

const chasm = (width) => [
  `${".".repeat(38)}S${".".repeat(width + 4)}G`,
  `${"#".repeat(40)}${".".repeat(width)}#####`,
];

/** Staggered floors all the way up, and a goal that is walled in. */
function vast() {
  const floors = (row) => (row % 6 === 0 ? "=====..." : "....====").repeat(128);
  const rows = Array.from({ length: 1019 }, (_, row) => (row % 3 === 0 ? floors(row) : ""));
  return ["###", "#G#", "###", ...rows, "S".padStart(512), "#".repeat(1024)];
}

/** The same obstacles five times over, with one start and one goal. */
const LONGER = LONG.map((row) => {
  const middle = row.replace(/[SG]/g, ".");
  return row.replaceAll("G", ".") + middle.repeat(3) + row.replace("S", ".");
});

export const SEARCHES = {
  "Mario, 200 × 14 tiles of ordinary obstacles": { model: "mario", level: LONG },
  "Mario, 1,000 × 14 tiles of the same": { model: "mario", level: LONGER },
  "Sonic, backing off for a 22-tile gap": { model: "sonic", level: chasm(22) },
  "Celeste, `chimneys`": { model: "celeste", level: "chimneys" },
  "Mario, a gap that is too wide": { model: "mario", level: chasm(15) },
  "Mario, 1,024 × 1,024 tiles and a walled-in goal": { model: "mario", level: vast() },
};

export function timeSearch(page, request) {
  return page.evaluate(async (asked) => {
    const { findRoute } = await import("./hold-to-jump.js");
    const began = performance.now();
    const route = await findRoute(asked);
    return { found: route !== null, seconds: (performance.now() - began) / 1000 };
  }, request);
}
