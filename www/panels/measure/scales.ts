/** Time, distance and gravity are tied together: assume any two, and the third follows. */

import { solveScale, type Unknown } from "#bindings/jump-measure-wasm.js";
import { h, inked } from "../../lib/dom";
import { field, select } from "../../lib/fields";
import { numberField } from "../editor/number-field";
import { type Editor, rounded, type Subject } from "../editor/subject";

const UNKNOWNS = [
  ["gravity", "the gravity"],
  ["height", "the hero’s height"],
  ["speed", "the film’s speed"],
];

const ANSWERS: Record<Unknown, (value: number) => string> = {
  gravity: (earths) => `${rounded(earths, 1)} Earths`,
  height: (metres) => `${rounded(metres)} m tall`,
  speed: (times) => `${rounded(times)} × real time`,
};

const USUAL = { unknown: "gravity", height: "1.9", speed: "1", gravity: "1" };

export function scales(subject: Subject): Editor {
  const unknown = select(UNKNOWNS, show);
  const givens = {
    height: numberField("Hero’s height", "m", 0.1, show),
    speed: numberField("Film runs at", "× real time", 0.1, show),
    gravity: numberField("Gravity", "Earths", 0.1, show),
  };
  const [height, speed, gravity] = [givens.height.input, givens.speed.input, givens.gravity.input];
  const keep = subject.keeps("scales", USUAL, (kept) => {
    [height.value, speed.value, gravity.value] = [kept.height, kept.speed, kept.gravity];
    unknown.value = kept.unknown in ANSWERS ? kept.unknown : USUAL.unknown;
  });
  for (const control of [unknown, height, speed, gravity]) {
    control.addEventListener("input", () =>
      keep({
        unknown: unknown.value,
        height: height.value,
        speed: speed.value,
        gravity: gravity.value,
      }),
    );
  }
  const answers = h("ul", { class: "answers whole", "aria-live": "polite" });

  function show(): void {
    for (const [name, { label }] of Object.entries(givens)) label.hidden = name === unknown.value;
    const faulty = Object.values(givens).find(
      ({ label, input }) => !label.hidden && !(input.valueAsNumber > 0),
    );
    const name = faulty?.label.firstChild?.textContent;
    subject.say(faulty ? `${name}: use a number above 0.` : "", Boolean(faulty));
    if (faulty) return;
    const assumptions = {
      unknown: unknown.value as Unknown,
      height: givens.height.input.valueAsNumber,
      speed: givens.speed.input.valueAsNumber,
      gravity: givens.gravity.input.valueAsNumber,
    };
    const { scene, lanes } = subject.checked;
    const rows = lanes.map(({ title, ink }, index) => {
      const value = solveScale(scene.lanes[index], assumptions);
      const answer = value === undefined ? "has no gravity" : ANSWERS[assumptions.unknown](value);
      return h("li", {}, inked(h("b", {}, title), ink), h("br"), answer);
    });
    answers.replaceChildren(...rows);
  }
  const fields = [field("Work out", unknown), ...Object.values(givens).map(({ label }) => label)];
  return {
    element: h("div", { class: "editor" }, h("div", { class: "row whole" }, ...fields), answers),
    show,
  };
}
