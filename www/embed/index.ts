/** embed.html: one widget that fills its frame. The address gives `#scene=…&theme=…`. */

import "../element/index";
import type { HoldToJumpElement } from "../element/element";
import { viewOf } from "../element/views";

/** Below this, the lanes are too small to be worth the room that the charts take. */
const LEAST_STAGE_HEIGHT = 190;

const widget = document.querySelector("hold-to-jump") as HoldToJumpElement;
const link = document.querySelector("a") as HTMLAnchorElement;

function readAddress(): void {
  const options = new URLSearchParams(location.hash.slice(1));
  const [scene, theme] = [options.get("scene") ?? "", options.get("theme") ?? "auto"];
  widget.setAttribute("scene", scene);
  widget.setAttribute("theme", theme);
  document.body.dataset.theme = theme;
  link.href = `workbench.html#${new URLSearchParams({ scene })}`;
  // The widget shows its own errors.
  widget.ready.then(fit, () => {});
}

function fit(): void {
  const frame = viewOf(widget)?.frame;
  const stage = frame?.querySelector(".lanes");
  if (!frame || !stage) return;
  const natural = viewOf(widget)?.widget.naturalHeight("lanes", stage.clientWidth) ?? 0;
  const least = Math.max(LEAST_STAGE_HEIGHT, 0.7 * natural);
  const fits = (leastStage: number) =>
    frame.scrollHeight <= frame.clientHeight && stage.clientHeight >= leastStage;
  const panels = [...frame.querySelectorAll<HTMLElement>(".panels > *")];
  for (const panel of panels) panel.style.display = "";
  widget.dataset.squeeze = "";
  // The least needed parts give way first: the panels one by one, the scrubber, then the footer.
  for (const panel of panels.reverse()) if (!fits(least)) panel.style.display = "none";
  if (!fits(least)) widget.dataset.squeeze = "playback";
  if (!fits(0)) widget.dataset.squeeze = "playback footer";
}

/** Keys reach a frame only while it has focus, and the widget should not claim otherwise. */
function followFocus(): void {
  widget.setAttribute("keys", document.hasFocus() ? "page" : "focus");
}

addEventListener("hashchange", readAddress);
addEventListener("resize", fit);
addEventListener("focus", followFocus);
addEventListener("blur", followFocus);
readAddress();
followFocus();
