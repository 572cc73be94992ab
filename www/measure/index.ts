/** hold-to-jump-measure.js: the `measure` and `scales` panels. */

import { initSync } from "#bindings/jump-measure-wasm.js";
import { mountEditor } from "../editor/mount";
import type { Control, Host } from "../element/controls/control";
import { lazyModule } from "../element/lazy-module";
import { scales } from "./scales";
import { measure } from "./tool";

const EDITORS = { measure, scales };

const load = lazyModule(new URL("./hold-to-jump-measure.wasm", import.meta.url), initSync);

export async function mount(panel: string, host: Host, element: HTMLElement): Promise<Control> {
  await load();
  return mountEditor(panel, host, element, EDITORS[panel as keyof typeof EDITORS]);
}
