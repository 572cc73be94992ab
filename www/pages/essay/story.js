/** The main page: its opening figure, its first words and its chapters. */

import { celeste } from "./chapters/celeste.js";
import { fighters } from "./chapters/fighters.js";
import { fixedArcs } from "./chapters/fixed-arcs.js";
import { gravity } from "./chapters/gravity.js";
import { mario } from "./chapters/mario.js";
import { megaMan } from "./chapters/mega-man.js";
import { naive } from "./chapters/naive.js";
import { order } from "./chapters/order.js";
import { quiz } from "./chapters/quiz.js";
import { smash } from "./chapters/smash.js";
import { sonic } from "./chapters/sonic.js";
import { tour } from "./chapters/tour.js";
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
  celeste,
  quiz,
  tour,
];

export const opening = widget(
  "opening",
  { show: ["move", "playback", "picker"] },
  'class="opening" data-keeps-work="opening"',
);

export const introduction = `
<p class="lede">Your legs decide how high you will jump before you leave the floor. A game has it
harder. It must launch you the moment you press the button, and only later, when you let go, does
it learn how high you meant to go. Every jumper above is a different answer to that problem.</p>

<p>We’ll build a jump from nothing, then take the famous ones apart, following
<a href="games.html#reading">a beginner’s tutorial and Celia Alexis Wagar’s survey of jumps</a>. Games run in <em>frames</em>, still
pictures shown sixty times a second, so a jump is just a rule for where to draw someone next. Every figure here
runs the real rules, and leaves a dot for each frame. Heights are in a game’s own pixels (px), or in
<em>bodies</em> when games are compared.</p>

<p class="how if-playable">The figure with the <mark>gold border</mark> is the one in play. Hold its button to jump<span class="with-keys">, or
hold <kbd>Space</kbd>. <kbd>Esc</kbd> gives Space back to the page</span>. If timing a press is awkward, “Charts” under a figure
has a slider for the hold, and slow motion.</p>`;
