/** The page's buttons and their icons. */

import { h, icon } from "../../lib/dom";

const ICONS = {
  back: "M14 6l-6 6 6 6",
  forward: "M10 6l6 6-6 6",
  open: "M7 10l5 5 5-5",
  close: "M6 6l12 12M18 6L6 18",
  play: "M8 5l11 7-11 7z",
  eye: "M2 12q10-14 20 0q-10 14-20 0M12 10a2 2 0 1 0 .01 0",
  flag: "M6 21V4l13 4.5-13 4.5",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  share: "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7",
  sound: "M4 10v4h3l5 4V6l-5 4zM16 9q2 3 0 6M19 6q4 6 0 12",
  silence: "M4 10v4h3l5 4V6l-5 4zM16 9l5 6M21 9l-5 6",
  crowd: "M9 4a3.5 3.5 0 1 0 .01 0M2 20a7 6 0 0 1 14 0M16 4a3.6 3.6 0 0 1 0 7M19 15q3 1.5 3 5",
  erase: "M9 20l-5-5L15 4l6 6-10 10zh11M9 10l6 6",
  undo: "M9 5L4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3",
  redo: "M15 5l5 5-5 5M20 10H9a4.5 4.5 0 0 0 0 9h3",
  move: "M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3",
  larger: "M12 5v14M5 12h14",
  smaller: "M5 12h14",
  text: "M4 7h16M4 12h16M4 17h10",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
};

export type IconName = keyof typeof ICONS;

export const iconOf = (name: IconName): SVGElement => icon(ICONS[name]);

export const button = (name: string, click: () => void): HTMLButtonElement =>
  h("button", { click }, name);

export const primary = (name: string, click: () => void): HTMLButtonElement =>
  h("button", { class: "primary", click }, name);

/** A button whose words give way to its icon where there is little room. */
export function tool(name: string, picture: IconName, click: () => void): HTMLButtonElement {
  return h("button", { class: "tool", title: name, click }, iconOf(picture), h("span", {}, name));
}

export function iconButton(name: string, picture: IconName, click: () => void): HTMLButtonElement {
  return h("button", { class: "icon", title: name, "aria-label": name, click }, iconOf(picture));
}
