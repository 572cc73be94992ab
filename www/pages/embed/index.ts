/** embed.html: one widget that fills its frame, and scrolls in one that is too short. */

import { define } from "../../element/define";
import type { HoldToJumpElement } from "../../element/element";
import { viewOf } from "../../element/views";
import { addressOptions } from "../../lib/links";
import type { FromFrame, FromHost } from "./messages";

define();

const main = document.querySelector("main") as HTMLElement;
const widget = document.querySelector("hold-to-jump") as HoldToJumpElement;
const link = document.querySelector("a") as HTMLAnchorElement;
const more = document.querySelector("button") as HTMLButtonElement;
const page = document.documentElement.style;

function readAddress(): void {
  const options = addressOptions();
  const [scene, paper, text, font] = ["scene", "paper", "text", "font"].map(
    (name) => options.get(name) ?? "",
  ) as [string, string, string, string];
  Object.assign(widget.style, { backgroundColor: paper, color: text, fontFamily: font });
  widget.setAttribute("scene", scene);
  widget.setAttribute("theme", options.get("theme") ?? "auto");
  link.href = `workbench.html#${new URLSearchParams({ scene })}`;
  // The widget shows its own errors.
  widget.ready.then(settle, () => {});
}

const resizes = new ResizeObserver(() => setTimeout(reportHeights));

/** Gives the page the widget's colours, and starts to watch its size. */
function settle(): void {
  const view = viewOf(widget);
  if (!view) return;
  const { backgroundColor, color, colorScheme } = getComputedStyle(view.frame);
  Object.assign(page, { backgroundColor, color, colorScheme });
  for (const part of [main, view.stage]) resizes.observe(part);
}

let hostListens = false;

function reportHeights(): void {
  if (!hostListens || !viewOf(widget)) return;
  const heightWith = (share: string) => {
    main.style.cssText = `min-height:0;${share}`;
    return Math.ceil(main.getBoundingClientRect().height);
  };
  const heights = { least: heightWith(""), natural: heightWith("--stage-share:1") };
  main.style.cssText = "";
  parent.postMessage({ holdToJump: "heights", ...heights } satisfies FromFrame, "*");
}

function hear({ data, source }: MessageEvent<FromHost | undefined>): void {
  if (source !== parent) return;
  if (data?.holdToJump === "play") widget.play(data.input).catch(() => {});
  if (data?.holdToJump !== "listening") return;
  hostListens = true;
  reportHeights();
}

/** Keys reach a frame only while it has focus, and the widget should not claim otherwise. */
function followFocus(): void {
  widget.setAttribute("keys", document.hasFocus() ? "page" : "focus");
}

// A phone shows no scroll bar, so nothing else would say that there is more.
new IntersectionObserver(
  (entries) => {
    more.hidden = entries.at(-1)?.isIntersecting ?? true;
  },
  { root: document },
).observe(link);
more.addEventListener("click", () => scrollBy({ top: 0.8 * innerHeight, behavior: "smooth" }));

addEventListener("hashchange", readAddress);
addEventListener("message", hear);
addEventListener("focus", followFocus);
addEventListener("blur", followFocus);
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", settle);
readAddress();
followFocus();
