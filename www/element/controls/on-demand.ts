/** A panel whose code is fetched only by the scenes that show it. */

import { h, messageOf } from "../dom";
import type { CheckedScene } from "../wasm";
import type { Control, Host } from "./control";

interface Bundle {
  mount(panel: string, host: Host, element: HTMLElement): Promise<Control>;
}

export const onDemand =
  (load: () => Promise<Bundle>) =>
  (host: Host, panel: string): Control => {
    const element = h("div", { class: "workshop", part: panel, "aria-busy": "true" });
    let latest: CheckedScene;
    let control: Control | undefined;
    const start = async () => {
      const bundle = await load().catch(() => {
        throw new Error(
          "This panel's script could not be loaded. It belongs beside hold-to-jump.js.",
        );
      });
      control = await bundle.mount(panel, host, element);
      control.showScene?.(latest);
    };
    start()
      .catch((error) =>
        element.append(h("p", { class: "problem", role: "alert" }, messageOf(error))),
      )
      .finally(() => element.removeAttribute("aria-busy"));
    return {
      element,
      showScene(checked) {
        latest = checked;
        control?.showScene?.(checked);
      },
    };
  };
