/** The `reach` panel. */

import type { Control, Host } from "../../element/controls/control";
import { mountEditor } from "../editor/mount";
import { reachPanel } from "./panel";
import { work } from "./work";

export async function mount(panel: string, host: Host, element: HTMLElement): Promise<Control> {
  await work.load();
  return mountEditor(panel, host, element, reachPanel);
}
