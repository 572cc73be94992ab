/** "New from…": a menu of levels to begin another drawing with. */

import { h } from "../../../lib/dom";
import { levelMap } from "../../../panels/level/map";
import { openDialog } from "../dialog";
import type { Level } from "../levels";

/** It is no `select`, which would act on the first arrow key. */
export function starterMenu(starters: Level[], startFrom: (level: Level) => void): HTMLElement {
  const show = () => {
    const buttons = starters.map((level) => {
      const click = () => {
        dialog.close();
        startFrom(level);
      };
      const view = h("span", { class: "view" }, levelMap(level.rows));
      const title = h("span", { class: "title" }, level.name ? level.title : "A bare floor");
      return h("button", { class: "level-button", click }, view, title);
    });
    const dialog = openDialog(
      "Start a new level from",
      h("p", {}, "What you have drawn stays among your levels."),
      h("ul", { class: "levels" }, ...buttons.map((button) => h("li", {}, button))),
    );
    dialog.classList.add("wide");
    buttons[0]?.focus();
  };
  return h("button", { "aria-haspopup": "dialog", click: show }, "New from…");
}
