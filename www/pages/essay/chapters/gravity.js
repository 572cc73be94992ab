import { game } from "../facts.js";
import { figure } from "../figure.js";
import { guess } from "../prose.js";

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

/** @type {import("../prose.js").Chapter} */
export const gravity = {
  id: "gravity",
  formerly: ["figure-gravity-steps"],
  name: "Gravity",
  question: "Where does the curve come from?",
  body: `
<p>Let the button change the jumper’s speed instead. A press on the ground sends it up at ${launch} pixels
a frame: the <em>launch speed</em>. Then, on every frame, <em>gravity</em> takes ${pull} away from the speed, and
the jumper moves by whatever is left.</p>
${guess(
  "If you double the launch speed, how much higher will it go?",
  `About four times: ${doubled.height} pixels instead of ${rules.tap.height}. It rises twice as fast, for twice as long.`,
)}
<p>Drag ${tuning.lane(0, "launch")} and ${tuning.lane(0, "gravity")}. Make something from the Moon, then something
made of lead.</p>
${tuning.withCaption("It jumps on the spot, and we carry it right as time passes. The dots crowd together where it is slow.")}

<p>Nobody told it to linger at the top, or to turn round. Both fall out of the subtraction, which carries on
through zero and out the other side. The curve is a <em>parabola</em>, the path of a thrown ball, and its top is
the <em>apex</em>.</p>`,
};
