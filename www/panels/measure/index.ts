/** The `measure`, `video` and `scales` panels. */

import type { Control, Host } from "../../element/controls/control";
import { mountEditor } from "../editor/mount";
import type { Subject } from "../editor/subject";
import { scales } from "./scales";
import { measure } from "./tool";
import { work } from "./work";

const EDITORS = { measure, scales, video: (subject: Subject) => measure(subject, true) };

export async function mount(panel: string, host: Host, element: HTMLElement): Promise<Control> {
  await work.load();
  return mountEditor(panel, host, element, EDITORS[panel as keyof typeof EDITORS]);
}
