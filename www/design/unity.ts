/** Opens a Unity asset, lists its curves, and asks which is which and what their axes mean. */

import { readUnityFile, toGravity, type UnityCurve } from "#bindings/jump-design-wasm.js";
import { numberField, rounded, type Subject } from "../editor/subject";
import { h, messageOf, setText } from "../element/dom";
import type { Params } from "../element/types";
import { decode } from "../shared/decode";
import { field, select } from "../shared/fields";
import { modal } from "./modal";

const LARGEST_FILE = 20_000_000;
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
  chooser.addEventListener("change", () =>
    subject.attempt(async () => {
      const file = chooser.files?.[0];
      if (!file) return;
      if (file.size > LARGEST_FILE)
        throw new Error(`${file.name} is too large. The limit is 20 MB.`);
      const bytes = new Uint8Array(await file.arrayBuffer());
      chooser.value = "";
      const { curves } = readUnityFile(decode(bytes));
      body.replaceChildren(...questions(subject, curves, () => dialog.close()));
      dialog.showModal();
    }),
  );
  return [h("button", { click: () => chooser.click() }, "Open a Unity asset"), chooser, dialog];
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

function questions(subject: Subject, found: UnityCurve[], done: () => void): Node[] {
  const usable = found.flatMap((curve, index) =>
    "keys" in curve ? [[String(index), curve.name]] : [],
  );
  const curveMenu = () => select([["", "keep the present curve"], ...usable], () => {});
  const [rise, fall] = [curveMenu(), curveMenu()];
  const scale = numberField("Times", "");
  const meaning = select(MEANINGS, () => {
    scale.input.value = meaning.value === "multiplier" ? "9.81" : "1";
  });
  const seconds = numberField("Time 1 is", "s");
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
      if (subject.tune(chosenParams())) done();
      else setText(problem, subject.message.textContent ?? "");
    } catch (error) {
      setText(problem, messageOf(error));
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
