import { game } from "../facts.js";
import { figure } from "../figure.js";
import { guess } from "../prose.js";

const rules = game("naive");
const charts = ["code", "playback"];

const standing = figure("naive-standing", {
  lanes: ["naive"],
  controls: "jump",
  scale: "units",
  trail: "path",
  charts,
});
const walking = figure("naive-walking", {
  lanes: [{ model: "naive", pace: "walk" }],
  controls: "jump",
  scale: "units",
  charts,
});

/** @type {import("../prose.js").Chapter} */
export const naive = {
  id: "naive",
  formerly: ["figure-naive-again"],
  name: "The naive jump",
  question: "What is the least a jump could be?",
  body: `
<p>Up, and then down. So let’s write exactly that. When the button is pressed, move
${standing.lane(0, "our jumper")} up ${rules.tap.height} pixels and start a timer. A second later, put it
back on the ground. Press jump.</p>
${standing.withCaption("Up, wait, down. On the spot, it very nearly passes for a jump.")}

<p>It would do for a pocket game with a few fixed pictures, like Nintendo’s Game &amp; Watch. Now let it
walk while it jumps.</p>
${guess("What shape will its path be?", "A rectangle. It spends no time on the way up or down, so there is nothing to round the corners.")}
${walking.withCaption("The same rule, on the move. Try pressing again in mid-air.")}

<p>That isn’t a leap, it’s a ride in a lift. Worse, three quick presses climb
${rules.play("1:J 17:- 1:J 17:- 1:J").height} pixels of invisible stairs. Both faults have one cause: this jumper has a
position, and no <em>speed</em>.</p>`,
};
