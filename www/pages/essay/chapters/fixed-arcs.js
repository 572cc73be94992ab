import { challenge } from "../challenge.js";
import { game } from "../facts.js";
import { tapAndHold } from "../figure.js";
import { held, note } from "../prose.js";

const simon = game("castlevania");
const steps = simon.model.params
  .filter(({ name }) => name.startsWith("step"))
  .map((step) => step.default);
const hang = simon.full.frames.filter(({ y }) => y === simon.full.apex).length;

const arcs = tapAndHold("fixed-arcs", { lanes: ["donkey-kong", "castlevania"], input: "10:J" });

/** @type {import("../prose.js").Chapter} */
export const fixedArcs = {
  id: "fixed-arcs",
  name: "Jumps that ignore you",
  question: "What if the game doesn’t care how long you hold?",
  body: `
<p>The earliest jumps are promises. Once you press, the arc is settled: you can’t shorten it, and you can’t
steer. Tap, then ${held("hold")}, and try to get off the line.</p>
${arcs.withCaption("Wherever you let go, the dots stay on one arc.")}

<p>${arcs.lane(0)} follows a parabola, rounded to whole pixels. ${arcs.lane(1)} only passes for one: it has no gravity at all.
Somebody typed in a list of steps, and its hero climbs the list, then comes down it backwards.</p>
${note(
  "See the list",
  `It is <span class="list">${steps.join(" ")}</span>. Those zeros hang him at the top for ${hang} frames. Castlevania II
does have gravity. And Metal Slug, often counted as a fixed arc, <a href="games.html#figure-metal-slug">has two heights</a>.`,
)}

<p>A promise suits a game about choosing your moment. Something is rolling toward you, and the only question is
<em>when</em>.</p>
${challenge("barrels", "Jump the barrels. Then try it as Mario, who jumps so high that the ceiling knocks him back down.")}`,
};
