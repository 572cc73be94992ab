/** Opens a Unity asset, lists its curves, and asks which is which and what their axes mean. */

import { toGravity, type UnityCurve } from "#bindings/jump-design-wasm.js";
import { onScreen } from "../editor/message";
import { numberField } from "../editor/number-field";
import { rounded, type Subject } from "../editor/subject";
import { h, messageOf, setText } from "../element/dom";
import type { Params } from "../element/types";
import { field, select } from "../shared/fields";
import { isCancelled } from "../shared/task";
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

export function unityImport(subject: Subject): HTMLElement[] {
  const body = h("div");
  const dialog = modal("What do these curves mean?", body);
  const chooser = h("input", { type: "file", accept: ".asset,.prefab,.unity", hidden: true });
  chooser.addEventListener("change", async () => {
    const file = chooser.files?.[0];
    chooser.value = "";
    if (!file) return;
    subject.say("");
    try {
      const curves = await read(subject, file);
      body.replaceChildren(...questions(subject, file.name, curves, () => dialog.close()));
      dialog.showModal();
    } catch (error) {
      const reason = onScreen(messageOf(error).replace(/^file: /, ""));
      if (!isCancelled(error)) subject.say(`“${file.name}” was not opened. ${reason}`, true);
    }
  });
  return [h("button", { click: () => chooser.click() }, "Open a Unity asset"), chooser, dialog];
}

async function read(subject: Subject, file: File): Promise<UnityCurve[]> {
  if (file.size > LARGEST_FILE)
    throw new Error("It is over the limit of 20 MB. Save the curves in an asset of their own.");
  const worker = work.start({ inPlace: file.size <= SMALL });
  const reading = () => worker.run("readUnity", [file]).finally(worker.stop);
  return (await subject.message.showProgress(`Reading ${file.name}`, reading, worker.stop)).curves;
}

function describe(curve: UnityCurve): string {
  if ("problem" in curve) return `${curve.name} can't be used. ${curve.problem}`;
  const { name, keys, wraps } = curve;
  const span = (numbers: number[]) =>
    `${rounded(Math.min(...numbers))} to ${rounded(Math.max(...numbers))}`;
  const [values, times] = [
    span(keys.map(({ value }) => value)),
    span(keys.map(({ time }) => time)),
  ];
  return `${name}: ${keys.length} keys, values ${values} over ${times}.${wraps ? " It repeats in Unity, but holds its last value here." : ""}`;
}

function questions(subject: Subject, file: string, found: UnityCurve[], done: () => void): Node[] {
  const usable = found.flatMap((curve, index) =>
    "keys" in curve ? [[String(index), curve.name]] : [],
  );
  const curveMenu = () => select([["", "keep the present curve"], ...usable], () => {});
  const [rise, fall] = [curveMenu(), curveMenu()];
  const scale = numberField(LABELS.scale, "", 0.1);
  const meaning = select(MEANINGS, () => {
    scale.input.value = meaning.value === "multiplier" ? "9.81" : "1";
  });
  const seconds = numberField(LABELS.duration, "s", 0.01);
  [scale.input.value, seconds.input.value] = ["1", "1"];
  const problem = h("p", { class: "problem", role: "alert" });

  const gravityFrom = (menu: HTMLSelectElement) => {
    const curve = menu.value ? found[Number(menu.value)] : undefined;
    if (!curve || "problem" in curve) return undefined;
    return toGravity(
      curve.keys,
      meaning.value,
      seconds.input.valueAsNumber,
      scale.input.valueAsNumber,
    );
  };
  const chosenParams = (): Params => {
    const [falling, rising] = [gravityFrom(fall), gravityFrom(rise)];
    if (!rising && !falling) throw new Error("Choose a curve for rising, falling or both.");
    const params: Params = {};
    if (falling) params.fallCurve = falling.keys;
    if (rising) params.riseCurve = rising.keys;
    if (rising?.launch === undefined) return params;
    if (rising.launch < (subject.param("launch")?.min ?? 0))
      throw new Error(
        `Read that way, the rising curve starts at ${rising.launch} tiles/s and never leaves the ground. Try another meaning or scale.`,
      );
    return { ...params, launch: rising.launch };
  };
  const use = () => {
    try {
      const params = chosenParams();
      if (subject.undoably(`Loaded curves from “${file}”.`, () => subject.tune(params))) done();
      else setText(problem, subject.message.words);
    } catch (error) {
      setText(problem, onScreen(messageOf(error), LABELS));
    }
  };
  const help =
    "“Times” turns a value into tiles: for a multiplier it is the gravity, and for a curve that is negative downward use −1. If time runs from 0 to 1, say how many seconds that lasts. A speed or height curve also sets the launch; choose it for both rising and falling.";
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
    ),
    h("p", {}, h("small", {}, help)),
    problem,
    h("button", { click: use }, "Use these curves"),
  ];
}
