/** The rise and fall curves, with a handle on each key and two on the chosen key's tangents. */

import { type CurvePlot, plotCurves, tangentAt } from "#bindings/jump-design-wasm.js";
import type { Key } from "../../element/types";
import { h, setText } from "../../lib/dom";
import { field, select } from "../../lib/fields";
import { Board, type Point } from "../editor/board";
import { fold } from "../editor/fold";
import { numberField } from "../editor/number-field";
import { type Editor, rounded, type Subject } from "../editor/subject";
import { curveImport } from "./curve-file";
import { presets } from "./presets";

const CURVES = [
  ["riseCurve", "while rising"],
  ["fallCurve", "while falling"],
];
/** What the curves may hold: its name and unit, the places that a drag keeps, and the least that the board shows. */
const VALUES = {
  gravity: { words: "Gravity", unit: "tiles/s²", places: 1, least: 20 },
  speed: { words: "Speed", unit: "tiles/s", places: 1, least: 5 },
  height: { words: "Height", unit: "tiles", places: 2, least: 1 },
};
type Meaning = keyof typeof VALUES;
const FIELDS = [
  ["time", "Time", "s", 0.01],
  ["value", "Gravity", "tiles/s²", 1],
  ["inSlope", "Slope in", "", 10],
  ["outSlope", "Slope out", "", 10],
] as const;
const SIDES = [
  ["inSlope", -1],
  ["outSlope", 1],
] as const;
const TANGENT_PIXELS = 44;
/** Keys stay at least this many seconds apart. */
const CLOSEST = 0.005;
const MOST_KEYS = 64;
const NEVER_LANDS =
  "These curves would not bring it down within 4 seconds, so it is brought down by force.";

export function curveEditor(subject: Subject): Editor {
  let chosen = 0;
  const curve = select(CURVES, () => {
    show();
    keepView();
  });
  const keep = subject.keeps(
    "curve",
    { curve: "", chosen },
    (kept) => {
      isNew = !CURVES.some(([name]) => name === kept.curve);
      if (!isNew) [curve.value, chosen] = [kept.curve, kept.chosen];
    },
    { isEdit: false },
  );
  const keepView = () => keep({ curve: curve.value, chosen });
  const meaning = () => subject.value("curvesAre") as Meaning;
  const keys = (name = curve.value) => subject.value(name) as Key[];
  const setKeys = (next: Key[]) => {
    keepView();
    return subject.tune({ [curve.value]: next });
  };
  const change = (changes: Partial<Key>) =>
    setKeys(keys().with(chosen, { ...(keys()[chosen] as Key), ...changes }));

  const fields = FIELDS.map(([name, words, unit, step]) => ({
    name,
    ...numberField(words, unit, step, (value) => {
      const problem = Number.isNaN(value)
        ? `${name === "value" ? VALUES[meaning()].words : words} needs a number, so it is back as it was.`
        : name === "time" && outOfOrder(keys(), chosen, value);
      if (!problem) return change({ [name]: value });
      show();
      subject.say(problem, true);
    }),
  }));
  const add = () => {
    if (keys().length >= MOST_KEYS) {
      return subject.say(`A curve can have ${MOST_KEYS} keys at most. Remove one first.`, true);
    }
    const [time, next] = [keys()[chosen]?.time ?? 0, keys()[chosen + 1]?.time];
    const at = rounded(next === undefined ? time + 0.2 : (time + next) / 2, 4);
    const tangent = tangentAt(keys(), at);
    const slope = rounded(tangent.slope, 1);
    chosen += 1;
    setKeys(
      keys().toSpliced(chosen, 0, {
        time: at,
        value: rounded(tangent.value),
        inSlope: slope,
        outSlope: slope,
      }),
    );
  };
  const remove = () => {
    if (keys().length === 1) return subject.say("A curve needs one key, so this one stays.", true);
    const [name, index] = [curve.value, chosen];
    const chooseAgain = () => {
      [curve.value, chosen] = [name, index];
      show();
    };
    const removal = () => setKeys(keys().toSpliced(index, 1));
    subject.undoably(`Removed key ${index + 1}.`, removal, chooseAgain);
  };

  const board = new Board(show);
  const handles: ReturnType<Board["handle"]>[] = [];
  const keyHandle = (index: number) => {
    const handle = board.handle({ kind: "key" }, ([time, value]) => {
      const [earliest, latest] = [
        (keys()[index - 1]?.time ?? -CLOSEST) + CLOSEST,
        (keys()[index + 1]?.time ?? 5) - CLOSEST,
      ];
      change({
        time: rounded(Math.min(Math.max(time, earliest), latest), 3),
        value: rounded(value, VALUES[meaning()].places),
      });
    });
    handle.button.addEventListener("focus", () => {
      chosen = index;
      show();
    });
    handle.button.addEventListener("keydown", ({ key }) => {
      if (key !== "Delete") return;
      remove();
      handles[chosen]?.button.focus();
    });
    return handle;
  };
  const tangents = SIDES.map(([side, sign]) =>
    board.handle({ kind: "tangent" }, ([time, value]) => {
      const key = keys()[chosen] as Key;
      change({
        [side]: rounded(
          (value - key.value) / (sign * Math.max(sign * (time - key.time), CLOSEST)),
          1,
        ),
      });
    }),
  );

  let isNew = true;
  function show(): void {
    // It opens on whichever curve has more to edit.
    if (isNew && keys("fallCurve").length > keys("riseCurve").length) curve.value = "fallCurve";
    isNew = false;
    chosen = Math.min(chosen, keys().length - 1);
    const plot = plotCurves(subject.lane);
    const fallStart = subject.value("fallFrom") === "apex" ? plot.apexTime : 0;
    draw(board, plot, { edited: curve.value, meaning: meaning(), fallStart });
    nameValues();
    presetMenu.show();
    placeKeys();
    showKey(keys()[chosen] as Key);
    setText(warning, subject.info.caveat === "never lands" ? NEVER_LANDS : clipping(plot));
  }

  function nameValues(): void {
    const { words, unit, places } = VALUES[meaning()];
    CURVES.forEach(([, when], index) => {
      setText(curve.options[index] as HTMLElement, `${meaning()} ${when}`);
    });
    for (const { label, input } of fields.filter(({ name }) => name === "value")) {
      setText(label.firstElementChild as HTMLElement, words);
      setText(label.lastElementChild as HTMLElement, unit);
      input.step = String(10 ** (1 - places));
    }
  }

  function placeKeys(): void {
    for (const { button } of handles.splice(keys().length)) button.remove();
    keys().forEach(({ time, value }, index) => {
      handles[index] ??= keyHandle(index);
      handles[index].place([time, value], `Key ${index + 1}, ${value} at ${time} seconds`);
      handles[index].button.ariaPressed = String(index === chosen);
    });
    // Tab goes from each key to its tangents, and on to the next key.
    const [key, buttons] = [handles[chosen]?.button, tangents.map(({ button }) => button)];
    if (key?.nextSibling !== buttons[0]) key?.after(...buttons);
  }

  /** Places the chosen key's tangents, and fills its fields. */
  function showKey(key: Key): void {
    SIDES.forEach(([side, sign], index) => {
      const slope = Number(key[side] ?? 0);
      const tip = board.along(
        [key.time, key.value],
        Number.isFinite(slope) ? slope : 0,
        sign * TANGENT_PIXELS,
      );
      const handle = tangents[index];
      // Beyond its ends a curve is level, so the outer tangents do nothing.
      const hasNeighbour = keys()[chosen + sign] !== undefined;
      if (handle) handle.button.hidden = !hasNeighbour;
      if (hasNeighbour) board.line([[key.time, key.value], tip], "axis");
      handle?.place(tip, `Slope ${sign < 0 ? "in" : "out"}, ${slope}`);
    });
    for (const { name, input } of fields) {
      Object.assign(input, {
        value: key[name] === "Infinity" ? "" : (key[name] ?? 0),
        placeholder: "step",
      });
    }
  }

  const warning = h("p", { class: "problem", role: "alert" });
  const actions = h(
    "div",
    { class: "row" },
    h("button", { click: add }, "Add key"),
    h("button", { click: remove }, "Remove key"),
  );
  const form = h(
    "div",
    { class: "form" },
    field("Edit", curve),
    ...fields.map(({ label }) => label),
    actions,
  );
  const presetMenu = presets(subject);
  const library = h("div", { class: "row whole" }, ...presetMenu.elements, ...curveImport(subject));
  return {
    element: h(
      "div",
      { class: "editor" },
      h("div", { class: "wide" }, board.element, warning),
      fold("Keys, presets and files", form, library),
      form,
      library,
    ),
    show,
  };
}

