import { game, percent, round } from "../facts.js";
import { figure } from "../figure.js";
import { note } from "../prose.js";

const first = game("gravity");
const second = game("gravity", { order: "move-first" });
const average = game("gravity", { order: "average" });
const textbook = first.param("launch") ** 2 / (2 * first.param("gravity"));

const orders = figure("order", {
  lanes: [
    { model: "gravity", label: "Gravity first" },
    { model: "gravity", label: "Move first", params: { order: "move-first" } },
  ],
  controls: "jump",
  layout: "overlay",
  ghosts: [1],
  scale: "units",
  show: ["code"],
  charts: ["numbers", "playback"],
});

/** @type {import("../prose.js").Chapter} */
export const order = {
  id: "order",
  name: "Order matters",
  question: "Can the same two numbers make two different jumps?",
  body: `
<p>Each frame has two chores: slow down, and move. It hardly seems to matter which comes first. These two
jumpers have the same launch and the same gravity, and only two lines have changed places. (Read <code>-=</code>
as “goes down by”, and <code>+=</code> as “goes up by”.)</p>
${orders.withCaption("Swap two lines of code, and it is a different jump.")}

<p>With ${orders.lane(0, "gravity first")}, some speed is gone before it is ever used, and the jump tops out at
${first.tap.height} pixels. If you ${orders.lane(1, "move first")}, it reaches ${second.tap.height}, which is
${percent(second.tap.apex / first.tap.apex - 1)} higher. So you can’t copy a game’s jump by copying its numbers. You need its
order of work too, and every jumper from here on keeps its own game’s.</p>
${note(
  "Which one is right?",
  `Both. A physics textbook, where time has no frames, says ${round(textbook, 2)} pixels. Moving by the average of the old
and new speeds follows its curve, to ${average.tap.height}. Mario, Mega Man and Sonic move first; Celeste applies gravity first.`,
)}`,
};
