/** Which browsers can play, and what the others get. docs/browsers.md has the versions. */

import { h } from "../lib/dom";

const TOO_OLD = "This browser is too old to play Hold to Jump.";

/**
 * Whichever of these two a browser gained later, it had all else that we need by then.
 * styles/base.css asks the same two questions, so that the essay's words and layout agree.
 */
export function canPlay(): boolean {
  return matchMedia("(scripting: enabled)").matches && CSS.supports("selector(:has(a))");
}

/** An element that shows the page's own fallback content, or else says why it is empty. */
export function stillElement(): CustomElementConstructor {
  return class extends HTMLElement {
    constructor() {
      super();
      this.attachShadow({ mode: "open" }).append(h("slot", {}, TOO_OLD));
    }

    get ready(): Promise<void> {
      return Promise.reject(new Error(TOO_OLD));
    }

    play(): Promise<void> {
      return this.ready;
    }

    traces(): never[] {
      return [];
    }
  };
}
