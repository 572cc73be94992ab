import { creature } from "../creature.js";
import { game } from "../facts.js";
import { figure } from "../figure.js";

const HEROES = ["mario", "megaman", "sonic", "castlevania", "donkey-kong", "melee", "celeste"];

const level = figure("tour", { lanes: [HEROES[0] ?? ""], level: "tour", controls: "jump" });

const buttons = HEROES.map((model, index) => {
  const { title, ink } = game(model);
  return `<button data-hero="${model}" aria-pressed="${index === 0}" style="--ink:var(--${ink})">
    ${creature(model, "")}<span>${title}</span></button>`;
});
const heroes = `<div class="heroes if-playable" role="group" aria-label="Hero">${buttons.join("")}</div>`;

/** @type {import("../prose.js").Chapter} */
export const tour = {
  id: "tour",
  name: "Your turn",
  question: "So which jump is best?",
  body: `
<p>None of them. A game can ignore your release, stop you dead, make you heavy, cap your speed, or insist on hearing it before
you leave. Each answers the question that its game keeps asking: <em>when?</em> for Castlevania, <em>how high?</em> for Mega Man,
<em>where will you land?</em> for Mario.</p>

<p>Here is one small level. Reach the flag, then swap heroes, even in mid-air, and feel it become a different place.</p>
${level.withCaption('<a href="playground.html">The playground</a> has more levels, and every hero.', heroes)}

<p>Next time a jump feels right, tap it once and hold it once. You’ll know why.</p>`,
};
