/** A panel's line for messages: what can be undone, what it has to say, and how far its work has got. */

import { h, setChildren, setText } from "../../lib/dom";
import type { OnProgress } from "../../lib/task";

/** Something that was done to the reader's work, and the way back. */
export interface Offer {
  words: string;
  /** Returning `false` says that it did not work, and the offer stands. */
  undo(): unknown;
  /** Whether it changes the scene, and so means nothing once another scene has been opened. */
  restoresScene?: boolean;
}

const MOST_OFFERS = 10;
/** Work that is over within this many milliseconds shows no progress. */
const UNNOTICED = 150;

export class Message {
  readonly #said = h("span");
  readonly #done = h("span");
  readonly #undo = h("button", { click: () => this.#undoLast() }, "Undo");
  readonly #offer = h("span", { class: "offer" }, this.#done, " ", this.#undo, " ");
  readonly element = h("p", { class: "message", "aria-live": "polite", tabindex: -1 }, this.#said);
  #offers: Offer[] = [];
  #redo: HTMLElement | undefined;
  #progress: HTMLElement | undefined;
  /** Called when an offer has been taken. */
  onUndone = () => {};

  get words(): string {
    return this.#said.textContent ?? "";
  }

  get isProblem(): boolean {
    return this.#said.matches(".problem");
  }

  /** Oldest first. */
  get offers(): readonly Offer[] {
    return this.#offers;
  }

  get hasOffer(): boolean {
    return this.#offers.length > 0;
  }

  say(words: string, isProblem = false): void {
    setText(this.#said, words);
    this.#said.classList.toggle("problem", isProblem);
  }

  /** Offers pile up, and are undone from the latest back. */
  offerUndo(offer: Offer): void {
    this.#offers = [...this.#offers, offer].slice(-MOST_OFFERS);
    this.#show();
  }

  /** For an Undo that may have taken later edits with it. With no `redo`, the offer ends. */
  offerRedo(redo?: () => void): void {
    if (!redo && !this.#redo) return;
    this.#redo = redo && h("button", { click: redo }, "Redo");
    this.#show();
  }

  withdrawSceneOffers(): void {
    this.#offers = this.#offers.filter((offer) => !offer.restoresScene);
    this.#show();
  }

  /** Shows a bar for as long as `work` takes, with a button for `cancel` if there is one. */
  async showProgress<Result>(
    words: string,
    work: (onProgress: OnProgress) => Promise<Result>,
    cancel?: () => void,
  ): Promise<Result> {
    const bar = h("progress", { "aria-label": words });
    const button = cancel && h("button", { click: cancel }, "Cancel");
    const progress = h("span", { class: "progress" }, `${words}…`, bar, button);
    const timer = setTimeout(() => {
      if (!cancel && this.#progress) return;
      this.#progress = progress;
      this.#show();
    }, UNNOTICED);
    try {
      return await work((share) => {
        bar.value = share;
      });
    } finally {
      clearTimeout(timer);
      if (this.#progress === progress) this.#progress = undefined;
      this.#show();
    }
  }

  async #undoLast(): Promise<void> {
    const offer = this.#offers.at(-1);
    if (!offer || (await offer.undo()) === false) return;
    this.#offers = this.#offers.filter((other) => other !== offer);
    this.#show();
    this.onUndone();
  }

  #show(): void {
    const hadFocus = this.element.matches(":focus-within");
    const offer = this.#offers.at(-1);
    setText(this.#done, offer?.words ?? "");
    setChildren(this.element, [this.#progress, offer && this.#offer, this.#redo, this.#said]);
    // The keyboard keeps its place when the button that it was on goes.
    if (hadFocus && !this.element.matches(":focus-within")) {
      this.element.focus({ preventScroll: true });
    }
  }
}
