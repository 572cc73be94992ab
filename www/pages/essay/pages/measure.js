import { game, round } from "../facts.js";
import { figure } from "../figure.js";
import { guess, held, note } from "../prose.js";

/** What the article reports, in its metres. Its raw points are not published. */
const REPORTED = {
  height: 4.2,
  gravity: 5.69,
  fall: "9.47",
  doubleFall: "10.9",
  runFall: "8.9",
  run: 14.3,
  air: 6.95,
};
/** The article's metre is a square of the training stage, which is this many of the game's units. */
const SQUARE = 32 / 3;

const [person, rules, falcon] = [game("earth"), game("falcon-rules"), game("ultimate")];
const rule = rules.param;

// The exact apex and landing fall between frames, so each is carried on from the frame before it.
const nearTop = rules.full.frames.findLast(({ vy }) => vy > 0);
const apex = (nearTop?.y ?? 0) + (60 * (nearTop?.vy ?? 0)) ** 2 / (2 * rule("gravity"));
const last = rules.full.frames[rules.full.airFrames - 1];
const landing = (rules.full.airFrames + (last?.y ?? 0) / -(last?.vy ?? 1)) / 60;

const squares = (/** @type {number} */ units, places = 2) => round(units / SQUARE, places);
const perSecond = (/** @type {string} */ name) => squares(60 * falcon.param(name));
const burst = falcon.param("height") * falcon.param("burstShare");

const names = rules.model.params.map(({ name }) => name);
const [RISE, FALL] = [names.slice(0, 6), names.slice(6, 9)];

const three = figure("falcon", {
  lanes: [
    "earth",
    { model: "falcon-rules", sliders: FALL },
    { model: "ultimate", label: "The game" },
  ],
  controls: "jump",
  ghosts: [60],
  charts: ["height", "speed"],
});
const five = figure("falcon-rules", {
  lanes: [{ model: "falcon-rules", sliders: RISE }],
  target: REPORTED.height / rules.model.bodyHeight,
  controls: "jump",
  charts: ["height", "speed"],
});
const running = figure("falcon-running", {
  lanes: [
    { model: "ultimate", label: "Captain Falcon", pace: "run" },
    {
      model: "ultimate",
      label: "If he kept his speed",
      pace: "run",
      params: { airSpeed: falcon.param("runSpeed") },
    },
  ],
  layout: "overlay",
  controls: "jump",
  ghosts: [60],
  charts: ["height"],
});
const double = figure("falcon-double", {
  lanes: [{ model: "ultimate", label: "Captain Falcon" }],
  input: "20:RB 8:RBJ 20:RB 4:RBJ 62:RB",
  controls: "jump",
  show: ["speed"],
  charts: ["height", "move", "playback"],
});
const heavy = figure("earths", {
  lanes: ["earth", "mario", "ultimate"],
  layout: "overlay",
  ghosts: [60],
  controls: "jump",
  show: ["scales"],
  charts: ["gravity"],
});
const filmed = figure("video", {
  lanes: [{ model: "designer", label: "Not measured yet" }, "mario"],
  controls: "jump",
  show: ["video"],
  charts: ["export"],
  chartsLabel: "Get the code",
});
const mystery = figure("mystery", {
  lanes: [{ model: "designer", label: "Not measured yet" }],
  scale: "units",
  controls: "jump",
  show: ["measure"],
  charts: ["export"],
  chartsLabel: "Get the code",
});

const ROWS = [
  ["Running speed", REPORTED.run, perSecond("runSpeed"), "agrees"],
  ["Speed in a running jump", REPORTED.air, perSecond("airSpeed"), "the air-speed limit"],
  [
    "Steady fall: single, double, running",
    `${REPORTED.fall}, ${REPORTED.doubleFall}, ${REPORTED.runFall}`,
    perSecond("terminalSpeed"),
    "one terminal speed, read three times",
  ],
  [
    "Gravity on the curved part",
    REPORTED.gravity,
    squares(3600 * falcon.param("gravity"), 1),
    "unexplained",
  ],
  ["Height", REPORTED.height, squares(falcon.full.apex), "unexplained"],
];

