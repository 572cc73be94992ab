/** The custom element's public face. Its `Controller` does the work. */

import { ATTRIBUTES } from "./attributes";
import { Controller } from "./controller";
import type { Trace } from "./types";
import { VIEW } from "./views";

/** A server has no `HTMLElement`, and importing this module there must not throw. */
const Base = globalThis.HTMLElement ?? (Object as unknown as typeof HTMLElement);

export class HoldToJumpElement extends Base {
  static readonly observedAttributes = ATTRIBUTES;

  readonly #controller: Controller;

  constructor() {
    super();
    Object.defineProperty(this, VIEW, { get: () => this.#controller.view });
    this.attachShadow({ mode: "open", delegatesFocus: true });
    this.#controller = new Controller(this);
  }

  /** Resolves when the widget can play, or rejects with the error that it shows. Reading it starts the load. */
  get ready(): Promise<void> {
    return this.#controller.start();
  }

  /** Each lane's latest jump. It is empty until something has been played. */
  traces(): Trace[] {
    return this.#controller.view?.widget.traces(false) ?? [];
  }

  /** Starts to play a script, or else the scene's own. A bad one rejects, and the widget shows why. */
  async play(input?: string): Promise<void> {
    await this.ready;
    this.#controller.play(input);
  }

  connectedCallback(): void {
    this.#controller.connect();
  }

  disconnectedCallback(): void {
    this.#controller.disconnect();
  }

  adoptedCallback(): void {
    this.#controller.changeDocument();
  }

  attributeChangedCallback(): void {
    this.#controller.refresh();
  }
}
