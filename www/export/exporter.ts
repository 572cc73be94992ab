/** The design as a controller, in the reader's own engine. */

import { exportCode } from "#bindings/jump-export-wasm.js";
import { numberField } from "../editor/number-field";
import type { Editor, Subject } from "../editor/subject";
import { h } from "../element/dom";
import { copyable } from "../shared/copy";
import { field, select } from "../shared/fields";
import { download } from "../shared/files";

const LANGUAGES = [
  ["godot", "Godot 4"],
  ["unity", "Unity"],
  ["javascript", "JavaScript"],
];
const FILES = [
  ["0", "the jump"],
  ["1", "the lines that attach it"],
];

export function exporter(subject: Subject): Editor {
  let isTileSet = false;
  const language = select(LANGUAGES, () => {
    // Unity's tiles are usually one unit across, and the others' are pixels.
    if (!isTileSet) tile.input.value = language.value === "unity" ? "1" : "16";
    show();
  });
  const tile = numberField("Tile size", "px or units", 1, (size) => {
    isTileSet = size > 0;
    show();
  });
  tile.input.value = "16";
  const file = select(FILES, show);
  const output = h("div", { class: "source whole" });

  function show(): void {
    subject.attempt(() => {
      // Code for another tile size must not be left to be copied.
      output.hidden = true;
      const { step, glue } = exportCode(subject.lane, language.value, tile.input.valueAsNumber);
      const { name, text } = file.selectedIndex === 0 ? step : glue;
      const box = copyable("Code", text, 12);
      box.lastElementChild?.prepend(
        h("button", { click: () => download(name, new Blob([text])) }, `Download ${name}`),
      );
      output.replaceChildren(box);
      output.hidden = false;
      const leftOut = "Corner correction is not in this code, as your engine does the colliding.";
      subject.say(subject.number("cornerCorrection") > 0 ? leftOut : "");
    });
  }
  const choices = h(
    "div",
    { class: "row whole" },
    field("Engine", language),
    field("File", file),
    tile.label,
  );
  return { element: h("div", { class: "editor" }, choices, output), show };
}