interface View {
  /** The name of the curve that is drawn in bold, and whose time runs along the board. */
  edited: string;
  meaning: Meaning;
  /** When the fall curve's time starts, in seconds since the jump began. */
  fallStart: number;
}

/** Draws both curves, and marks the apex. */
function draw(board: Board, plot: CurvePlot, { edited, meaning, fallStart }: View): void {
  const starts = { riseCurve: 0, fallCurve: fallStart };
  const isFromApex = edited === "fallCurve" && fallStart > 0;
  const { start, end, apexTime } = plot;
  const top = Math.max(VALUES[meaning].least, plot.highest);
  board.clear(
    [start, 1.2 * Math.min(0, plot.lowest)],
    [end, 1.3 * top],
    `${meaning}, by seconds since ${isFromApex ? "the apex" : "the jump began"}`,
  );
  for (const name of ["riseCurve", "fallCurve"] as const) {
    const shift = starts[name] - (isFromApex ? fallStart : 0);
    const points = plot[name]
      .map(({ time, value }): Point => [time + shift, value])
      .filter(([time]) => shift === 0 || (time >= start && time <= end));
    board.line(points, name === edited ? "curve" : "faint");
  }
  if (isFromApex || apexTime >= end) return;
  const tip: Point = [apexTime, 1.2 * top];
  board.line([[apexTime, 0], tip], "gap");
  board.label("apex", tip, [0, -4]);
}

/** Why key number `index` can't be at `time`, if it would pass a neighbour. */
function outOfOrder(keys: Key[], index: number, time: number): string | undefined {
  const [before, after] = [keys[index - 1]?.time, keys[index + 1]?.time];
  if (before !== undefined && time <= before)
    return `Time: keys stay in order, so use more than the ${before} s of key ${index}.`;
  if (after !== undefined && time >= after)
    return `Time: keys stay in order, so use less than the ${after} s of key ${index + 2}.`;
  return undefined;
}

function clipping({ clippedAt }: CurvePlot): string {
  if (clippedAt === undefined) return "";
  return `Gravity is kept within ${clippedAt} either way, so the jump can't follow all of this curve.`;
}
