/** The custom element: attributes, loading and errors. The running widget is a `View`. */

import { readChoice, readScene, SCENE_ATTRIBUTES } from "./attributes";
import { h, setChildren } from "./dom";
import { forReaders, loadingSign, retryButton } from "./loading";
import { WidgetSeat } from "./seat";
import { SceneStore } from "./store";
import { styleSheet } from "./theme";
import type { Trace } from "./types";
import { View } from "./view";
import { VIEW } from "./views";
import { loadWasm, panicWatchers, type Wasm } from "./wasm";

/** A server has no `HTMLElement`, and importing this module there must not throw. */
const Base = globalThis.HTMLElement ?? (Object as unknown as typeof HTMLElement);

/** How near the viewport a widget comes before it loads. */
const NEAR = "600px";

export class HoldToJumpElement extends Base {
  static readonly observedAttributes = [...SCENE_ATTRIBUTES, "theme", "keys"];

  /** Holds the page's own fallback content, which shows until the widget runs, and in print. */
  readonly #fallback = h("slot");
  readonly #error = h("p", { class: "error", part: "error", role: "alert" });
  /** Until the widget loads, this is its tab stop. Without one, Tab would pass a far widget by. */
  readonly #root = h("div", { class: "root", "data-theme": "auto", tabindex: 0 }, this.#fallback);
  readonly #nearing = new IntersectionObserver(
    (entries) => entries.some((entry) => entry.isIntersecting) && this.#start(),
    { rootMargin: NEAR },
  );
  readonly #loading = loadingSign();
  readonly #seat = new WidgetSeat(this);
  #started = false;
  /** The scene as the attributes last spelt it. Until they change, the reader's edits stand. */
  #spelling = "";

  /** The error on show, so that each is reported once. */
  #problem = "";

  #store?: SceneStore;
  #view?: View;

  constructor() {
    super();
    Object.defineProperty(this, VIEW, { get: () => this.#view });
    const shadow = this.attachShadow({ mode: "open", delegatesFocus: true });
    shadow.adoptedStyleSheets = [styleSheet()];
    shadow.append(this.#root);
  }

  /** Resolves when the widget can play, or rejects with the error that it shows. Reading it starts the load. */
  get ready(): Promise<void> {
    return this.#start();
  }

  /** Each lane's latest jump. It is empty until something has been played. */
  traces(): Trace[] {
    return this.#view?.widget.traces(false) ?? [];
  }

  connectedCallback(): void {
    panicWatchers.add(this.#crash);
    if (this.#started) this.#start();
    else {
      this.#nearing.observe(this);
      queueMicrotask(() => this.#startIfInView());
    }
  }

  disconnectedCallback(): void {
    this.#nearing.disconnect();
    // An element that is only being moved is back by then, and keeps its jump.
    queueMicrotask(() => {
      if (this.isConnected) return;
      panicWatchers.delete(this.#crash);
      this.#stop();
      this.#render();
    });
  }

  attributeChangedCallback(): void {
    if (this.#started) this.#start();
  }

  /** The observer waits for a frame to be drawn, and the download need not. */
  #startIfInView(): void {
    const { top, bottom, width } = this.getBoundingClientRect();
    if (width > 0 && bottom > 0 && top < innerHeight) this.#start();
  }

  #start(): Promise<void> {
    this.#started = true;
    this.#nearing.disconnect();
    if (!this.#view) this.#showLoading();
    const ready = this.#load();
    // A trap has already been reported, as a crash.
    ready.catch((error: Error) => error.name === "RuntimeError" || this.#render(error));
    return ready;
  }

  async #load(): Promise<void> {
    // Attributes that are set in one go are read together.
    await undefined;
    const scene = JSON.stringify(readScene(this));
    const wasm = await loadWasm(JSON.parse(scene));
    // If they have changed meanwhile, they may need the other player.
    return scene === JSON.stringify(readScene(this)) ? this.#update(wasm) : this.#load();
  }

  /** Meanwhile Space is already ours, or it would scroll the widget away as it arrives. */
  #showLoading(): void {
    if (!this.isConnected) return;
    this.#root.prepend(this.#loading);
    this.#seat.wantsPageKeys = this.getAttribute("keys") === "page";
    this.#seat.sit(undefined, this.#root);
  }

  /** Brings the widget into line with the attributes. If they are bad, it plays on as it was. */
  #update(wasm: Wasm): void {
    const [theme, keys] = [readChoice(this, "theme"), readChoice(this, "keys")];
    const scene = readScene(this);
    const spelling = JSON.stringify(scene);
    this.#root.dataset.theme = theme;
    const starting = !this.#view;
    if (!this.#store || spelling !== this.#spelling) {
      const checked = wasm.checkScene(scene);
      if (this.#store?.wasm === wasm) this.#store.set(checked);
      else {
        this.#stop();
        this.#store = new SceneStore(wasm, checked);
      }
      this.#spelling = spelling;
    }
    if (!this.isConnected) return;
    const landed = () => this.#announce("landed", { traces: this.traces() });
    this.#view ??= new View(this, this.#store, landed);
    this.#render();
    this.#view.settle();
    this.#seat.wantsPageKeys = keys === "page";
    this.#seat.sit(this.#view, this.#root);
    if (starting) this.#announce("ready");
  }

  #stop(): void {
    if (!this.#view) return;
    this.#seat.stand();
    this.#view.dispose();
    this.#view = undefined;
  }

  #retry(): void {
    this.#render();
    this.#start();
  }

  #announce(name: string, detail?: object): void {
    // An error event that bubbled would be taken for an uncaught error in the host page.
    this.dispatchEvent(new CustomEvent(name, { detail, bubbles: name !== "error" }));
  }

  readonly #crash = (error: Error): void => {
    this.#seat.stand();
    this.#view?.abandon();
    this.#view = undefined;
    this.#render(error);
  };

  #render(error?: unknown): void {
    const message = error ? forReaders(error) : "";
    const isNews = message !== "" && message !== this.#problem;
    this.#problem = message;
    setChildren(this.#error, [message, retryButton(error, () => this.#retry())]);
    if (!this.#view) this.#seat.stand();
    // With its closing tag lost, the element holds the rest of the post, which must not be hidden.
    const blocks = this.querySelectorAll(":scope > :is(p, h2, h3)").length;
    this.#fallback.classList.toggle("swallowed", blocks > 1 && !this.nextElementSibling);
    setChildren(this.#root, [message !== "" && this.#error, this.#view?.frame, this.#fallback]);
    if (this.shadowRoot?.activeElement === this.#root) {
      this.#root.querySelector("canvas")?.focus({ preventScroll: true });
      // Tab brought an empty box into view, and the lanes may have grown out of it.
      if (this.#view?.stage.matches(":has(:focus-visible)"))
        this.#view.stage.scrollIntoView({ block: "nearest" });
    }
    this.#root.removeAttribute("tabindex");
    if (isNews) this.#announce("error", { message });
  }
}
