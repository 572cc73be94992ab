/** The sliders and menus that a scene offers for its lanes' parameters. */

import { formatNumber, h, inked, menu, setText } from "../../lib/dom";
import type { ParamFacts } from "../wasm";
import type { Control, Host } from "./control";
import { paramSlider, spaced, tune } from "./param";

export function sliders(host: Host): Control {
  const element = h("div", { class: "sliders", part: "sliders" });
  const problem = h("p", { class: "problem", role: "alert" });
  let builtFor = "";
  let rows: ReturnType<typeof row>[] = [];

  function row(lane: number, param: ParamFacts) {
    const set = (value: number | string) =>
      setText(
        problem,
        host.edit((scene) => tune(scene.lanes[lane], { [param.name]: value }))?.words ?? "",
      );
    const input: HTMLInputElement | HTMLSelectElement = param.choices
      ? menu(param.choices, () => set(input.value))
      : paramSlider(param, set);
    const [name, value] = [h("b"), h("span", { class: "value", "aria-hidden": "true" })];
    const label = h("label", { title: param.help }, name, input, value);
    return { input, name, value, label };
  }

  return {
    element,
    showScene({ scene, lanes }) {
      const offered = lanes.flatMap((lane, index) =>
        lane.model.params
          .filter(({ name }) => scene.lanes[index]?.sliders?.includes(name))
          .map((param) => ({ lane, index, param })),
      );
      // Rebuilding a slider would drop it from under the pointer.
      const shape = offered
        .map(({ lane, index, param }) => index + lane.model.id + param.name)
        .join();
      if (shape !== builtFor) {
        builtFor = shape;
        rows = offered.map(({ index, param }) => row(index, param));
        element.replaceChildren(...rows.map(({ label }) => label), problem);
      }
      offered.forEach(({ lane, index, param }, place) => {
        const { input, name, value, label } = rows[place] as ReturnType<typeof row>;
        const current = scene.lanes[index]?.params?.[param.name] ?? param.default;
        const alone = offered.every((other) => other.index === index);
        const words = param.choices ? "" : `${formatNumber(Number(current))} ${param.unit}`;
        setText(name, alone ? spaced(param.name) : `${lane.title}: ${spaced(param.name)}`);
        setText(value, words.replace(/^1 (frame|tile)s$/, "1 $1"));
        input.value = String(current);
        if (words) input.ariaValueText = words;
        inked(label, lane.ink);
      });
    },
  };
}
