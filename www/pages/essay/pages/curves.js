import { readFileSync } from "node:fs";
import { game, percent } from "../facts.js";
import { figure } from "../figure.js";
import { note } from "../prose.js";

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

/** @type {import("../prose.js").Page} */
export const curves = {
  id: "curves",
  name: "Curves",
  title: "Drawing gravity",
  blurb: "Shape a jump that no formula would give you.",
  mascot: "curves",
  inherits: ["curves", "figure-curves"],
  introduction: `
<p class="lede"><a href="./#mario">Mario</a> has two gravities. Nothing stops you having a different one on every frame.</p>`,
  chapters: [
    {
      id: "shapes",
      name: "Gravity as a curve",
      question: "Why should gravity be a number at all?",
      body: `
<p>Draw gravity as a <em>curve</em> against the time since take-off, with one curve for rising and another for
falling, and you can shape a jump that no formula would give you. These three run the same code. Hold, and watch
${three.lane(1, "the second")} at the top.</p>
${three.withCaption("Charts shows the gravity behind each arc.")}`,
    },
    {
      id: "drawing",
      name: "Draw your own",
      question: "When should the drop come?",
      body: `
<p>${drawn.lane(0, "This one")} falls with no gravity at all for a moment, then with a great deal. Drag the
round points (Unity’s <em>keys</em>) of its falling curve to change when the drop comes. The square handles tilt it.</p>
${drawn.withCaption("A curve counts only while it is in force: the rising one up to the apex, and the falling one after.")}`,
    },
    {
      id: "price",
      name: "The price",
      question: "What’s the catch?",
      body: `
<p>You no longer <a href="design.html">choose the height</a>, you discover it, and it’s easy to draw a jump
that never comes down. The editor tells you if you have. To get the choice back, draw the height itself: try the preset
“A drawn height”. Unity and Godot keep such curves in files, which you can open in the editor above.</p>
${note(
  "Does Mario spend two thirds of his jump rising?",
  `The article that this idea comes from says so. For a full standing jump we make it ${percent(topFrame / landingFrame)}.`,
)}`,
    },
  ],
};
