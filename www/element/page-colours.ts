/** `theme="page"`: the widget takes the text colour, background and font that it finds around it. */

/** Tells the stylesheet what the page is like, through the widget's `root`. */
export function matchPage(host: Element, root: HTMLElement | null): void {
  if (!root?.dataset.theme?.startsWith("page")) return;
  const { color, fontFamily } = getComputedStyle(host);
  // However the page spelt its colour, this reads back as `oklab(LIGHTNESS A B)`.
  root.style.color = `color-mix(in oklab, ${color}, ${color})`;
  const isDark = Number.parseFloat(getComputedStyle(root).color.slice("oklab(".length)) > 0.6;
  root.style.color = "";
  root.dataset.theme = isDark ? "page dark" : "page light";
  root.style.setProperty("--page-paper", backgroundOf(host) ?? (isDark ? "#121212" : "#fff"));
  root.style.setProperty("--page-text", color);
  root.style.setProperty("--page-font", fontFamily);
}

/** The nearest background colour that can't be seen through. */
function backgroundOf(element: Element | null): string | undefined {
  if (!element) return undefined;
  const colour = getComputedStyle(element).backgroundColor;
  return /rgba|\//.test(colour) ? backgroundOf(element.parentElement) : colour;
}
