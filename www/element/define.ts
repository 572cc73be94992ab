import { listenForCues } from "./cues";
import { HoldToJumpElement } from "./element";
import { canPlay, stillElement } from "./support";

/** Defines `<hold-to-jump>`. A server has no registry, and a page may include the script twice. */
export function define(): void {
  if (!globalThis.customElements || customElements.get("hold-to-jump")) return;
  customElements.define("hold-to-jump", canPlay() ? HoldToJumpElement : stillElement());
  // The widget shows its own errors.
  listenForCues((figure, input) => (figure as HoldToJumpElement).play?.(input).catch(() => {}));
}
