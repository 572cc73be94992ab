/** How the site's own pages reach a running widget. It is no part of the public API. */

import type { View } from "./view";

/** The symbol is registered, so that the browser tests can find it too. */
export const VIEW = Symbol.for("hold-to-jump.view");

export function viewOf(element: Element): View | undefined {
  return Reflect.get(element, VIEW);
}
