/** The scene's input: typed as a script, or recorded from the reader's own presses. */

import { h, setText } from "../element/dom";
import type { View } from "../element/view";
import { field, section } from "../shared/fields";
import { dismiss, notify } from "../shared/notice";
import type { Bench } from "./bench";

const HELP =
  "Runs of frames:buttons, with J jump, L left, R right, B run, D down and - none. " +
  "It plays once when the figure is first seen, and again on Play.";

export function inputSection(bench: Bench, view: View): HTMLElement {
  const setInput = (input: string) =>
    bench.edit((scene) => Object.assign(scene, { input: input.trim() || undefined }));
  const script = h("input", { type: "text", placeholder: "2:- 12:RJ 60:-", spellcheck: "false" });
  script.addEventListener("change", () => {
    script.ariaInvalid = String(!setInput(script.value));
  });
  const type = (value: string, invalid = false) =>
    Object.assign(script, { value, ariaInvalid: String(invalid) });
  // A script with a slip in it stays in the box, to be mended.
  let shown: string | undefined;
  bench.store.watch(({ scene }) => {
    if (scene.input === shown) return;
    shown = scene.input;
    type(shown ?? "");
  });

  /** Such a script is in no scene, so Undo can't bring it back, and it has a button of its own. */
  const replaceInput = (input: string) => {
    const draft = script.ariaInvalid === "true" && script.value;
    if (!setInput(input)) return;
    type(shown ?? "");
    if (!draft) return;
    const restore = () => {
      type(draft, true).focus();
      dismiss();
    };
    notify("The script that you typed is gone.", h("button", { click: restore }, "Put it back"));
  };

  let recording = false;
  const record = h("button", {}, "Record");
  record.addEventListener("click", () => {
    recording = !recording;
    setText(record, recording ? "Stop recording" : "Record");
    record.classList.toggle("primary", recording);
    if (recording) {
      view.widget.startRecording();
      view.stage.querySelector("canvas")?.focus();
      return notify("Recording starts with your first press. Play, then choose Stop recording.");
    }
    const recorded = view.widget.stopRecording();
    if (recorded) replaceInput(recorded);
    else notify("Nothing was pressed, so the input is as it was.");
  });
  const clear = h("button", { click: () => replaceInput("") }, "Clear");
  return section(
    "Input",
    field("Script", script),
    h("p", { class: "help" }, HELP),
    h("div", { class: "buttons" }, record, clear),
  );
}
