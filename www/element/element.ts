/** The custom element's public face. A `Life` does the work, and after a deploy a newer script's may. */

import { ATTRIBUTES } from "./attributes";
import { Life } from "./life";
import { identify } from "./successor";
import type { Trace } from "./types";
import { VIEW } from "./views";

/** A server has no `HTMLElement`, and importing this module there must not throw. */
const Base = globalThis.HTMLElement ?? (Object as unknown as typeof HTMLElement);

let LatestLife = Life;

export class HoldToJumpElement extends Base {
  static readonly observedAttributes = ATTRIBUTES;

  #life: Life;

  constructor() {
    super();
    Object.defineProperty(this, VIEW, { get: () => this.#life.view });
    this.attachShadow({ mode: "open", delegatesFocus: true });
    this.#life = new LatestLife(this, this.#succeed);
  }

  /** Resolves when the widget can play, or rejects with the error that it shows. Reading it starts the load. */
  get ready(): Promise<void> {
    return this.#life.start();
  }

  /** Each lane's latest jump. It is empty until something has been played. */
  traces(): Trace[] {
    return this.#life.view?.widget.traces(false) ?? [];
  }

  /** Starts to play a script, or else the scene's own. A bad one rejects, and the widget shows why. */
  async play(input?: string): Promise<void> {
    await this.ready;
    this.#life.play(input);
  }

  connectedCallback(): void {
    this.#life.connect();
  }

  disconnectedCallback(): void {
    this.#life.disconnect();
  }

  adoptedCallback(): void {
    this.#life.changeDocument();
  }

  attributeChangedCallback(): void {
    this.#life.refresh();
  }

  readonly #succeed = (Successor: typeof Life): Life => {
    LatestLife = Successor;
    this.#life = new Successor(this, this.#succeed);
    return this.#life;
  };
}

identify(HoldToJumpElement, Life);
