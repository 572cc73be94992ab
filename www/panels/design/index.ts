/** The `design`, `curves` and `blend` panels. */

import type { Control, Host } from "../../element/controls/control";
import { h } from "../../lib/dom";
import { mountEditor } from "../editor/mount";
import type { Editor, Subject } from "../editor/subject";
import { blender } from "./blend";
import { compareWithB } from "./compare";
import { curveEditor } from "./curve-editor";
import { designer } from "./designer";
import { work } from "./work";

function blendAndCompare(subject: Subject): Editor {
  const parts = [blender(subject), compareWithB(subject)];
  return {
    element: h("div", { class: "editor" }, ...parts.map(({ element }) => element)),
    show() {
      for (const part of parts) part.show();
    },
  };
}

export async function mount(panel: string, host: Host, element: HTMLElement): Promise<Control> {
  await work.load();
  const make = { curves: curveEditor, blend: blendAndCompare }[panel] ?? designer;
  return mountEditor(panel, host, element, make);
}
