import { game, percent, round } from "../facts.js";
import { figure } from "../figure.js";
import { held } from "../prose.js";

const [first, third, world, sixtyFour] = [
  game("mario"),
  game("mario-3"),
  game("mario-world"),
  game("mario-64"),
];
const bodies = (/** @type {typeof first} */ { full, model }) =>
  round(full.apex / model.bodyHeight, 2);
const tapShare = (/** @type {typeof first} */ { tap, full }) => percent(tap.apex / full.apex);
const heavier = (/** @type {typeof first} */ { param }) => param("gravity") / param("heldGravity");
const float = world.full.airFrames - world.hold(world.fullFrom).airFrames;

const four = figure("mario-ages", {
  lanes: ["mario", "mario-3", "mario-world", "mario-64"],
  controls: "jump",
  ghosts: [1, 60],
  charts: ["height", "speed", "apex"],
});

/** @type {import("../prose.js").Chapter} */
export const ages = {
  id: "mario-ages",
  name: "Mario through the ages",
  question: "Is it the same jump every time?",
  body: `
<p>Four Marios, one button. Tap, then ${held("hold")}. The outline hardly changes from game to game, but
the rule that draws it was rewritten every time.</p>
${four.withCaption(`A full standing jump is ${[first, third, world].map(bodies).join(", ")} and ${bodies(sixtyFour)} bodies high, in that order.`)}

<p>${four.lane(0, "Super Mario Bros.")} sets the pattern: light gravity while you hold and he rises, and
${first.param("standFallGravity") / first.param("standRiseGravity")} times as much once you let go or he peaks.
${four.lane(1, "Super Mario Bros. 3")} sharpens the contrast to ${heavier(third)} times, and takes the light gravity away
early, once he has slowed to ${third.param("holdThreshold")} pixels a frame. So he climbs in nearly a straight line, and a tap is
only ${tapShare(third)} of a hold.</p>

<p>${four.lane(2, "Super Mario World")} relaxes. Letting go multiplies gravity by just ${heavier(world)}, so even a tap gets
${tapShare(world)} of the way up. And the button now works on the way down: keep holding past the top, and he
floats for ${float} frames longer.</p>

<p>${four.lane(3, "Super Mario 64")} drops the idea. It has one gravity, and letting go while he rises fast divides his
speed by ${sixtyFour.param("releaseDivisor")}, which is closer to Mega Man than to his own past. His first jump is the lowest of the four, but
there are bigger ones to earn: press again just as he lands.</p>`,
};
