/** Attributes are one spelling of a scene. */

import { unpackScene } from "./pack";

/** The attributes that override a field of `scene`, and the fields that they set. */
const FIELDS = {
  models: "lanes",
  show: "show",
  course: "course",
  input: "input",
  level: "level",
  controls: "controls",
};

export const SCENE_ATTRIBUTES = ["scene", "loop", ...Object.keys(FIELDS)];

const CHOICES = { theme: ["auto", "light", "dark", "page"], keys: ["focus", "page"] };

function read(element: Element, name: string): string | undefined {
  const value = element.getAttribute(name)?.trim();
  if (!/^[“”„‘’«]/.test(value ?? "")) return value;
  throw new Error(
    `${name}: its quotes have turned curly. Retype them as ", or paste into an HTML block.`,
  );
}

export function readScene(element: Element): object {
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
  throw new Error(`${name}: "${given}" is unknown. Use one of: ${CHOICES[name].join(", ")}.`);
}
