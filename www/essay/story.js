/** The main page: its opening figure, its first words and its chapters. */

import { fighters } from "./chapters/fighters.js";
import { fixedArcs } from "./chapters/fixed-arcs.js";
import { forgiveness } from "./chapters/forgiveness.js";
import { gravity } from "./chapters/gravity.js";
import { mario } from "./chapters/mario.js";
import { megaMan } from "./chapters/mega-man.js";
import { naive } from "./chapters/naive.js";
import { order } from "./chapters/order.js";
import { quiz } from "./chapters/quiz.js";
import { smash } from "./chapters/smash.js";
import { sonic } from "./chapters/sonic.js";
import { widget } from "./figure.js";

export const chapters = [
  naive,
  gravity,
  order,
  fixedArcs,
  megaMan,
  mario,
  sonic,
  smash,
  fighters,
  quiz,
  forgiveness,
];

export const opening = widget(
  "opening",
  { show: ["height", "apex", "move", "playback", "picker"] },
  'class="opening"',
);

export const introduction = `
<p class="lede">Your legs decide how high you will jump before you leave the floor. A game has it
harder. It must launch you the moment you press the button, and only later, when you let go, does
it learn how high you meant to go. Every jumper above is a different answer to that problem.</p>

<p>We’ll build a jump from nothing, then take the famous ones apart. Games run in <em>frames</em>,
still pictures shown sixty times a second, so a jump is just a rule for where to draw someone next.
Every figure here runs such rules live, and leaves a dot for each frame. Games measure in their own
pixels (px) or units, so to compare them we draw everyone one <em>body</em> tall. The dashed line marked
“full” is as high as holding can take you.</p>

<p>Our route follows two articles, listed at the end: a beginner’s tutorial, and Celia Alexis Wagar’s
tour of jumps you can cut short. Other people have taken the games apart, and
where their findings add to her account or differ from it, we say so.</p>

<p class="how if-playable">The figure with the <mark>gold border</mark> has your keys: hold <kbd>Space</kbd> to jump, or
hold its button. <kbd>Esc</kbd> gives Space back to the page until you click a figure. If timing
a press is awkward, choose a hold with the slider and press Play.</p>`;
