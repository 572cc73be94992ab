import gallery from "#bindings/gallery.js";
import { h } from "../../lib/dom";
import { select } from "../../lib/fields";

/** The picker's groups, less the one whose jumps the reader has yet to make. */
export const READY_MADE = gallery.filter(({ isOwn }) => !isOwn);

/** Every model, in the picker's groups, or only those in `groups`. */
export function gameMenu(change: (model: string) => void, groups = gallery): HTMLSelectElement {
  const menu = select([], change);
  for (const { title, models } of groups) {
    const options = models.map(({ id, title }) => h("option", { value: id }, title));
    menu.append(h("optgroup", { label: title }, ...options));
  }
  return menu;
}
