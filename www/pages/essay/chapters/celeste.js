import { challenge } from "../challenge.js";
import { simulate } from "../engine.js";
import { game } from "../facts.js";
import { figure, tapAndHold } from "../figure.js";
import { held } from "../prose.js";

const rules = game("celeste");
const MISS = 3;

/**
 * A runner who never jumps leaves the ground on one frame, and if it is a ledge, lands on another.
 * @param {string} course
 */
function stumble(course) {
  const { frames } = simulate({ model: "celeste", course, gap: 3, input: "200:R" });
  const leaves = frames.findIndex(({ grounded }) => !grounded);
  return { leaves, lands: frames.findIndex(({ grounded }, index) => grounded && index > leaves) };
}

/** @param {string} id @param {string} course @param {number} press */
const trial = (id, course, press) =>
  figure(id, {
    lanes: [
      "celeste",
      { model: "celeste", label: "Strict", params: { coyoteTime: 0, bufferTime: 0 } },
    ],
    controls: "jump",
    scale: "units",
    course,
    gap: 3,
    input: `${press}:R 20:RJ 10:R`,
    show: ["move"],
    charts: ["forgiveness", "computer", "playback"],
  });

const boost = tapAndHold("celeste", { lanes: ["celeste"], scale: "units", input: "40:J" });
const late = trial("coyote", "gap", stumble("gap").leaves + MISS);
const early = trial("buffer", "ledge", stumble("ledge").lands + 1 - MISS);

/** @type {import("../prose.js").Chapter} */
export const celeste = {
  id: "celeste",
  formerly: ["forgiveness"],
  name: "Celeste",
  question: "What about “I pressed it, I swear”?",
  body: `
<p>${boost.lane(0)} is a hard game that is secretly on your side. She rises at a steady speed while you ${held("hold")}, for up to
${rules.full.count(/boost starts|boosting/)} frames. Keep holding, and gravity is halved around the apex: a moment to think.</p>
${boost.withCaption("A straight climb, and a flattened top.")}

<p>Her best kindnesses are invisible. Say that you press ${MISS} frames after your feet have left the edge. A
${late.lane(1, "strict")} game is right to drop you, but being right is no fun. ${late.lane(0)} lets you jump off thin air, like a
cartoon coyote who hasn’t looked down. It’s called <em>coyote time</em>.</p>
${late.withCaption("One late press goes to both. Run right, and try it as near the edge as you dare.")}

<p>The mirror image is pressing just <em>before</em> you land. The ${early.lane(1, "strict")} game throws that press away. A
<em>jump buffer</em> remembers it, and jumps the moment it can.</p>
${early.withCaption(`This press comes ${MISS} frames too early.`)}

<p>Players rarely notice either. They just think that they’re good at it.</p>
${challenge("ledge", "Cross by two tiny ledges. Then take her kindnesses away.")}`,
};
