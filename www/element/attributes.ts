/** Attributes are one spelling of a scene. */

import { refusal } from "../lib/refusal";
import { unpackScene } from "./pack";

/** The attributes that override a field of `scene`, and the fields that they set. */
const FIELDS = {
  models: "lanes",
  show: "show",
  course: "course",
  input: "input",
  level: "level",
  activity: "activity",
  controls: "controls",
};

const CHOICES = { theme: ["auto", "light", "dark", "page"], keys: ["focus", "page"] };

const NAMES = ["scene", "loop", ...Object.keys(FIELDS), ...Object.keys(CHOICES)];

/** On a video these take no value, so minifiers drop it. With `data-` in front, it is left alone. */
const FRAGILE = ["controls", "loop"];

export const ATTRIBUTES = [...NAMES, ...FRAGILE.map((name) => `data-${name}`)];

/** Fields of a scene or a lane that have no attribute. */
const ONLY_IN_A_SCENE = "params pace sliders ghosts gap layout scale trail rival".split(" ");
const OTHER_WORDS: Record<string, string> = {
  lanes: "models",
  game: "models",
  games: "models",
  hero: "models",
  challenge: "activity",
};

/** Whether one slip of the fingers turns one word into the other. */
function isSlipOf(word: string, other: string): boolean {
  const lessOne = (text: string) => [
    text,
    ...[...text].map((_, at, all) => all.toSpliced(at, 1).join("")),
  ];
  return lessOne(word).some((shorter) => lessOne(other).includes(shorter));
}

/** Any other attribute may be the page's own, but these were meant for us, and would do nothing. */
function refuseMistakes(element: Element): void {
  // Frameworks use `key`.
  for (const name of element.getAttributeNames().filter((it) => ![...NAMES, "key"].includes(it))) {
    if (ONLY_IN_A_SCENE.includes(name)) {
      throw refusal(name, `there is no such attribute. It belongs in the JSON of "scene".`, {
        kind: "unknown-name",
      });
    }
    const meant = Object.hasOwn(OTHER_WORDS, name)
      ? OTHER_WORDS[name]
      : NAMES.find((known) => isSlipOf(name, known));
    if (meant)
      throw refusal(name, `there is no such attribute. Did you mean "${meant}"?`, {
        kind: "unknown-name",
      });
  }
}

function read(element: Element, name: string): string | undefined {
  const sturdy = FRAGILE.includes(name) ? element.getAttribute(`data-${name}`) : null;
  const value = (sturdy ?? element.getAttribute(name))?.trim();
  if (!/^[“”„‘’«]/.test(value ?? "")) return value;
  throw refusal(
    name,
    `its quotes have turned curly. Retype them as ", or paste into an HTML block.`,
  );
}

export function readScene(element: Element): object {
  refuseMistakes(element);
  const packed = read(element, "scene");
  const scene: Record<string, unknown> = { ...(packed ? unpackScene(packed) : {}) };
  // Each of these takes the other's place.
  if (read(element, "level")) Object.assign(scene, { course: undefined, gap: undefined });
  if (read(element, "course")) scene.level = undefined;
  // Asking for one button means just that, unless `show` asks for more.
  if (read(element, "controls")?.toLowerCase() === "jump") scene.show = undefined;
  for (const [attribute, field] of Object.entries(FIELDS)) {
    const value = read(element, attribute);
    // Templates leave attributes blank. Only for `show` does blank mean something: no panels.
    if (value || (value === "" && attribute === "show")) scene[field] = value;
  }
  if (read(element, "controls") === "") {
    console.warn(
      'Hold to Jump: "controls" is blank. If a minifier did that, write "data-controls".',
    );
  }
  // It is on by being there, but templates and React write `loop="false"`.
  const loop = read(element, "loop")?.toLowerCase();
  if (loop !== undefined)
    scene.loop = ["", "true", "loop"].includes(loop) || (loop !== "false" && loop);
  return scene;
}

/** The value of `theme` or `keys`, which are about the page and so no part of a scene. */
export function readChoice(element: Element, name: keyof typeof CHOICES): string | undefined {
  const given = read(element, name);
  const choice = given ? given.toLowerCase() : CHOICES[name][0];
  if (CHOICES[name].some((known) => known === choice)) return choice;
  throw refusal(name, `"${given}" is unknown. Use one of: ${CHOICES[name].join(", ")}.`, {
    kind: "unknown-name",
  });
}
