/** The one card that lies over the game: a result, a search, or what is being watched. */

import { h, setChildren } from "../../lib/dom";
import { dialogOnShow } from "./dialog";
import type { Game } from "./game";
import { steerByArrows } from "./menus";

/** A jump that was meant for the level must not press a button that has just appeared. */
const GRACE_MS = 350;

export interface Face {
  /** A `result` is in the middle of the stage, a `banner` above it and `standings` below. */
  kind: "result" | "banner" | "standings";
  title: string;
  body?: (Node | false)[];
  buttons: (HTMLElement | false)[];
  /** Whether the keys stay with the stage. */
  isAside?: boolean;
}

export class Card {
  readonly element = h("div", { id: "card", role: "group", "aria-labelledby": "card-title" });
  readonly #title = h("h2", { id: "card-title" });
  readonly #body = h("div", { id: "card-body" });
  readonly #buttons = h("div", { class: "buttons" });
  readonly #game: Game;
  #turn = new AbortController();
  #shownAt = 0;

  constructor(game: Game) {
    this.#game = game;
    this.element.append(h("div", { role: "status" }, this.#title, this.#body), this.#buttons);
    this.element.dataset.arrows = "";
    this.element.addEventListener("keydown", (event) => this.#keyDown(event), true);
    steerByArrows(this.element);
    game.watch(() => this.close());
  }

  /** Whether it has the keys and the gamepad. */
  get hasFocus(): boolean {
    return this.element.contains(document.activeElement);
  }

  get isSettled(): boolean {
    return performance.now() - this.#shownAt > GRACE_MS;
  }

  /** Takes the place of whatever was on show. The signal aborts when this face has gone. */
  show({ kind, title, body = [], buttons, isAside }: Face): AbortSignal {
    this.close();
    this.element.className = kind;
    this.#title.textContent = title;
    setChildren(this.#body, body);
    setChildren(this.#buttons, buttons);
    this.#shownAt = kind === "result" ? performance.now() : 0;
    if (!isAside && !dialogOnShow()) {
      this.#buttons.querySelector("button")?.focus({ preventScroll: true });
    }
    return this.#turn.signal;
  }

  close(): void {
    if (this.hasFocus) this.#game.focus();
    this.element.className = "";
    for (const part of [this.#title, this.#body, this.#buttons]) part.replaceChildren();
    this.#turn.abort();
    this.#turn = new AbortController();
  }

  #keyDown(event: KeyboardEvent): void {
    if (event.key === "Tab" || event.ctrlKey || event.metaKey || event.altKey) return;
    const isForPlay = /^(Space|Arrow)/.test(event.code);
    if (event.code === "KeyR" || event.key === "Escape") this.#game.restart();
    else if (event.repeat || (isForPlay && !this.isSettled)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
  }
}
