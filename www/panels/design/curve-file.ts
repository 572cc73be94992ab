/** Opens a Unity or Godot file, lists its curves, and asks which is which and what their axes mean. */

import { type FileCurve, plotCurves, scaleCurve } from "#bindings/jump-design-wasm.js";
import type { Key, Params } from "../../element/types";
import { h, setText } from "../../lib/dom";
import { field, fileChooser, select } from "../../lib/fields";
import { onScreen } from "../../lib/refusal";
import { isCancelled } from "../../lib/task";
import { numberField } from "../editor/number-field";
import { rounded, type Subject } from "../editor/subject";
import { isSame } from "../editor/undo";
import { modal } from "./modal";
import { work } from "./work";

const LARGEST_FILE = 20_000_000;
/** A file of up to this many bytes is read sooner than a worker starts. */
const SMALL = 200_000;
/** The boxes' labels, by the names that Rust's refusals give them. */
const LABELS = { scale: "Times", duration: "Time 1 is" };
const MEANINGS = [
  ["gravity", "gravity, pulling down"],
  ["multiplier", "a multiplier on gravity"],
  ["speed", "upward speed"],
  ["height", "height"],
];
const FALL_STARTS = [
  ["takeOff", "take-off"],
  ["apex", "the apex"],
];
/** A drawn jump that gets no higher than this, in tiles, has been read the wrong way. */
const LOWEST_JUMP = 0.001;
/** A hold that outlasts any jump. */
const LONGEST_HOLD = "300:J";

/** `answers` are the values of the dialog's fields, in order. */
type Opened = { name: string; curves: FileCurve[]; answers: string[] };
const NO_FILE: Opened = { name: "", curves: [], answers: [] };

export function curveImport(subject: Subject): HTMLElement[] {
  const body = h("div");
  const dialog = modal("What do these curves mean?", body);
  /** The file that was last opened, so that its questions can be answered later, or afresh. */
  let opened = NO_FILE;
  const again = h("button", { click: ask });
  const showOpened = (file: Opened) => {
    opened = file;
    again.hidden = !file.name;
    setText(again, `Back to “${file.name}”`);
  };
  const keep = subject.keeps("curve-file", NO_FILE, showOpened);
  const setOpened = (file: Opened) => {
    showOpened(file);
    keep(file);
  };

  function ask(): void {
    const file = opened;
    body.replaceChildren(...questions(subject, file.name, file.curves, () => dialog.close()));
    const fields = [...body.querySelectorAll<HTMLInputElement>("input, select")];
    fields.forEach((field, index) => {
      field.value = file.answers[index] ?? field.value;
    });
    body.onchange = () => setOpened({ ...file, answers: fields.map(({ value }) => value) });
    dialog.showModal();
  }

  const chooser = fileChooser(async (file) => {
    subject.say("");
    try {
      const curves = await read(subject, file);
      // A file that has been edited and saved again is read as it was before.
      const names = (curves: FileCurve[]) => curves.map(({ name }) => name);
      const isAgain = file.name === opened.name && isSame(names(curves), names(opened.curves));
      setOpened({ name: file.name, curves, answers: isAgain ? opened.answers : [] });
      ask();
    } catch (error) {
      const reason = onScreen(error, { file: "" });
      if (!isCancelled(error)) subject.say(`“${file.name}” was not opened. ${reason}`, true);
    }
  });
  return [
    h("button", { click: () => chooser.click() }, "Open Unity or Godot curves"),
    again,
    chooser,
    dialog,
  ];
}

async function read(subject: Subject, file: File): Promise<FileCurve[]> {
  if (file.size > LARGEST_FILE)
    throw new Error("It is over the limit of 20 MB. Save the curves in an asset of their own.");
  const worker = work.start({ inPlace: file.size <= SMALL });
  const reading = () => worker.run("readCurves", [file]).finally(worker.stop);
  return (await subject.message.showProgress(`Reading ${file.name}`, reading, worker.stop)).curves;
}

function describe(curve: FileCurve): string {
  if ("problem" in curve) return `${curve.name} can't be used. ${curve.problem}`;
  const { name, keys, wraps } = curve;
  const span = (numbers: number[]) =>
    `${rounded(Math.min(...numbers))} to ${rounded(Math.max(...numbers))}`;
  const [values, times] = [
    span(keys.map(({ value }) => value)),
    span(keys.map(({ time }) => time)),
  ];
  return `${name}: ${keys.length} ${keys.length > 1 ? "keys" : "key"}, values ${values} over ${times}.${wraps ? " It repeats in Unity, so the jump must stay within its keys." : ""}`;
}

