/** The foot of the level picker: the deleted drawings, each of which can be put back. */

import { h, setChildren, setText } from "../../lib/dom";
import { type Lifetime, lifetimeWarning } from "../../lib/record-store";
import { button } from "./buttons";
import { bin } from "./drawings";
import type { Kept } from "./levels";

/** Adds a drawing to the picker, and returns its item. */
type List = (id: string, drawing: Kept) => HTMLElement;

export class BinList {
  readonly element = h("section", { class: "bin", "aria-label": "Deleted drawings" });
  readonly #list: List;
  readonly #warning = h("p", { role: "alert" });
  /** The items of the drawings deleted since the picker opened, and how to show each again. */
  readonly #places = new Map<string, { item: HTMLElement; refill(): void }>();

  constructor(list: List) {
    this.#list = list;
    this.#show();
  }

  /** Deletes a drawing, and leaves in its `item` a button that brings it back. */
  put(id: string, title: string, item: HTMLElement): void {
    const contents = [...item.children];
    this.#places.set(id, { item, refill: () => item.replaceChildren(...contents) });
    const restore = button(`Deleted. Put back ${title}`, () => this.#takeOut(id));
    restore.className = "level-button fresh";
    item.replaceChildren(restore);
    restore.focus();
    this.#show(title, bin.put(id));
  }

  #takeOut(id: string): void {
    const [, drawing] = bin.entries().find(([other]) => other === id) ?? [];
    const place = this.#places.get(id);
    this.#places.delete(id);
    place?.refill();
    const item = place?.item ?? (drawing && this.#list(id, drawing));
    this.#show(drawing?.title, bin.takeOut(id));
    item?.querySelector("button")?.focus();
  }

  /** `title` is of the drawing that has just been moved, which now has that `lifetime`. */
  #show(title = "", lifetime: Lifetime = "browser"): void {
    const entries = bin.entries();
    const restorers = entries.map(([id, { title }]) =>
      button(`Put back ${title}`, () => this.#takeOut(id)),
    );
    const ids = entries.map(([id]) => id);
    const empty = button("Empty the bin…", () => {
      empty.remove();
      this.#askToEmpty(ids);
    });
    setText(this.#warning, lifetimeWarning(`“${title}”`, lifetime));
    setChildren(this.element, [
      ids.length > 0 && h("h3", {}, "Deleted drawings"),
      ids.length > 0 && h("div", { class: "buttons" }, ...restorers, empty),
      this.#warning,
    ]);
  }

  #askToEmpty(ids: string[]): void {
    const leave = () => {
      this.#show();
      [...(this.element.closest("dialog")?.querySelectorAll("button") ?? [])].at(-1)?.focus();
    };
    const keep = button("Keep", leave);
    const empty = button("Delete for good", () => {
      bin.empty(ids);
      for (const { item } of this.#places.values()) item.remove();
      this.#places.clear();
      leave();
    });
    const what = ids.length === 1 ? "the deleted drawing" : `the ${ids.length} deleted drawings`;
    const question = h(
      "p",
      { role: "alert" },
      `Emptying the bin frees the room of ${what}, and can’t be undone.`,
    );
    // Below the question, neither is where the second click of a double click would fall.
    this.element.append(question, h("div", { class: "buttons" }, keep, empty));
    keep.focus();
  }
}
