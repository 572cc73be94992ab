/** The element's stylesheet, and the colours that it gives to the canvas. */

import palette from "../palette.json";
import styles from "./element.css";

let sheet: CSSStyleSheet | undefined;

/** One constructed sheet serves every widget. Unlike `<style>`, a strict CSP allows it. */
export function styleSheet(): CSSStyleSheet {
  if (!sheet) {
    const inks = (scheme: string, index: number) =>
      `color-scheme:${scheme};${Object.entries(palette)
        .map(([name, colours]) => `--${name}:var(--htj-${name},${colours[index]})`)
        .join(";")}`;
    const dark = inks("dark", 1);
    sheet = new CSSStyleSheet();
    sheet.replaceSync(
      `.root{${inks("light", 0)}}[data-theme~=dark]{${dark}}` +
        `@media (prefers-color-scheme:dark){[data-theme=auto]{${dark}}}${styles}`,
    );
  }
  return sheet;
}

/** Looks up an ink's colour, or `font`, as the stylesheet and the host page have settled it. */
export function themeLookup(element: Element): (name: string) => string {
  const style = getComputedStyle(element);
  return (name) => (name === "font" ? style.fontFamily : style.getPropertyValue(`--${name}`));
}
