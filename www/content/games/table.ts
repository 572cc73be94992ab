/** Every model's tap and hold, in one table. */

import { models } from "../kit/engine";
import { game, type Jump } from "../kit/facts";
import { escaped } from "../kit/html";

const HEADINGS = [
  "Game",
  "Letting go",
  "Tap height",
  "Full height",
  "Tap air time",
  "Full air time",
  "Wait for lift-off",
  "Evidence",
];

const rows = models().map(({ id, title, unit, bodyHeight, evidence }) => {
  const { release, tap, full } = game(id);
  const height = (jump: Jump) =>
    `<td>${(jump.apex / bodyHeight).toFixed(2)} <small>${jump.height} ${unit}</small></td>`;
  return `<tr data-model="${id}"><th scope="row"><a href="#game-${id}">${escaped(title)}</a></th><td>${release}</td>${height(tap)}${height(full)}
    <td>${tap.airFrames}</td><td>${full.airFrames}</td><td>${full.liftOffFrame - 1}</td><td>${evidence}</td></tr>`;
});

export const table = `<div class="table" role="region" aria-labelledby="table-caption" tabindex="0"><table>
<caption id="table-caption">Every model, jumping on the spot. Heights are in bodies, then in the game’s own unit. Times
are in frames. A tap is the shortest press that the model sees, and the wait is the frames before the feet first rise.</caption>
<thead><tr>${HEADINGS.map((heading) => `<th scope="col">${heading}</th>`).join("")}</tr></thead>
<tbody>${rows.join("")}</tbody>
</table></div>`;
