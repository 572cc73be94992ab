/** The controls beside the video. */

import { h, icon, setText } from "../../lib/dom";
import { field, select } from "../../lib/fields";
import { numberField } from "../editor/number-field";
import type { Clip } from "./clip";
import type { Choices, Marked } from "./mark-history";

const TOOLS = { jumper: "Jumper", scenery: "Scenery", scale: "Scale" };
export type Tool = keyof typeof TOOLS;

const SPEEDS = [
  ["1", "no"],
  ...[2, 4, 8, 16].map((times) => [String(times), `${times} times slower`]),
];
const UNITS = [
  ["body", "the jumper’s height"],
  ["tiles", "a length in tiles"],
  ["m", "a length in metres"],
];

export interface Handlers {
  show(frame: number): void;
  /** The tool has changed. */
  retool(): void;
  choose(changes: Partial<Choices>): void;
  track(): void;
  remove(): void;
  undo(): void;
  clear(): void;
  save(): void;
}

export function form(clip: Clip, on: Handlers) {
  const last = clip.times.length - 1;
  const scrubber = h("input", {
    type: "range",
    max: last,
    value: 0,
    "aria-label": "Frame of the video",
    input: () => on.show(scrubber.valueAsNumber),
  });
  const stepper = (name: string, path: string, by: number) =>
    h(
      "button",
      { "aria-label": name, title: name, click: () => on.show(scrubber.valueAsNumber + by) },
      icon(path),
    );
  const position = h("span", { class: "position" });

  let tool: Tool = "jumper";
  let shown: Choices | undefined;
  const tools = Object.entries(TOOLS).map(([name, words]) => {
    const click = () => choose(name as Tool);
    return h("button", { click, "data-tool": name, "aria-pressed": String(name === tool) }, words);
  });
  function choose(next: Tool): void {
    tool = next;
    for (const button of tools) button.ariaPressed = String(button.dataset.tool === tool);
    on.retool();
  }
  const trim = h("button", {
    click: () => on.choose({ end: shown?.end === undefined ? scrubber.valueAsNumber : undefined }),
  });

  const box = numberField("Square", "px", 1, (guess) => on.choose({ guess: guess || undefined }));
  box.input.min = "4";
  const speed = select(SPEEDS, (slowness) => on.choose({ slowness: Number(slowness) }));
  const unit = select(UNITS, (unit) => on.choose({ unit }));
  const length = numberField("Length", "", "any", (length) => on.choose({ length: length || 0 }));
  const button = (name: string, click: () => void) => h("button", { click }, name);
  const [track, remove, undo] = [
    button("Track from here", on.track),
    button("Remove point", on.remove),
    button("Undo mark", on.undo),
  ];
  const [clear, save] = [button("Start over", on.clear), button("Save CSV", on.save)];
  const row = (...children: HTMLElement[]) => h("div", { class: "row" }, ...children);

  return {
    timeline: row(
      stepper("Previous frame", "M18 7v10M13 7l-7 5 7 5z", -1),
      scrubber,
      stepper("Next frame", "M6 7v10M11 7l7 5-7 5z", 1),
      position,
      trim,
    ),
    tools: h("div", { class: "row", role: "group", "aria-label": "What a click marks" }, ...tools),
    fields: [box.label, field("The line is", unit), length.label, field("Slow motion?", speed)],
    buttons: row(track, remove, undo, clear, save),
    choose,
    tool: () => tool,
    show(frame: number, { marks, size, choices, anchor }: Marked, canUndo: boolean): void {
      scrubber.valueAsNumber = frame;
      setText(position, `frame ${frame}, ${clip.times[frame]?.toFixed(3)} s`);
      box.input.placeholder = size ? `auto: ${size}` : "auto";
      // What is being typed is left alone.
      if (choices !== shown) {
        shown = choices;
        setText(trim, choices.end === undefined ? "End here" : `Don’t end at ${choices.end}`);
        [box.input.value, length.input.value] = [`${choices.guess ?? ""}`, `${choices.length}`];
        [speed.value, unit.value] = [`${choices.slowness}`, choices.unit];
        length.label.hidden = choices.unit === "body";
      }
      // A disabled button would drop the keyboard's focus.
      track.ariaDisabled = remove.ariaDisabled = String(
        !marks.some((mark) => mark.frame === frame),
      );
      save.ariaDisabled = String(marks.length === 0);
      clear.ariaDisabled = String(marks.length === 0 && !anchor);
      undo.ariaDisabled = String(!canUndo);
    },
  };
}
