/** hold-to-jump-measure.js: the `measure` and `scales` panels. */

import { mountEditor } from "../editor/mount";
import type { Control, Host } from "../element/controls/control";
import { scales } from "./scales";
import { measure } from "./tool";
import { work } from "./work";

const EDITORS = { measure, scales };

export async function mount(panel: string, host: Host, element: HTMLElement): Promise<Control> {
  await work.load();
  return mountEditor(panel, host, element, EDITORS[panel as keyof typeof EDITORS]);
}
