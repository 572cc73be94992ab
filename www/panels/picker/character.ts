/** A menu of characters, for the first game that has a cast. */

import type { Control, Host } from "../../element/controls/control";
import { tune } from "../../element/controls/param";
import type { Lane } from "../../element/types";
import { h, menu } from "../../lib/dom";

export function characterMenu(host: Host): Control {
  const game = host.wasm.models().find((model) => model.character);
  const { name = "", choices = [] } = game?.params.find((p) => p.name === game.character) ?? {};
  const laneOfGame = (lanes: Lane[]) => lanes.find((lane) => lane.model === game?.id);
  const character = menu(choices, () =>
    host.edit(({ lanes }) => tune(laneOfGame(lanes), { [name]: character.value })),
  );
  return {
    element: h("label", {}, `${game?.title} character`, character),
    showScene({ scene }) {
      const lane = laneOfGame(scene.lanes);
      character.disabled = !lane;
      character.value = String(lane?.params?.[name] ?? choices[0]);
    },
  };
}
