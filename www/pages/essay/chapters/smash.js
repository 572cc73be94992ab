import { challenge } from "../challenge.js";
import { game } from "../facts.js";
import { tapAndHold } from "../figure.js";
import { cue, letGo, note } from "../prose.js";

const CAST = ["Fox", "Marth", "Jigglypuff"];
const fighter = (/** @type {string} */ character) => game("melee", { character });
const [plumber, fox, puff] = [fighter("mario"), fighter("fox"), fighter("jigglypuff")];

const DOUBLE = "8:J 20:- 4:J";
const SHOW_OFF = `${DOUBLE} 22:- 4:D`;
const saved = plumber.play(DOUBLE).airFrames - plumber.play(SHOW_OFF).airFrames;

const squat = tapAndHold("smash-squat", {
  lanes: ["melee"],
  scale: "units",
  input: "3:J",
  charts: ["timeline", "code", "playback"],
});
const air = tapAndHold("smash-air", {
  lanes: ["melee"],
  ghosts: [60],
  scale: "units",
  input: SHOW_OFF,
  show: ["move"],
});
const cast = tapAndHold("smash-cast", {
  lanes: CAST.map((label) => ({ model: "melee", label, params: { character: label } })),
  layout: "overlay",
  ghosts: [60],
  input: "60:J",
  scale: "units",
  charts: ["apex", "timeline", "playback"],
});

/** @type {import("../prose.js").Chapter} */
export const smash = {
  id: "smash",
  name: "Smash",
  question: "What if you had to decide before leaving the ground?",
  body: `
<p>The last three rules keep your thumb on the button while you rise. In ${squat.lane(0, "Super Smash Bros. Melee")} that thumb
has attacks to get to. So the game does what legs do: it crouches first. ${letGo("Let go")} during this <em>jump squat</em>, and you
get a <em>short hop</em>. Hold through it, and you get a <em>full hop</em>. You have ${plumber.fullFrom - 1} frames, a twentieth of a second, so
flick the button as if it were hot.</p>
${squat.withCaption("Two arcs, and nothing between them. The choice is made on the floor. Smash measures in units of its own.")}

<p>Once you’re airborne the button is free, and the game finds it another job. Press it again for an <em>air jump</em>.
Then, as you start to drop, tap Down to <em>fast fall</em>.</p>
${air.withCaption(`In ${cue("our jump", SHOW_OFF)}, the dive lands ${saved} frames sooner than drifting down would. Now do your own.`)}

<p>With so few heights, the numbers become personality. ${cast.lane(0)} is up and down in ${fox.full.airFrames} frames.
${cast.lane(2)} gets nowhere near as high, and takes ${puff.full.airFrames}.</p>
${cast.withCaption("One rule, three fighters’ numbers.")}
${note(
  "The small print",
  `The window is a frame shorter than the squat, as the game has to see the button up while the squat goes on. Fox squats for
${fox.param("squat")} frames, and gives you ${fox.fullFrom - 1}. Our landings are approximate: in replays, Fox and Marth take two frames more.`,
)}
${challenge("hurdles", "Short-hop under the spikes, then full-hop the wall. You are Bowser, whose long squat gives you time to let go.")}`,
};
