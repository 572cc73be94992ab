/** Runs one element: its attributes, loading and errors. The running widget is a `View`. */

import { h, setChildren } from "../lib/dom";
import { forReaders, loadingSign, retryButton } from "../lib/loading";
import { adoptStyles } from "../lib/styles";
import { readChoice, readScene } from "./attributes";
import { widenColumn } from "./column";
import { WidgetKeyReceiver } from "./key-receiver";
import { SceneStore } from "./store";
import { STYLES } from "./theme";
import { View } from "./view";
import { loadWasm, panicWatchers, type Wasm } from "./wasm";

/** How near the viewport a widget comes before it loads. */
const NEAR = "600px";

export class Controller {
  view?: View;

  readonly #host: HTMLElement;
  /** Holds the page's own fallback content, which shows until the widget runs, and in print. */
  readonly #fallback = h("slot");
  readonly #error = h("p", { class: "error", part: "error", role: "alert" });
  /** Until the widget loads, this is its tab stop. Without one, Tab would pass a far widget by. */
  readonly #root = h("div", { class: "root", "data-theme": "auto", tabindex: 0 }, this.#fallback);
  readonly #nearing = new IntersectionObserver(
    (entries) => entries.some((entry) => entry.isIntersecting) && this.start(),
    { rootMargin: NEAR },
  );
  readonly #loading = loadingSign();
  readonly #keys: WidgetKeyReceiver;
  #started = false;
  /** The scene as the attributes last spelt it. Until they change, the reader's edits stand. */
  #spelling = "";
  /** The error on show, so that each is reported once. */
  #problem = "";
  #store?: SceneStore;

  constructor(host: HTMLElement) {
    this.#host = host;
    this.#keys = new WidgetKeyReceiver(host);
    const shadow = host.shadowRoot as ShadowRoot;
    shadow.replaceChildren(this.#root);
    adoptStyles(this.#root, STYLES);
  }

  connect(): void {
    panicWatchers.add(this.#crash);
    queueMicrotask(() => widenColumn(this.#host));
    if (this.#started) this.start();
    else {
      this.#nearing.observe(this.#host);
      queueMicrotask(() => this.#startIfInView());
    }
  }

  disconnect(): void {
    this.#nearing.disconnect();
    // An element that is only being moved is back by then, and keeps its jump.
    queueMicrotask(() => {
      if (this.#host.isConnected) return;
      this.#leave();
      this.#render();
    });
  }

  /** Its styles and listeners were the old document's, so it starts again with the scene that it has. */
  changeDocument(): void {
    this.#stop();
    adoptStyles(this.#root, STYLES);
  }

  /** Follows a change of attribute. */
  refresh(): void {
    if (this.#started) this.start();
  }

  start(): Promise<void> {
    this.#started = true;
    this.#nearing.disconnect();
    const ready = this.#load();
    ready.catch((error: Error) => {
      // A trap has already been reported, as a crash.
      if (error.name !== "RuntimeError") this.#render(error);
    });
    return ready;
  }

  play(input?: string): void {
    try {
      this.view?.widget.play(input);
      this.#render();
    } catch (error) {
      this.#render(error);
      throw error;
    }
  }

  #leave(): void {
    panicWatchers.delete(this.#crash);
    this.#nearing.disconnect();
    this.#stop();
    this.#keys.stopListening();
  }

  /** The observer waits for a frame to be drawn, and the download need not. */
  #startIfInView(): void {
    const { top, bottom, width } = this.#host.getBoundingClientRect();
    if (width > 0 && bottom >= 0 && top < innerHeight) this.start();
  }

  async #load(): Promise<void> {
    // Attributes that are set in one go are read together.
    await undefined;
    const loading = loadWasm();
    // The sign makes the browser lay out the page, which need not hold up the download.
    if (!this.view) this.#showLoading();
    this.#update(await loading);
  }

  /** Meanwhile Space is already ours, or it would scroll the widget away as it arrives. */
  #showLoading(): void {
    if (!this.#host.isConnected) return;
    this.#root.prepend(this.#loading);
    this.#keys.wantsPageKeys = this.#host.getAttribute("keys") === "page";
    this.#keys.listen(undefined, this.#root);
  }

  /** Brings the widget into line with the attributes. If they are bad, it plays on as it was. */
  #update(wasm: Wasm): void {
    const [theme, keys] = [readChoice(this.#host, "theme"), readChoice(this.#host, "keys")];
    this.#root.dataset.theme = theme;
    const starting = !this.view;
    const scene = readScene(this.#host);
    if (JSON.stringify(scene) !== this.#spelling) {
      const checked = wasm.checkScene(scene);
      if (this.#store) this.#store.set(checked);
      else this.#store = new SceneStore(wasm, checked);
      this.#spelling = JSON.stringify(scene);
    }
    if (!this.#host.isConnected || !this.#store) return;
    this.view ??= new View(this.#host, this.#store, {
      landed: () => this.#announce("landed", { traces: this.view?.widget.traces(false) }),
    });
    this.#render();
    this.view.settle();
    this.#keys.wantsPageKeys = keys === "page";
    this.#keys.listen(this.view, this.#root);
    if (starting) this.#announce("ready");
  }

  #stop(): void {
    if (!this.view) return;
    this.#keys.stopListening();
    this.view.dispose();
    this.view = undefined;
  }

  #retry(): void {
    this.#render();
    this.start();
  }

  #announce(name: string, detail?: object): void {
    // An error event that bubbled would be taken for an uncaught error in the host page.
    this.#host.dispatchEvent(new CustomEvent(name, { detail, bubbles: name !== "error" }));
  }

  readonly #crash = (error: Error): void => {
    this.#keys.stopListening();
    this.view?.abandon();
    this.view = undefined;
    this.#render(error);
  };

  #render(error?: unknown): void {
    const message = error ? forReaders(error) : "";
    const isNews = message !== "" && message !== this.#problem;
    this.#problem = message;
    setChildren(this.#error, [message, retryButton(error, () => this.#retry())]);
    if (!this.view) this.#keys.stopListening();
    // With its closing tag lost, the element holds the rest of the post, which must not be hidden.
    const blocks = this.#host.querySelectorAll(":scope > :is(p, h2, h3)").length;
    this.#fallback.classList.toggle("swallowed", blocks > 1 && !this.#host.nextElementSibling);
    setChildren(this.#root, [message !== "" && this.#error, this.view?.frame, this.#fallback]);
    if (this.#host.shadowRoot?.activeElement === this.#root) {
      this.view?.stage.querySelector("canvas")?.focus({ preventScroll: true });
      // Tab brought an empty box into view, and the lanes may have grown out of it.
      if (this.view?.stage.matches(":has(:focus-visible)"))
        this.view.stage.scrollIntoView({ block: "nearest" });
    }
    this.#root.removeAttribute("tabindex");
    if (isNews) this.#announce("error", { message });
  }
}
