import gallery from "#bindings/gallery.js";
import { h } from "../../lib/dom";
import { select } from "../../lib/fields";

/** Every model, in the picker's groups. */
export function gameMenu(change: (model: string) => void): HTMLSelectElement {
  const menu = select([], change);
  for (const { title, models } of gallery) {
    const options = models.map(({ id, title }) => h("option", { value: id }, title));
    menu.append(h("optgroup", { label: title }, ...options));
  }
  return menu;
}
