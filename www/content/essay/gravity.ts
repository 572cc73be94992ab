import { game, inWords } from "../kit/facts";
import { figure } from "../kit/figure";
import { chapterBeside } from "../kit/markdown";

const rules = game("gravity");
const [launch, pull] = [rules.param("launch"), rules.param("gravity")];
const doubled = game("gravity", { launch: 2 * launch }).tap;

const tuning = figure("gravity", {
  lanes: [{ model: "gravity", sliders: ["launch", "gravity"] }],
  controls: "jump",
  ghosts: [1, 60],
  scale: "units",
  charts: ["numbers", "speed", "code", "playback"],
});

export const gravity = chapterBeside(import.meta.url, {
  tuning,
  launch,
  pull,
  timesHigher: inWords(Math.round(doubled.apex / rules.tap.apex)),
  doubledHeight: doubled.height,
  height: rules.tap.height,
});
