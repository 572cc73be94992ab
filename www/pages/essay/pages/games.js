import { models } from "../engine.js";
import { ages } from "../games/ages.js";
import { cards } from "../games/cards.js";
import { metalSlug } from "../games/metal-slug.js";
import { ALLAIN, PITTMAN, sourcesOf, TYNER, UNITY, WAGAR } from "../games/sources.js";
import { table } from "../games/table.js";
import { escaped } from "../prose.js";

const real = models().filter(({ evidence }) => evidence !== "tutorial");

/** @type {import("../prose.js").Page} */
export const games = {
  id: "games",
  name: "Games",
  title: "The games",
  blurb: `All ${models().length} jumps side by side, and Mario through the ages.`,
  mascot: "hollow-knight",
  inherits: ["summary", "table-caption", "reading", "sources", "figure-metal-slug"],
  introduction: `
<p class="lede">A game can ignore your release, stop you dead, make you heavy, cap your speed, end a boost, or
insist on hearing it before you leave. None is best. Here are ${real.length} real jumps and
${models().length - real.length} teaching ones, each with <a href="#cards">a card</a> and a row of <a href="#summary">the table</a>.</p>`,
  chapters: [
    ages,
    metalSlug,
    {
      id: "cards",
      name: "Every jumper",
      question: "Who jumps how?",
      body: `
<p>Each picture is height against time, all to one scale, with a line for every body height. The solid arc is a
hold, and the dashed one a tap. Where there is only one, the game doesn’t care.</p>${cards}`,
    },
    {
      id: "summary",
      name: "The table",
      question: "So what does letting go do?",
      body: `
<p>Each rule answers the question that its game keeps asking: <em>when?</em> for Castlevania, <em>how high?</em> for
Mega Man, <em>where will you land?</em> for Mario. Next time a jump feels right, tap it once and hold it once,
and you’ll know why.</p>
${table}

<h3 id="evidence">How true is each?</h3>
<dl class="key">
<dt>Traced</dt><dd>Matches runs of the game’s rebuilt code, or for Smash its replays, frame for frame.</dd>
<dt>Sourced</dt><dd>Follows its code or published figures, with no trace to check against.</dd>
<dt>Illustrative</dt><dd>Has the right mechanism, and some numbers of ours.</dd>
<dt>Tutorial</dt><dd>A teaching example, not a game.</dd>
</dl>
<p>Each <a href="#cards">card</a> gives its model’s limits. Everything here runs at exactly 60 frames a second, where the
consoles ran between 59.19 and 60.61. A game with a slower clock of its own ticks on fewer of those frames, and
so takes its true time.</p>`,
    },
    {
      id: "reading",
      name: "Further reading",
      question: "Where did these ideas come from?",
      body: `
<ul>
<li>${TYNER}, whose three demonstrations <a href="./#naive">open the essay</a>.</li>
<li>${WAGAR}, at CritPoints. Our <a href="./#fixed-arcs">tour of the games</a> follows hers.</li>
<li>${PITTMAN} (GDC 2016), and the article on it, <cite>Designing Platformer Player Controls</cite>. They are
behind <a href="design.html">the designer</a>.</li>
<li>${UNITY}, which is behind <a href="curves.html">the curve editor</a>.</li>
<li>${ALLAIN}, at Wired, which we <a href="measure.html">check against the game</a>.</li>
<li>Steve Swink’s book <cite>Game Feel</cite>.</li>
</ul>`,
    },
    {
      id: "sources",
      name: "Sources",
      question: "Who took the games apart?",
      body: `
<p>The rules are known thanks to the people who took these games apart and published what they found. The
project’s <code>docs/models.md</code> has the full list.</p>
<dl class="key sources">${real.map(({ id, title }) => `<dt>${escaped(title)}</dt><dd>${sourcesOf(id)}</dd>`).join("")}</dl>`,
    },
  ],
};
