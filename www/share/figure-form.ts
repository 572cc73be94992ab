/** The Embed dialog's choices of what is in the figure. They change a copy, and not the workbench's scene. */

import { h, inked, setText } from "../element/dom";
import { findRoute } from "../element/functions";
import { inPlainWords } from "../element/refusal";
import type { SceneStore } from "../element/store";
import type { Scene } from "../element/types";
import { checkbox, field, select } from "../shared/fields";
import { gameMenu } from "../shared/game-menu";

const CONTROLS = [
  ["none", "none, like a GIF"],
  ["jump", "one button"],
  ["full", "all"],
];
/** What a loop plays if no jump is on screen: a tap, and then a hold. */
const TAP_THEN_HOLD = "3:J 75:- 45:J";

export function figureForm(store: SceneStore): HTMLElement {
  const problem = h("p", { class: "refused", "aria-live": "assertive" });
  const edit = (change: (scene: Scene) => void) => {
    try {
      setText(problem, "");
      store.edit(change);
    } catch (error) {
      setText(problem, inPlainWords(error, store.checked));
    }
  };
  const chosen = h("span", { class: "chosen" });
  const add = gameMenu((model) => edit(({ lanes }) => lanes.push({ model })));
  add.prepend(h("option", { value: "" }, "Add a game…"));
  add.ariaLabel = "Add a game";

  // The panels go with the full controls, and come back with them.
  let panels: string[] = [];
  const controls = select(CONTROLS, (wanted) =>
    edit((scene) => {
      if (!scene.controls) [panels, scene.show] = [scene.show, []];
      if (wanted === "full") scene.show = [...scene.show, ...panels];
      scene.controls = wanted;
    }),
  );
  const loop = checkbox(async (wanted) => {
    const { level, lanes, input } = store.scene;
    const [hero] = lanes;
    const search = wanted && level && hero && !input && !hero.input;
    const request = search && { model: hero.model, params: hero.params, level };
    const route = request ? await findRoute(request).catch(() => null) : null;
    edit((scene) => {
      scene.loop = wanted;
      if (wanted && !hero?.input) scene.input ??= route?.input ?? TAP_THEN_HOLD;
    });
  });
  const loopField = h("label", { class: "field" }, loop, "Loop until played");

  store.watch(({ scene, lanes }) => {
    const buttons = lanes.map(({ title, ink }, index) => {
      const click = () => {
        edit((changed) => changed.lanes.splice(index, 1));
        add.focus();
      };
      const options = { click, "aria-label": `Remove ${title}`, disabled: lanes.length === 1 };
      return inked(h("button", options, `${title} ×`), ink);
    });
    chosen.replaceChildren(...buttons);
    [add.value, controls.value, loop.checked] = ["", scene.controls ?? "full", scene.loop ?? false];
    loopField.hidden = Boolean(scene.activity);
  });
  return h(
    "div",
    {},
    h("div", { class: "buttons", role: "group", "aria-label": "Games" }, chosen, add),
    h("div", { class: "buttons" }, field("Controls", controls), loopField),
    problem,
  );
}
