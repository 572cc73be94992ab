import { game } from "../facts.js";
import { figure, tapAndHold } from "../figure.js";
import { cue, letGo, note } from "../prose.js";

const [kof, thirteen, ryu] = [game("kof"), game("kof-13"), game("street-fighter")];

const windows = tapAndHold("kof", {
  lanes: [{ model: "kof", label: "KOF ’98", sliders: ["lateRelease"] }],
  scale: "units",
  input: "9:J",
  charts: ["timeline", "code", "playback"],
});
const duel = figure("duel", {
  lanes: [
    { model: "kof", label: "You" },
    { model: "kof", label: "Rival" },
  ],
  controls: "jump",
  layout: "overlay",
  activity: "duel",
  rival: "punch",
  charts: ["playback"],
});

/** @type {import("../prose.js").Chapter} */
export const fighters = {
  id: "king-of-fighters",
  name: "King of Fighters",
  question: "Can a game let you change your mind after take-off?",
  body: `
<p>${windows.lane(0, "The King of Fighters")} also decides with a crouch, its <em>pre-jump</em>. But here you jump by pushing a stick up, and a stick is
slow to come back. Wagar describes how the older games forgive this: ${letGo("let go")} <em>after</em> you have left the ground, and
you still get the hop. ${cue("This release", "9:J")} comes too late. The ${windows.lane(0, "late release")} slider is how many frames the game
forgives: raise it until the jump becomes a hop.</p>
${windows.withCaption("The two arcs start so alike that the game can slip you from one to the other.")}
${note(
  "Is that story true?",
  `We found no other support for it. The only study of ’98 that we found has the choice made on the ground, with holds of up to
${kof.fullFrom - 1} frames giving a hop. So anything above ${kof.param("lateRelease")} on the slider is the story, and not the measurements. Wagar finds XIII
stickier for having no such grace, though its crouch is just ${thirteen.param("preJump")} frames.`,
)}

<p>Why go to such trouble over a small jump? Street Fighter’s leap lasts about ${ryu.full.airFrames} frames, plenty of time to be seen
coming. A hop takes ${kof.tap.airFrames}. That is quick enough to use up close, where it makes a game of rock, paper, scissors.</p>

<p class="challenge"><b>Challenge, if you like.</b> Find the answer to ${duel.lane(1, "the rival")}’s punch, then change the rival’s move.</p>
${duel.withCaption("Our illustration. A round ends when a gold attack touches the other fighter’s dashed outline.")}

<p>The hop sails over the kick, the punch meets the hop, and the kick slips under the punch. No table says so. It is all in
where the arc puts a body, and when.</p>`,
};
