/** Seeded requests to `simulate`: every model on every course, as it comes and tuned. */

const COURSES = ["flat", "ledge", "gap", "ledge-and-gap"];

let state = 821;
function random() {
  state = (state * 48271) % 2147483647;
  return state / 2147483647;
}
const pick = (list) => list[Math.floor(random() * list.length)];
const between = (low, high) => Number((low + random() * (high - low)).toPrecision(4));

/** It leans to the right, where the courses have their ledges and gaps. */
function script() {
  const run = () => {
    const frames = 1 + Math.floor(random() * pick([4, 20, 60]));
    const buttons = [
      pick(["R", "R", "R", "R", "L", "LR", "", ""]),
      pick(["B", ""]),
      pick(["D", "", "", "", "", ""]),
      pick(["J", "J", "", "", ""]),
    ];
    return `${frames}:${buttons.join("") || "-"}`;
  };
  return Array.from({ length: 24 }, run).join(" ");
}

function value({ choices, min, max, step, default: usual }) {
  if (choices) return pick(choices);
  if (!Array.isArray(usual)) return step === 1 ? Math.round(between(min, max)) : between(min, max);
  return [
    { time: 0, value: between(20, 120), outSlope: between(-99, 99), outWeight: between(0, 1) },
    { time: 0.3, value: between(20, 120), inSlope: between(-99, 99), inWeight: between(0, 1) },
    { time: 0.6, value: between(20, 120), inSlope: pick(["Infinity", 0]) },
  ];
}

const tuning = (params) =>
  Object.fromEntries(params.filter(() => random() < 0.5).map((p) => [p.name, value(p)]));

export function* requests(models) {
  for (const { id: model, params } of models) {
    for (const course of COURSES) {
      // Walking, and then creeping, meets every edge, which a random script may not.
      yield { model, course, input: `300:R 30:RJ 300:L ${"8:R 24:- ".repeat(12).trim()}` };
      for (let count = 0; count < 2; count++) yield { model, course, input: script() };
      for (let count = 0; count < 2; count++) {
        yield { model, course, gap: between(0.25, 4), params: tuning(params), input: script() };
      }
    }
    for (const { name, choices = [] } of params) {
      for (const choice of choices) {
        yield { model, course: "ledge-and-gap", params: { [name]: choice }, input: script() };
      }
    }
  }
}
