import { challenge } from "../challenge.js";
import { game } from "../facts.js";
import { tapAndHold } from "../figure.js";
import { letGo, note } from "../prose.js";

const [third, first] = [game("megaman"), game("megaman-1")];

const cut = tapAndHold("mega-man", { lanes: ["megaman"], scale: "units", input: "8:J" });

/** @type {import("../prose.js").Chapter} */
export const megaMan = {
  id: "mega-man",
  formerly: ["figure-target"],
  name: "Mega Man",
  question: "What if letting go simply stopped you?",
  body: `
<p>Here is the bluntest way to let a player choose a height. Launch at full strength every time, and when the
button comes up, throw away whatever upward speed is left. The faint arcs are ${cut.lane(0)}’s quickest tap and his
longest hold. Jump, and ${letGo("let go")} halfway up.</p>
${cut.withCaption("The arc has a corner in it, just where you let go.")}

<p>He can stop at ${third.heights} different heights, from ${third.tap.height} pixels to ${third.full.height}. It looks nothing like a
thrown ball, and it’s just right for him. His shots fly dead level, so jumping is how he <em>aims</em>.</p>
${note(
  "Doesn’t a release near the top do nothing?",
  `So Wagar says, but that runs two games together. This is Mega Man 3, whose dead stop works on every rising frame. In
Mega Man 1 and 2 a release only slows him, to ${first.param("releaseSpeed")} pixel a frame, and is ignored once he’s slower than
${first.param("releaseThreshold")}.`,
)}
${challenge("targets", "Hold Fire, and jump level with each target until it breaks. Then give the gun to Sonic.")}`,
};
