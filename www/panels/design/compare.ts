/** Keeps a copy of a design as B, and swaps it with A in mid-play. */

import { uses } from "../../element/input/claims";
import type { Lane } from "../../element/types";
import { h, setText } from "../../lib/dom";
import { isPaired, pairIn } from "../editor/pair";
import type { Editor, Subject } from "../editor/subject";

export function compareWithB(subject: Subject): Editor {
  function keep(): void {
    const [front, behind] = pairIn(subject.checked.scene.lanes);
    if (behind && subject.lane.label === "B") {
      if (front === subject.lane) flip();
      subject.say("That design is B already, and stays so. A is in front, for you to change.");
      return;
    }
    // The first lane is the one that is followed, and edited.
    const copy = () =>
      subject.edit((lane, scene) => {
        const others = scene.lanes.filter((other) => other !== lane && !isPaired(other));
        scene.lanes = [
          { ...lane, label: "A" },
          { ...structuredClone(lane), label: "B", sliders: [] },
          ...others,
        ];
        scene.layout = "overlay";
      });
    subject.undoably("Kept a copy as B, to compare with A.", copy);
  }

  function flip(): void {
    subject.edit((_, { lanes }) => {
      const [first, second] = pairIn(lanes);
      if (!first || !second) return;
      const swapped = ({ model, params, label }: Lane) => ({ model, params, label });
      const [one, other] = [swapped(first), swapped(second)];
      Object.assign(first, other);
      Object.assign(second, one);
    });
  }

  const key = h("kbd", { "aria-hidden": "true" }, "F");
  const flipWords = h("span");
  const flipButton = h("button", { click: flip }, flipWords, key);
  subject.host.stage.closest(".frame")?.addEventListener("keydown", (event) => {
    const { code, repeat, ctrlKey, metaKey, altKey, target } = event as KeyboardEvent;
    const isOurs =
      code === "KeyF" &&
      !(repeat || ctrlKey || metaKey || altKey) &&
      !uses(target as Element, "letter");
    if (!isOurs || flipButton.hidden || !flipButton.isConnected) return;
    event.preventDefault();
    flip();
  });
  return {
    element: h(
      "div",
      { class: "row whole" },
      h("button", { click: keep }, "Keep as B"),
      flipButton,
    ),
    show() {
      const [, behind] = pairIn(subject.checked.scene.lanes);
      flipButton.hidden = !behind;
      setText(flipWords, `Flip to ${behind?.label}`);
    },
  };
}
