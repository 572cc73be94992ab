/** The controls beside the video. */

import { numberField } from "../editor/number-field";
import { h, icon, setText } from "../element/dom";
import { field, select } from "../shared/fields";
import type { Clip } from "./clip";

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
/** A design's jumper is this many tiles tall. */
const BODY = 2;

export interface Handlers {
  show(frame: number): void;
  /** Any choice has changed. */
  change(): void;
  track(): void;
  remove(): void;
  undo(): void;
  clear(): void;
  save(): void;
}

export function form(clip: Clip, size: number, on: Handlers) {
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

  let [tool, end] = ["jumper" as Tool, last];
  const tools = Object.entries(TOOLS).map(([name, words]) => {
    const click = () => choose(name as Tool);
    return h("button", { click, "data-tool": name, "aria-pressed": String(name === tool) }, words);
  });
  function choose(next: Tool): void {
    tool = next;
    for (const button of tools) button.ariaPressed = String(button.dataset.tool === tool);
    on.change();
  }
  const trim = h("button", {
    click() {
      end = end === last ? scrubber.valueAsNumber : last;
      on.change();
    },
  });

  const box = numberField("Square", "px", 1, on.change);
  Object.assign(box.input, { value: String(size), min: "4" });
  const [speed, unit] = [select(SPEEDS, on.change), select(UNITS, on.change)];
  const length = numberField("Length", "", "any", on.change);
  length.input.value = "1";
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
    /** The last frame to use. */
    end: () => end,
    size: () => box.input.valueAsNumber,
    slowness: () => Number(speed.value),
    length: () =>
      unit.value === "body"
        ? { length: BODY, unit: "tiles" }
        : { length: length.input.valueAsNumber, unit: unit.value },
    show(frame: number, has: { mark: boolean; marks: boolean; history: boolean }): void {
      scrubber.valueAsNumber = frame;
      setText(position, `frame ${frame}, ${clip.times[frame]?.toFixed(3)} s`);
      setText(trim, end === last ? "End here" : `Don’t end at ${end}`);
      length.label.hidden = unit.value === "body";
      // A disabled button would drop the keyboard's focus.
      track.ariaDisabled = remove.ariaDisabled = String(!has.mark);
      clear.ariaDisabled = save.ariaDisabled = String(!has.marks);
      undo.ariaDisabled = String(!has.history);
    },
  };
}
