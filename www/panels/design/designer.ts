/** Say how high and how far, by typing or dragging, and see the launch speed and gravity that follow. */

import {
  fallForLength,
  type GapTiming,
  gapInTiles,
  type JumpArc,
  plotDesign,
  riseForApex,
  speedForGap,
  timingForGap,
} from "#bindings/jump-design-wasm.js";
import { tune } from "../../element/controls/param";
import type { Lane, Params, Scene } from "../../element/types";
import { h, setText } from "../../lib/dom";
import { field, select } from "../../lib/fields";
import { Board, type Point } from "../editor/board";
import { fold } from "../editor/fold";
import { numberField, stepLike } from "../editor/number-field";
import { offerOwnLevel } from "../editor/own-level";
import { type Editor, rounded, type Subject } from "../editor/subject";
import { followers } from "./followers";
import { startFromGame } from "./imitate";
import { LengthKeeper } from "./length";
import { describeTiming, explain, gapIsBroken, refuseGap } from "./words";

const GIVENS = [
  ["time", "height and time"],
  ["length", "height, length and speed"],
  ["gap", "a gap to clear"],
];
const RELEASES = [
  ["none", "does nothing"],
  ["stop", "stops (Mega Man)"],
  ["gravity", "adds gravity (Mario)"],
  ["cap", "caps speed (Sonic)"],
  ["squat", "hops, if early (Smash)"],
  ["boost", "ends a boost (Celeste)"],
];
/** The gap that is offered, in tiles, until the scene has one. */
const FIRST_GAP = 6;

