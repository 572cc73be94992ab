/** `theme="page"`: the widget takes the text colour, background and font that it finds around it. */

/** Text and paper whose lightnesses, from 0 to 1, are nearer than this can't be read. */
const LEAST_CONTRAST = 0.3;
const LIGHT = 0.6;

/** Tells the stylesheet what the page is like, through the widget's `root`. */
export function matchPage(host: Element, root: HTMLElement | null): void {
  if (!root?.dataset.theme?.startsWith("page")) return;
  const lightness = (colour: string) => {
    // However the page spelt its colour, this reads back as `oklab(LIGHTNESS A B)`.
    root.style.outlineColor = `color-mix(in oklab, ${colour}, ${colour})`;
    return Number.parseFloat(getComputedStyle(root).outlineColor.slice("oklab(".length));
  };
  const { color, fontFamily } = getComputedStyle(host);
  const paper = backgroundOf(host) ?? (lightness(color) > LIGHT ? "#121212" : "#fff");
  // The page's text may be over a picture, or an iframe's address may have been cut short.
  const isLegible = Math.abs(lightness(color) - lightness(paper)) >= LEAST_CONTRAST;
  const text = isLegible ? color : lightness(paper) > LIGHT ? "#111" : "#eee";
  root.dataset.theme = lightness(text) > LIGHT ? "page dark" : "page light";
  root.style.setProperty("--page-paper", paper);
  root.style.setProperty("--page-text", text);
  root.style.setProperty("--page-font", fontFamily);
}

/** The nearest background colour that can't be seen through. */
function backgroundOf(element: Element | null): string | undefined {
  if (!element) return undefined;
  const colour = getComputedStyle(element).backgroundColor;
  return /rgba|\//.test(colour) ? backgroundOf(element.parentElement) : colour;
}

/** Calls `changed` whenever the colours around `host` may have changed. */
export function watchPageColours(host: Element, changed: () => void, signal: AbortSignal): void {
  const page = host.ownerDocument;
  const scheme = page.defaultView?.matchMedia("(prefers-color-scheme: dark)");
  scheme?.addEventListener("change", changed, { signal });
  page.defaultView?.addEventListener("pageshow", changed, { signal });
  // Sites switch theme with a class or an attribute, on any box around us.
  const restyled = new MutationObserver(changed);
  for (let box: Element | null = host; box; box = box.parentElement) {
    restyled.observe(box, { attributes: true });
  }
  signal.addEventListener("abort", () => restyled.disconnect());
  // A switch that fades has its new colours only at the end.
  const faded = ({ target }: Event) => (target as Node).contains(host) && changed();
  for (const name of ["transitionend", "animationend"]) {
    page.addEventListener(name, faded, { capture: true, signal });
  }
}
