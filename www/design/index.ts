/** hold-to-jump-design.js: the `design` and `curves` panels. */

import { mountEditor } from "../editor/mount";
import type { Control, Host } from "../element/controls/control";
import { curveEditor } from "./curve-editor";
import { designer } from "./designer";
import { work } from "./work";

export async function mount(panel: string, host: Host, element: HTMLElement): Promise<Control> {
  await work.load();
  return mountEditor(panel, host, element, panel === "curves" ? curveEditor : designer);
}
