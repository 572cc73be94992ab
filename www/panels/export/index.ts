/** The `export` panel. */

import { initSync } from "#bindings/jump-export-wasm.js";
import wasm from "#bindings/jump-export-wasm_bg.wasm";
import type { Control, Host } from "../../element/controls/control";
import { lazyModule } from "../../lib/lazy-module";
import { mountEditor } from "../editor/mount";
import { exporter } from "./exporter";

const load = lazyModule(wasm, initSync);

export async function mount(panel: string, host: Host, element: HTMLElement): Promise<Control> {
  await load();
  return mountEditor(panel, host, element, exporter);
}
