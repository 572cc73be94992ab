/** hold-to-jump-design.js: the `design` and `curves` panels. */

import { initSync } from "#bindings/jump-design-wasm.js";
import { mountEditor } from "../editor/mount";
import type { Control, Host } from "../element/controls/control";
import { lazyModule } from "../element/lazy-module";
import { curveEditor } from "./curve-editor";
import { designer } from "./designer";

const load = lazyModule(new URL("./hold-to-jump-design.wasm", import.meta.url), initSync);

export async function mount(panel: string, host: Host, element: HTMLElement): Promise<Control> {
  await load();
  return mountEditor(panel, host, element, panel === "curves" ? curveEditor : designer);
}
