import { game } from "../facts.js";
import { figure } from "../figure.js";
import { held, note } from "../prose.js";

const EXAMPLE = { height: 5, timeToApex: 0.5 };
const first = game("designer", EXAMPLE).full.frames;
const speedAt = (/** @type {number} */ frame) => 60 * (first[frame]?.vy ?? 0);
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

/** @type {import("../prose.js").Page} */
export const design = {
  id: "design",
  name: "Design",
  title: "Design your own jump",
  blurb: "Say how high and how snappy, and take the code home.",
  mascot: "designer",
  inherits: ["design", "figure-design", "figure-design-feel"],
  introduction: `
<p class="lede">Nobody dreams of a gravity of ${gravity}. You think “five tiles high, and snappy”, a <em>tile</em> being
one block of your level. Here you start from that thought, and end with code for Godot, Unity, Phaser or Rust.</p>`,
  chapters: [
    {
      id: "backwards",
      name: "Working backwards",
      question: "How do you get the jump that you had in mind?",
      body: `
<p>Work backwards, as J. Kyle Pittman suggests: choose the height and the time
to reach it, and let arithmetic find the rest. On the way up, speed falls steadily from the launch to
nothing, so the average is half the launch. To climb ${EXAMPLE.height} tiles in ${EXAMPLE.timeToApex} seconds you must
launch at ${launch} tiles a second, and to lose all of that in time takes a gravity of ${gravity}.</p>

<p>Drag the apex of ${shape.lane(0, "your jump")}, then the landing. Or tell it a gap to clear, or start
from a game that you like.</p>
${shape.withCaption("Our jumper is two tiles tall. Whatever you choose, some frame touches exactly the height that you asked for.")}`,
    },
    {
      id: "falling",
      name: "Falling harder",
      question: "Why does it still feel floaty?",
      body: `
<p>${fall.lane(1)} spends as long coming down as going up, so good jumps are ${fall.lane(0, "stitched")} from
several. Fall harder than you rise, with the <em>fall multiplier</em>. Pause at the top, which is called <em>hang time</em>.</p>
${fall.withCaption("Both rise alike. What happens after the top is yours.")}
${note(
  "How much harder does Mario fall?",
  `Steve Swink’s <cite>Game Feel</cite> has Mario’s gravity tripling at the apex. It’s a little more: from
${Math.min(...ratios).toFixed(1)} to ${Math.max(...ratios).toFixed(1)} times, depending on his pace.`,
)}`,
    },
    {
      id: "letting-go",
      name: "Letting go",
      question: "What should a tap do?",
      body: `
<p>Borrow a <em>release</em> rule from <a href="./#mega-man">the essay</a>: Mega Man’s stop, Mario’s gravity, Sonic’s cap,
Smash’s squat or Celeste’s boost. Then set the <em>min height</em> that the quickest tap should reach, and try a tap
and a ${held("hold")}.</p>
${release.withCaption("You give the height of the tap, and the designer works out the rule’s number.")}`,
    },
    {
      id: "in-the-air",
      name: "In the air",
      question: "Can you change your mind?",
      body: `
<p>A double jump is one more parabola, begun wherever you happen to be. Press again in mid-air, and choose how
many <em>air jumps</em> there are and their <em>height</em>.</p>
${twice.withCaption("A second press at the top of the first jump.")}

<p>Steering is the other second thought. <em>Acceleration</em> is how quickly you get up to speed, and <em>air control</em> is the
share of it that you keep off the ground. With none, a jump is a promise, as in <a href="./#fixed-arcs">Castlevania</a>.</p>
${steering.withCaption("Run right, jump, and pull back.")}`,
    },
    {
      id: "blending",
      name: "Between two games",
      question: "What is a third of the way from Mario to Celeste?",
      body: `
<p>It is often easier to point than to count. Pick two games, slide between them, and jump. When you are close, press
“Keep as B” and go on changing: the copy jumps beside you, and “Flip” swaps the two, even in mid-air.</p>
${between.withCaption("The numbers blend. The release rule can’t, and changes halfway.")}`,
    },
    {
      id: "your-level",
      name: "In your level",
      question: "Does it work in your level?",
      body: `
<p>A jump is only right for somewhere. Raise the <em>height</em>, and watch platforms turn gold as they come within reach. Then click one, to see the jump
to it and its <em>slack</em>: on how many frames in a row a press succeeds. One frame is a stunt, and five is fair. Or open a level of your
own, from Tiled or LDtk. It stays on your computer.</p>
${yard.withCaption("The shading is no formula. The jumper really tries each jump, ceilings and all.")}`,
    },
    {
      id: "code",
      name: "Taking it home",
      question: "How do you get it into your game?",
      body: `
<p>Now put it together. Change one slider at a time, and jump after each. When it feels right, press
“Get the code”, or go on to the workbench, which has every number. For Godot and Phaser, the zip is a small game that you can run.</p>
${feel.withCaption("The code has only the features that you used, and keeps its height at any frame rate.")}`,
    },
  ],
};
