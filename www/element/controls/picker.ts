/** Check boxes that add and remove games, and a menu of characters for the first game that has a cast. */

import { h, menu } from "../dom";
import type { Lane } from "../types";
import type { Control, Host } from "./control";
import { tune } from "./param";
import { sheet } from "./sheet";

export function picker(host: Host): Control {
  const models = host.wasm.models();
  const boxes = models.map((model) => {
    const change = () =>
      host.edit((scene) => {
        if (box.checked) scene.lanes.push({ model: model.id });
        else scene.lanes = scene.lanes.filter((lane) => lane.model !== model.id);
      });
    const box = h("input", { type: "checkbox", value: model.id, change });
    return { box, label: h("label", { title: model.game }, box, model.title) };
  });

  const game = models.find((model) => model.character);
  const { name = "", choices = [] } = game?.params.find((p) => p.name === game.character) ?? {};
  const laneOfGame = (lanes: Lane[]) => lanes.find((lane) => lane.model === game?.id);
  const choose = () =>
    host.edit(({ lanes }) => tune(laneOfGame(lanes), { [name]: character.value }));
  const character = menu(choices, choose);

  const list = h("div", { class: "games" }, ...boxes.map(({ label }) => label));
  return {
    element: sheet(
      "Games",
      h("div", {}, list, h("label", {}, `${game?.title} character`, character)),
    ),
    showScene({ scene: { lanes }, hasRoomForALane }) {
      for (const { box } of boxes) {
        const count = lanes.filter((lane) => lane.model === box.value).length;
        box.checked = count > 0;
        // There must be a lane, and room for one more.
        box.disabled = box.checked ? count === lanes.length : !hasRoomForALane;
      }
      const lane = laneOfGame(lanes);
      character.disabled = !lane;
      character.value = String(lane?.params?.[name] ?? choices[0]);
    },
  };
}
