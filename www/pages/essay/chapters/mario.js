import { challenge } from "../challenge.js";
import { game, round } from "../facts.js";
import { tapAndHold } from "../figure.js";
import { guess, held, letGo, note } from "../prose.js";

const rules = game("mario");
const ratio = rules.param("standFallGravity") / rules.param("standRiseGravity");
const walk = rules.play("80:RJ", "150:R");
const run = rules.play("80:RBJ", "150:RB");

const gravities = tapAndHold("mario", {
  lanes: ["mario"],
  scale: "units",
  input: "60:J",
  charts: ["speed", "gravity", "code", "playback"],
});
const paces = tapAndHold("mario-paces", {
  lanes: [
    { model: "mario", label: "Standing" },
    { model: "mario", label: "Walking", pace: "walk" },
    { model: "mario", label: "Running", pace: "run" },
  ],
  layout: "overlay",
  ghosts: [60],
  input: "60:J",
  scale: "units",
  charts: ["height", "playback"],
});

/** @type {import("../prose.js").Chapter} */
export const mario = {
  id: "mario",
  name: "Mario",
  question: "Why does Mario feel so good?",
  body: `
<p>${gravities.lane(0)} never touches his speed when you let go. He changes <em>gravity</em>. While the button is
${held("held")} and he is rising, it is light. Once you ${letGo("let go")}, or he passes the apex, it is ${round(ratio)} times as
heavy. Let go at different moments, and watch the gold end there.</p>
${gravities.withCaption("Light gravity in the gold, heavy after it. That is why he goes up more slowly than he comes down.")}

<p>His speed bends but never breaks, so the arc has no corner. You get Mega Man’s fine control, and every jump still
looks as if it were thrown that way. The slow rise gives you time to aim. The quick fall puts you on an enemy before
it has wandered off.</p>

<p>There’s a second trick: he has three sets of numbers. A ${paces.lane(1, "walk")} keeps the
${paces.lane(0, "standing")} launch and lightens gravity. A ${paces.lane(2, "run")} launches harder, against stronger gravity.</p>
${guess(
  "With the button held, which stays in the air longest?",
  `The walk, for ${walk.airFrames} frames. The run takes ${run.airFrames}, and the standing jump ${rules.full.airFrames}.`,
)}
${paces.withCaption(`Standing, he reaches ${rules.full.height} pixels; walking, ${walk.height}; running, ${run.height}. A block is 16.`)}
${note(
  "Three things that he doesn’t do",
  `He isn’t shoved down when you let go: after a one-frame tap he rises for ${rules.tap.frames.findIndex(({ vy }) => vy <= 0)} more frames. He doesn’t
need top speed for the big jump, only a little more than a walk. And he doesn’t fall steadily. His speed limit lets him creep
over it, then snaps him back, which leaves a saw-tooth on its chart.`,
)}
${challenge("stomp", "Land on each beetle, and then on one narrow block. Hold for longer to go further.")}`,
};
