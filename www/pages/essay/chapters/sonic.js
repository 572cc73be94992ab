import { challenge } from "../challenge.js";
import { game, percent } from "../facts.js";
import { tapAndHold } from "../figure.js";
import { letGo, note } from "../prose.js";

const rules = game("sonic");
const [launch, cap] = [rules.param("launch"), rules.param("releaseSpeed")];
const cappable = rules.full.count(/faster than the cap/);
const rising = cappable + rules.full.count(/button ignored/);

const capped = tapAndHold("sonic", {
  lanes: ["sonic"],
  scale: "units",
  input: "6:J",
  charts: ["apex", "speed", "code", "playback"],
});
const three = tapAndHold("three-answers", {
  lanes: ["megaman", "mario", "sonic"],
  layout: "overlay",
  ghosts: [60],
  input: "6:J",
  charts: ["speed", "apex", "playback"],
});

/** @type {import("../prose.js").Chapter} */
export const sonic = {
  id: "sonic",
  name: "Sonic",
  question: "How do you cut a jump short and keep it flowing?",
  body: `
<p>${capped.lane(0)} is a game about momentum, and a hero like that can’t halt in mid-air. So his rule is Mega Man’s with
the edge taken off. He launches at ${launch} pixels a frame. If you ${letGo("let go")} while he’s rising faster than ${cap}, his
speed drops to ${cap}, the <em>cap</em>, and gravity does the rest. Be quick: after ${cappable} frames he is that slow anyway.</p>
${capped.withCaption("Try the quickest taps you can. However early you let go, he finishes with the same rounded top.")}

<p>The price is range: his lightest tap still reaches ${percent(rules.tap.apex / rules.full.apex)} of his full height. Now give one press to
all three. ${three.lane(0)} stops, ${three.lane(1)} turns heavy, and ${three.lane(2)} sails on.</p>
${three.withCaption("One release, three answers. The faint arcs are their full jumps.")}
${note(
  "The brake is gentler than it feels",
  `Gravity soon takes Sonic below the cap anyway. He climbs for ${rising} frames, and for the last ${rising - cappable} of them a
release does nothing.`,
)}
${challenge("gaps", "Keep your speed, and take every gap in your stride. Mario has to jump from the very edge.")}`,
};
