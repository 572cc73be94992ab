/** What every editor panel has around it: a choice of lane, a line for messages, and the styles. */

import type { Control, Host } from "../../element/controls/control";
import type { CheckedScene } from "../../element/wasm";
import { h, inked } from "../../lib/dom";
import { field, select } from "../../lib/fields";
import { adoptStyles } from "../../lib/styles";
import styles from "./editor.css";
import { type Editor, Subject } from "./subject";

/** Fills `element` with the editor that `make` builds for `panel`. */
export function mountEditor(
  panel: string,
  host: Host,
  element: HTMLElement,
  make: (subject: Subject) => Editor,
): Control {
  const subject = new Subject(host, panel);
  const editor = make(subject);
  const missing = h("p");
  const chooser = select([], () => {
    subject.choose(Number(chooser.value));
    subject.refresh();
  });
  const laneField = field("Lane", chooser);
  element.append(laneField, editor.element, missing);
  // An editor may have found a place of its own for the message.
  const { message } = subject;
  if (!element.contains(message.element)) element.append(message.element);
  element.addEventListener("input", () => message.isProblem && message.say(""));
  const control = {
    element,
    showScene(checked: CheckedScene) {
      adoptStyles(element, styles);
      const { lanes = [], needs } = checked.panels.find(({ name }) => name === panel) ?? {};
      subject.follow(checked, lanes);
      element.classList.toggle("one-button", checked.scene.controls === "jump");
      editor.element.hidden = lanes.length === 0;
      missing.hidden = lanes.length > 0;
      missing.textContent = `This panel needs a ${needs} lane.`;
      laneField.hidden = !needs || lanes.length < 2;
      if (lanes.length === 0) return;
      chooser.replaceChildren(
        ...lanes.map((index) =>
          h("option", { value: index }, `${index + 1}. ${checked.lanes[index]?.title}`),
        ),
      );
      chooser.selectedIndex = lanes.indexOf(subject.index);
      inked(element, subject.info.ink);
      editor.show();
    },
  };
  subject.refresh = () => control.showScene(subject.checked);
  return control;
}
