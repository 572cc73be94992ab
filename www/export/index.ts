/** hold-to-jump-export.js: the `export` panel. */

import { initSync } from "#bindings/jump-export-wasm.js";
import { mountEditor } from "../editor/mount";
import type { Control, Host } from "../element/controls/control";
import { lazyModule } from "../element/lazy-module";
import { exporter } from "./exporter";

const load = lazyModule(new URL("./hold-to-jump-export.wasm", import.meta.url), initSync);

export async function mount(panel: string, host: Host, element: HTMLElement): Promise<Control> {
  await load();
  return mountEditor(panel, host, element, exporter);
}
