import { figure } from "../figure.js";

const blind = figure("quiz", {
  lanes: ["castlevania", "megaman", "mario", "sonic", "melee", "celeste"],
  controls: "jump",
  activity: "quiz",
  charts: ["playback"],
});

/** @type {import("../prose.js").Chapter} */
export const quiz = {
  id: "quiz",
  name: "Which game is this?",
  question: "Can you name a jump by feel?",
  body: `
<p>Take away the artwork and the music, and a jump is still a signature. Each of these grey jumpers is one of six games that you
have met. Give it a tap, a hold and something between, then name it.</p>
${blind.withCaption("Does the hold matter? Is there a corner? Does it crouch first? <span class='if-still'>The answers, in order: Castlevania, Mega Man, Mario, Sonic, Smash and Celeste.</span>")}`,
};
