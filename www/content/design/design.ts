import { game, inWords } from "../kit/facts";
import { figure } from "../kit/figure";
import { proseBeside } from "../kit/markdown";
import type { Page } from "../kit/page";

const EXAMPLE = { height: 5, timeToApex: 0.5 };
const first = game("designer", EXAMPLE).full.frames;
const speedAt = (frame: number) => 60 * (first[frame]?.vy ?? 0);
const gravity = Math.round(60 * (speedAt(0) - speedAt(1)));
const launch = Math.round(speedAt(0) + gravity / 60);

const FEEL = { release: "gravity", fallMultiplier: 1.8, hangTime: 0.05, airJumps: 1 };
const mario = game("mario");
const ratios = ["stand", "walk", "run"].map(
  (pace) => mario.param(`${pace}FallGravity`) / mario.param(`${pace}RiseGravity`),
);

const shape = figure("design", {
  lanes: [{ model: "designer", label: "Your jump", params: EXAMPLE }],
  scale: "units",
  controls: "jump",
  show: ["design"],
  charts: ["speed"],
});
const fall = figure("design-fall", {
  lanes: [
    {
      model: "designer",
      label: "Stitched",
      params: { fallMultiplier: 3, hangTime: 0.1 },
      pace: "run",
      sliders: ["fallMultiplier", "hangTime"],
    },
    { model: "designer", label: "One parabola", pace: "run" },
  ],
  layout: "overlay",
  scale: "units",
  controls: "jump",
  ghosts: [60],
  charts: ["speed", "gravity"],
});
const release = figure("design-release", {
  lanes: [
    {
      model: "designer",
      label: "Your jump",
      params: { release: "gravity" },
      sliders: ["release", "minHeight"],
    },
  ],
  scale: "units",
  controls: "jump",
  ghosts: [1, 60],
  charts: ["apex", "speed"],
});
const twice = figure("design-twice", {
  lanes: [
    {
      model: "designer",
      label: "Your jump",
      params: { airJumps: 1 },
      sliders: ["airJumps", "airJumpHeight"],
    },
  ],
  scale: "units",
  input: "24:J 2:- 20:J",
  controls: "jump",
  charts: ["height", "speed"],
});
const steering = figure("design-steering", {
  lanes: [{ model: "designer", label: "Your jump", sliders: ["acceleration", "airControl"] }],
  scale: "units",
  input: "20:R 20:RJ 28:L",
  controls: "jump",
  show: ["move"],
  charts: ["playback"],
});
const between = figure("design-blend", {
  lanes: [{ model: "designer", label: "Your jump" }],
  scale: "units",
  controls: "jump",
  ghosts: [1, 60],
  show: ["blend"],
  charts: ["export"],
  chartsLabel: "Get the code",
});
const YARD = [
  "......................................G...",
  "....................................#####.",
  "..........................................",
  "...................o......................",
  "..................====....................",
  "...............................###........",
  "...............................###........",
  "............###................###........",
  ".S..........###................###........",
  "#######...########......##########........",
];
const yard = figure("design-level", {
  lanes: [
    {
      model: "designer",
      label: "Your jump",
      params: { height: 3.2 },
      sliders: ["height"],
    },
  ],
  level: YARD,
  controls: "jump",
  show: ["reach"],
  charts: ["design", "blend", "export"],
  chartsLabel: "Tune and export",
});
const feel = figure("design-feel", {
  lanes: [
    {
      model: "designer",
      label: "Your jump",
      params: FEEL,
      sliders: ["release", "minHeight", "fallMultiplier", "terminalSpeed", "hangTime", "airJumps"],
    },
  ],
  scale: "units",
  controls: "jump",
  show: ["move"],
  charts: ["export"],
  chartsLabel: "Get the code",
});

const prose = proseBeside(import.meta.url, {
  shape,
  fall,
  release,
  twice,
  steering,
  between,
  yard,
  feel,
  gravity,
  height: EXAMPLE.height,
  heightInWords: inWords(EXAMPLE.height),
  bodyHeight: inWords(game("designer").model.bodyHeight),
  timeToApex: EXAMPLE.timeToApex,
  launch,
  leastRatio: Math.min(...ratios).toFixed(1),
  greatestRatio: Math.max(...ratios).toFixed(1),
});

export const design: Page = {
  id: "design",
  name: "Design",
  title: "Design your own jump",
  blurb: "Say how high and how snappy, and take the code home.",
  mascot: "designer",
  inherits: ["design"],
  ...prose,
};