export function designer(subject: Subject): Editor {
  const given = select(GIVENS, () => {
    if (given.value === "gap") apply({}, null, "The run speed now suits the gap.");
    else show();
    keepGivens();
  });
  /** A box whose entries go to `change`, unless it was left empty. */
  const box = (name: string, unit: string, step: number | "any", change: (value: number) => void) =>
    numberField(name, unit, step, (value) => {
      if (!Number.isNaN(value)) return change(value);
      show();
      subject.say(`${name} needs a number, so it is back as it was.`, true);
    });
  const height = box("Height", "tiles", "any", (height) => apply({ height }));
  const time = box("Time to apex", "s", "any", (timeToApex) => apply({ timeToApex }));
  const lengthKeeper = new LengthKeeper(subject);
  /** The length that was typed, which the box shows rounded. */
  let typedLength: number | undefined;
  const length = box("Length", "tiles", 0.5, (tiles) => {
    typedLength = apply({}, tiles) ? tiles : typedLength;
    keepGivens();
  });
  const gap = box("Gap", "tiles", 0.5, () => apply({}));
  const slack = box("Slack", "frames", 1, () => {
    apply({});
    keepGivens();
  });
  Object.assign(slack.input, { min: "1", max: "20" });
  const wantedSlack = () => Math.min(Math.max(Math.round(slack.input.valueAsNumber) || 5, 1), 20);
  const speed = box("Run speed", "tiles/s", "any", (runSpeed) => apply({ runSpeed }));
  const release = select(RELEASES, (release) => apply({ release }));
  const formulas = h("p", { class: "formulas" });

  const keep = subject.keeps("design", { given: "time", slack: 5, length: 0 }, (kept) => {
    given.value = GIVENS.some(([name]) => name === kept.given) ? kept.given : "time";
    slack.input.valueAsNumber = kept.slack;
    [typedLength, isLengthRestored] = [kept.length || undefined, true];
  });
  let isLengthRestored = false;
  const keepGivens = () =>
    keep({ given: given.value, slack: wantedSlack(), length: typedLength ?? 0 });

  /** Whether this drag has already changed something that the designer doesn't show. */
  let hasFollowed = false;
  const keptLength = () =>
    given.value === "length" ? (typedLength ?? length.input.valueAsNumber) : null;

  /** Makes `changes`, and then whatever else keeps the reader's other givens true. With `news`, it can be undone. */
  function apply(changes: Params, wantedLength = keptLength(), news = ""): boolean {
    const { params, words } = followers(subject, changes);
    let nudged = "";
    const edit = () =>
      subject.edit((lane, scene) => {
        tune(lane, { ...changes, ...params });
        if (wantedLength !== null) nudged = lengthKeeper.keep(lane, wantedLength);
        if (given.value === "gap") clearGap(lane, scene, gap.input.valueAsNumber, wantedSlack());
      });
    const { level, course } = subject.checked.scene;
    const setsUpGap = given.value === "gap" && course !== "gap";
    const done = setsUpGap
      ? `The gap took the place of ${level ? "your level" : "the floor"}.`
      : news;
    if (done) return subject.undoably(`${done} ${words}`.trim(), edit, leaveGap);
    // A drag is many changes, and one Undo takes them all back.
    if (hasFollowed && board.isDragging) return subject.continuing(edit);
    const accepted = words ? subject.undoably(words, edit) : edit();
    if (accepted && nudged && !words) subject.say(nudged);
    hasFollowed = accepted && words !== "";
    return accepted;
  }

  function leaveGap(): void {
    given.value = "time";
    show();
    keepGivens();
  }

  const board = new Board(show);
  board.element.addEventListener(
    "pointerdown",
    () => {
      hasFollowed = false;
    },
    { capture: true },
  );
  const drag = (changes: Params) => {
    const hadLength = typedLength !== undefined;
    typedLength = undefined;
    apply(changes, null);
    if (hadLength) keepGivens();
  };
  const apex = board.handle({ kind: "key" }, ([x, y]) => {
    const rise = riseForApex(subject.lane, x, y);
    drag({ height: rounded(rise.height), timeToApex: rounded(rise.timeToApex) });
  });
  const landing = board.handle({ kind: "key", sideways: true }, ([x]) =>
    drag({ fallMultiplier: fallForLength(subject.lane, x) }),
  );

  function show(): void {
    const { scene } = subject.checked;
    const plot = plotDesign(subject.lane);
    const { full, tap } = plot;
    // A length that was typed for some other design is not this one's.
    const frameOfRun = subject.number("runSpeed") / 60;
    if (isLengthRestored && Math.abs(full.length - (typedLength ?? 0)) > 2 * frameOfRun)
      typedLength = undefined;
    isLengthRestored = false;
    const tiles = subject.number("height");
    const gapTiles = scene.course === "gap" ? gapInTiles(subject.lane, scene.gap) : 0;
    board.clear(
      [0, 0],
      [Math.max(full.length, gapTiles) * 1.35, tiles * 1.3],
      "tiles, at a full run",
      true,
    );
    if (gapTiles)
      board.line(
        [
          [0, 0],
          [gapTiles, 0],
        ],
        "gap",
      );
    if (tap.apex.y < full.apex.y) board.line(pathOf(tap), "faint");
    board.line(pathOf(full), "curve");
    apex.place([full.apex.x, full.apex.y], `Apex, ${tiles} tiles high`);
    landing.place([full.length, 0], `Landing, ${rounded(full.length)} tiles away`);

    stepLike(height.input, subject.param("height"));
    stepLike(time.input, subject.param("timeToApex"));
    stepLike(speed.input, subject.param("runSpeed"));
    height.input.value = String(tiles);
    time.input.value = String(subject.number("timeToApex"));
    length.input.value = String(rounded(full.length));
    gap.input.value = String(gapTiles || FIRST_GAP);
    speed.input.value = String(subject.number("runSpeed"));
    time.label.hidden = given.value === "length";
    length.label.hidden = given.value !== "length";
    slack.input.value = String(wantedSlack());
    gap.label.hidden = slack.label.hidden = given.value !== "gap";
    speed.label.hidden = given.value === "gap";
    release.value = String(subject.value("release"));
    timing = gapTiles ? timingForGap(subject.lane, gapTiles) : undefined;
    const explained = explain(subject, plot, given.value === "gap");
    setText(formulas, timing ? `${explained}\n${describeTiming(timing)}` : explained);
    // An edit may be followed at once by another that mends the gap.
    queueMicrotask(dropBrokenGap);
  }

  let timing: GapTiming | undefined;
  let wasCleared = false;

  /** The gap stops being a given once a change from elsewhere has made it untrue. */
  function dropBrokenGap(): void {
    const isEnough = (timing?.frames ?? 0) >= wantedSlack();
    const isBroken = wasCleared && !isEnough;
    wasCleared = isEnough;
    if (!isBroken || given.value !== "gap") return;
    given.value = "time";
    show();
    // After Reset or a change in another tab, what is stored is already right.
    if (subject.host.store.gesture !== "kept") keepGivens();
    if (timing) subject.say(gapIsBroken(timing), true);
  }

  const fields = [
    field("Give", given),
    ...[height, time, length, gap, slack, speed].map(({ label }) => label),
  ];
  const form = h(
    "div",
    { class: "form" },
    ...fields,
    field("Letting go", release),
    startFromGame(subject, () => given.value === "gap" && apply({})),
  );
  const element = h(
    "div",
    { class: "editor" },
    h("div", { class: "wide" }, board.element, formulas),
    fold("Numbers, gaps and games", form),
    form,
  );
  form.append(offerOwnLevel(subject, element));
  return { element, show };
}

/** Sets up a gap of `tiles`, and the run that clears it, or throws. */
function clearGap(lane: Lane, scene: Scene, tiles: number, slack: number): void {
  const answer = speedForGap(lane, tiles, slack);
  if (answer.outcome !== "solved") throw new Error(refuseGap(tiles, answer));
  tune(lane, { runSpeed: answer.runSpeed });
  Object.assign(scene, { course: "gap", gap: answer.bodies, level: undefined });
  if (!scene.show.includes("computer")) scene.show.unshift("computer");
}

function pathOf(arc: JumpArc): Point[] {
  return arc.path.map(({ x, y }) => [x, y]);
}
