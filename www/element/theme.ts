/** The element's stylesheet, and the colours that it gives to the canvas. */

import palette from "../lib/palette.json";
import styles from "./element.css";

const inks = (scheme: string, index: number) =>
  `color-scheme:${scheme};${Object.entries(palette)
    .map(([name, colours]) => `--${name}:var(--htj-${name},${colours[index]})`)
    .join(";")}`;

export const STYLES =
  `.root{${inks("light", 0)}}[data-theme~=dark]{${inks("dark", 1)}}` +
  `@media (prefers-color-scheme:dark){[data-theme=auto]{${inks("dark", 1)}}}${styles}`;

/** Looks up an ink's colour, or `font`, as the stylesheet and the host page have settled it. */
export function themeLookup(element: Element): (name: string) => string {
  const style = getComputedStyle(element);
  return (name) => (name === "font" ? style.fontFamily : style.getPropertyValue(`--${name}`));
}
