/** The level as text, to edit, copy or paste over. */

import { h } from "../../../lib/dom";
import type { Place } from "../../../lib/refusal";
import { rowsOf } from "../../../panels/level/rows";
import { LEGEND } from "../../../panels/level/tiles";
import { button, tool } from "../buttons";
import type { Sketch } from "./sketch";

/** Text that is pasted on `board` replaces the level. */
export function textPane(
  sketch: Sketch,
  board: HTMLElement,
): { pane: HTMLElement; toggle: HTMLElement } {
  const box = h("textarea", {
    "aria-label": "The level as text",
    "aria-describedby": "level-problem",
    spellcheck: "false",
    autocapitalize: "off",
    autocorrect: "off",
    wrap: "off",
    input: () => sketch.write(box.value),
  });
  const find = button("Go to it", () => selectPlace(box, sketch.problem?.place ?? {}));
  const discard = button("Discard this text", () => sketch.replace(sketch.rows.join("\n")));
  const pane = h(
    "div",
    { class: "text" },
    box,
    h("div", { class: "buttons" }, h("code", {}, LEGEND), find, discard),
  );
  const show = (isOpen: boolean) => {
    pane.hidden = !isOpen;
    toggle.ariaExpanded = String(isOpen);
  };
  const toggle = tool("Text", "text", () => show(Boolean(pane.hidden)));
  show(false);

  let draftBefore: string | undefined;
  sketch.watch(() => {
    const { draft, rows, problem } = sketch;
    const text = draft ?? rows.join("\n");
    // Setting the value would move the caret, and take away a new line that has just been typed.
    if (rowsOf(box.value).join("\n") !== rowsOf(text).join("\n")) {
      const caret = box.selectionStart;
      box.value = text;
      box.setSelectionRange(caret, caret);
    }
    box.ariaInvalid = String(draft !== undefined);
    discard.hidden = draft === undefined;
    find.hidden = discard.hidden || problem?.place.column === undefined;
    if (draft !== undefined && draft !== draftBefore) show(true);
    draftBefore = draft;
  });

  document.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text");
    if (text && document.activeElement === board) sketch.replace(text);
  });
  return { pane, toggle };
}

function selectPlace(box: HTMLTextAreaElement, { row = 1, column = 1 }: Place): void {
  const above = box.value.split("\n").slice(0, row - 1);
  const index = above.reduce((length, text) => length + text.length + 1, column - 1);
  box.setSelectionRange(index, index + 1);
  box.focus();
}
