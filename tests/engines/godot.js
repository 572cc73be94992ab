/** Plays an exported Godot 3 project headless, with real key events, bodies and tiles. */

import { spawnSync } from "node:child_process";
import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { framesOf } from "./script.js";

/** As `playInPhaser`. */
export function playInGodot(folder, script, { rate = 60, slowness = 1 } = {}) {
  const job = { frames: framesOf(script), rate, slowness };
  writeFileSync(join(folder, "job.json"), JSON.stringify(job));
  copyFileSync("tests/engines/play.gd", join(folder, "play.gd"));
  const { stdout, stderr, error } = spawnSync(
    process.env.GODOT ?? "godot3-server",
    ["--fixed-fps", "60", "-s", "play.gd"],
    { cwd: folder, encoding: "utf8", maxBuffer: 1 << 28, timeout: 30_000 },
  );
  if (error || /SCRIPT ERROR/.test(stderr)) throw new Error(`${error} ${stderr.slice(0, 2000)}`);
  return JSON.parse(/^played (.*)$/m.exec(stdout)[1]);
}
