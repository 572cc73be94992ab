import { readFileSync } from "node:fs";
import { game, percent } from "../kit/facts";
import { figure } from "../kit/figure";
import { proseBeside } from "../kit/markdown";
import type { Page } from "../kit/page";

const presets = JSON.parse(readFileSync("www/panels/design/presets.json", "utf8"));
const { apexFrame, landingFrame, frames, apex } = game("mario").full;
const topFrame = (apexFrame + frames.findLastIndex(({ y }) => y === apex) + 1) / 2;

const three = figure("curves-presets", {
  lanes: ["Snappy", "Hang, then snap down", "Floaty"].map((label) => ({
    model: "curves",
    label,
    params: presets[label],
  })),
  scale: "units",
  controls: "jump",
  ghosts: [60],
  charts: ["gravity", "speed"],
});
const drawn = figure("curves", {
  lanes: [
    {
      model: "curves",
      params: presets["Hang, then snap down"],
      sliders: ["launch", "releaseMultiplier"],
    },
  ],
  scale: "units",
  input: "40:J",
  controls: "jump",
  show: ["curves"],
  charts: ["export"],
  chartsLabel: "Get the code",
});

const prose = proseBeside(import.meta.url, {
  three,
  drawn,
  risingShare: percent(topFrame / landingFrame),
});

export const curves: Page = {
  id: "curves",
  name: "Curves",
  title: "Drawing gravity",
  blurb: "Shape a jump that no formula would give you.",
  mascot: "curves",
  inherits: ["curves"],
  ...prose,
};