/** @type {import("../prose.js").Page} */
export const measure = {
  id: "measure",
  name: "Measure",
  title: "Measuring a jump",
  blurb: "Work out a game’s rules from a film of it.",
  mascot: "falcon-rules",
  inherits: [
    "measure",
    "figure-falcon",
    "figure-falcon-running",
    "falcon-caption",
    "figure-earths",
    "figure-mystery",
  ],
  introduction: `
<p class="lede">What if you can’t see the code? Then do science. Film the jump, mark the jumper’s position on each
picture, and plot height against time.</p>`,
  chapters: [
    {
      id: "from-video",
      name: "From a video",
      question: "Can you get a jump out of a film?",
      body: `
<p>Try it on our clip. Click the runner in the picture, and it is followed from frame to frame. Drag a line
from its head to its feet, to give the scale. Then press “Play it as a lane”, and jump it beside ${filmed.lane(1)}.</p>
${filmed.withCaption("We drew this clip from one of our models, so you can see how near you get. A video of your own never leaves your browser.")}`,
    },
    {
      id: "five-rules",
      name: "Five rules",
      question: "Is Captain Falcon’s jump a parabola?",
      body: `
<p>${three.lane(0)} makes one clean parabola, ${person.full.height} metres high under a gravity of
${person.param("gravity")}. The physicist Rhett Allain tried this on Captain Falcon in <i>Super Smash Bros.
Ultimate</i>, calling a square of the training stage a metre, and found no such thing. So he fitted the
jump in parts, and wrote ${three.lane(1, "five rules")}.</p>

<ol><li>Shoot up at ${rule("firstSpeed")} metres a second, until ${rule("firstHeight")} m high.
<li>Slow to ${rule("secondSpeed")} metres a second, until ${rule("secondHeight")} m.
<li>Slow to ${rule("launch")}, and let a gravity of ${rule("gravity")} finish the rise.
<li>From the apex, drift down at ${rule("driftSpeed")} metres a second, to a height of ${rule("driftHeight")} m.
<li>Fall the rest of the way at ${rule("fallSpeed")}.</ol>

<p>Here they are beside
${three.lane(2, "the game’s own published numbers")}, with sliders for the fall.</p>
${three.withCaption(`Solved exactly, the five rules peak at ${round(apex, 3)} m and land after ${round(landing, 3)} seconds. The game takes ${falcon.full.airFrames} frames, or ${round(falcon.full.airFrames / 60)} seconds.`)}

<p>The rules overshoot the ${REPORTED.height} m that he measured. Can you edit
${five.lane(0, "the rise")} to hit it? Start with the launch.</p>
${five.withCaption("The target is the height in his film.")}
${note(
  "The odd start is real",
  `A full hop opens with a burst that covers ${squares(burst)} squares in
${falcon.param("burstFrames")} frames, which is as long as rules 1 and 2 last, though they go further, and we can’t say why. (How the burst is shared among those frames isn’t
published, so we split it evenly.) The slow sinking of
rule 4 isn’t there: it stands in for ordinary gravity gathering speed.`,
)}`,
    },
    {
      id: "puzzles",
      name: "Two puzzles",
      question: "Why does he slow down in the air?",
      body: `
<p>Allain noticed that ${running.lane(0, "Falcon")} slows down when he jumps from a run, and left that as a puzzle.
The game has a speed limit for the air, and it is about half his run. ${held("Hold")} to race him against
${running.lane(1, "a copy with the limit lifted")}.</p>
${running.withCaption("The same run, the same height and the same time in the air.")}

<p>The double jump was left to the reader too. Its speed chart has two peaks, and only the first is a burst.</p>
${double.withCaption("A running jump, then an air jump.")}`,
    },
    {
      id: "verdict",
      name: "Checking the film",
      question: "How close did the film get?",
      body: `
<p>The speeds come out well, and most of the differences have a reason.</p>
<div class="table" role="region" aria-labelledby="falcon-caption" tabindex="0"><table class="plain">
<caption id="falcon-caption">The article’s measurements against figures worked out from the game’s published attributes, in squares and seconds. A square is about ${round(SQUARE, 2)} of the game’s units.</caption>
<thead><tr>${["Quantity", "Measured", "The game", "Verdict"].map((name) => `<th scope="col">${name}</th>`).join("")}</tr></thead>
<tbody>${ROWS.map(([name, ...cells]) => `<tr><th scope="row">${name}</th>${cells.map((cell) => `<td>${cell}</td>`).join("")}</tr>`).join("")}</tbody>
</table></div>

<p>Two more things we can’t account for: the ${REPORTED.height} and the ${REPORTED.gravity}. Tracking a point on his body as he
springs out of a crouch might add height, but that is a guess, and we don’t have the raw points to test it.</p>`,
    },
    {
      id: "scale",
      name: "Gravity in Earths",
      question: "How heavy is Mario’s world?",
      body: `
<p>Calling a square a metre was an assumption, and you always need one. A film tells you only how distance,
time and gravity are tied together. Assume two, and you get the third.</p>
${guess("If Mario is as tall as you, is his gravity weaker than yours or stronger?", "Stronger, even on the floaty way up. For it to be Earth’s, he would have to be smaller than you, or his game would have to be running fast.")}
${heavy.withCaption("Each answer uses the gravity that a held jump first rises against.")}`,
    },
    {
      id: "mystery",
      name: "A mystery jump",
      question: "Can you name the game from its film?",
      body: `
<p>Your turn. Below is a “film” of a mystery jump. Is its flight a parabola? If not, the leftovers, called
<em>residuals</em>, show it by their size or their shape. Drag the handles to fit the rise alone, then the fall. Then
press “Play it as a lane”, which fits the whole jump and says which games it resembles.</p>
${mystery.withCaption("The mystery is simulated, not the article’s data. You can also drop in a track of your own, from Tracker or a spreadsheet. It never leaves your browser.")}`,
    },
  ],
};
