import { HoldToJumpElement } from "./element";
import { canPlay, stillElement } from "./support";

/** Defines `<hold-to-jump>`, and returns whether it did. A server has no registry, and a page may include the script twice. */
export function define(): boolean {
  if (!globalThis.customElements || customElements.get("hold-to-jump")) return false;
  customElements.define("hold-to-jump", canPlay() ? HoldToJumpElement : stillElement());
  return true;
}