/** Beyond its keys our curve is level, so there it would not be the file's. `used` is in seconds. */
function refuseIfRepeated(
  curve: FileCurve | undefined,
  keys: Key[] | undefined,
  used: [number, number],
): void {
  if (!keys || !curve || !("wraps" in curve) || !curve.wraps) return;
  const [first, last] = [keys[0]?.time ?? 0, keys.at(-1)?.time ?? 0];
  if (keys.length < 2 || (used[0] >= first && used[1] <= last + 1 / 60)) return;
  throw new Error(
    `“${curve.name}” repeats beyond its keys, which a curve here can’t do. They cover ${rounded(first)} to ${rounded(last)} s, and this jump needs ${rounded(used[0])} to ${rounded(used[1])} s. Make it last longer, or clamp it in Unity.`,
  );
}

function questions(subject: Subject, file: string, found: FileCurve[], done: () => void): Node[] {
  const usable = found.flatMap((curve, index) =>
    "keys" in curve ? [[String(index), curve.name]] : [],
  );
  const curveMenu = () => select([["", "keep the present curve"], ...usable], guessStart);
  const [rise, fall] = [curveMenu(), curveMenu()];
  const fallFrom = select(FALL_STARTS, () => {});
  const scale = numberField(LABELS.scale, "", 0.1);
  const meaning = select(MEANINGS, () => {
    scale.input.value = meaning.value === "multiplier" ? "9.81" : "1";
  });
  const seconds = numberField(LABELS.duration, "s", 0.01);
  [scale.input.value, seconds.input.value] = ["1", "1"];
  const fallScale = numberField("Fall’s own scale", "", 0.1);
  const fallSeconds = numberField("Fall’s own length", "s", 0.01);
  for (const { input } of [fallScale, fallSeconds]) input.placeholder = "same";
  const problem = h("p", { class: "problem", role: "alert" });

  function keysIn(menu: HTMLSelectElement) {
    const curve = menu.value ? found[Number(menu.value)] : undefined;
    return curve && "keys" in curve ? curve.keys : undefined;
  }
  /** A falling curve of its own is timed from the apex, unless its keys wait for the rise. */
  function guessStart(): void {
    const startsAtOnce = (keysIn(fall)?.[0]?.time ?? 1) <= 0;
    fallFrom.value = fall.value !== rise.value && startsAtOnce ? "apex" : "takeOff";
  }
  const scaled = (menu: HTMLSelectElement, times: typeof scale, length: typeof seconds) => {
    const keys = keysIn(menu);
    return (
      keys &&
      scaleCurve(keys, meaning.value, length.input.valueAsNumber, times.input.valueAsNumber).keys
    );
  };
  const chosenParams = (): Params => {
    const own = (box: typeof scale, shared: typeof scale) =>
      box.input.value || box.input.validity.badInput ? box : shared;
    const riseCurve = scaled(rise, scale, seconds);
    const fallCurve = scaled(fall, own(fallScale, scale), own(fallSeconds, seconds));
    if (!riseCurve && !fallCurve) throw new Error("Choose a curve for rising, falling or both.");
    const curvesAre = meaning.value === "multiplier" ? "gravity" : meaning.value;
    const present = subject.value("curvesAre");
    if (curvesAre !== present && !(riseCurve && fallCurve))
      throw new Error(`The present curves hold ${present}, so choose both. They may be the same.`);
    const params: Params = {
      curvesAre,
      ...(riseCurve && { riseCurve }),
      ...(fallCurve && { fallCurve, fallFrom: fallFrom.value }),
    };
    const design = { model: subject.lane.model, params: { ...subject.lane.params, ...params } };
    const { apex, apexTime } = plotCurves(design);
    if (curvesAre !== "gravity" && apex < LOWEST_JUMP)
      throw new Error(
        "Read that way, the rising curve never leaves the ground. Try another meaning or scale.",
      );
    const airTime = subject.host.wasm.simulate({ ...design, input: LONGEST_HOLD }).airFrames / 60;
    const fallStart = fallFrom.value === "apex" ? apexTime : 0;
    refuseIfRepeated(found[Number(rise.value)], riseCurve, [0, apexTime]);
    refuseIfRepeated(found[Number(fall.value)], fallCurve, [
      apexTime - fallStart,
      airTime - fallStart,
    ]);
    return params;
  };
  const use = () => {
    try {
      const params = chosenParams();
      if (subject.undoably(`Loaded curves from “${file}”.`, () => subject.tune(params))) done();
      else setText(problem, subject.message.words);
    } catch (error) {
      setText(problem, onScreen(error, LABELS));
    }
  };
  const help =
    "“Times” turns a value into tiles: for a multiplier it is the gravity, and for a curve that is negative downward use −1. If time runs from 0 to 1, say how many seconds that lasts. A speed or a height is played as drawn. If one curve is the whole jump, choose it for both.";
  return [
    h("ul", {}, ...found.map((curve) => h("li", {}, describe(curve)))),
    h(
      "div",
      { class: "form" },
      field("Rising", rise),
      field("Falling", fall),
      field("Values are", meaning),
      scale.label,
      seconds.label,
      field("Fall starts at", fallFrom),
      fallScale.label,
      fallSeconds.label,
    ),
    h("p", {}, h("small", {}, help)),
    problem,
    h("button", { click: use }, "Use these curves"),
  ];
}
