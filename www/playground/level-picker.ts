/** Every level, with its map, its blurb and the reader's best times. */

import { h } from "../element/dom";
import { levelMap } from "../shared/level-map";
import { attempt, notOpened } from "../shared/notice";
import { bestTimes } from "./bests";
import { button, iconButton, iconOf } from "./buttons";
import { openDialog } from "./dialog";
import { blankLevel, drawings } from "./drawings";
import { levelFiles } from "./files";
import type { Game } from "./game";
import { nameOf, roster } from "./heroes";
import { builtInLevels, type Level, numberOf } from "./levels";
import { portrait } from "./portraits";
import { seconds } from "./words";

/** Returns the function that opens it. */
export function levelPicker(game: Game): () => void {
  const files = levelFiles(game);
  return () => {
    const leaveFor = (action: () => void) => () => {
      dialog.close();
      attempt(action, notOpened("This level"));
    };
    const entry = (level: Level) => {
      const item = h(
        "li",
        {},
        ticket(
          game,
          level,
          leaveFor(() => game.enter(level)),
        ),
      );
      if (level.drawing) item.append(bin(item, level.drawing, level.title));
      return item;
    };
    const click = leaveFor(() =>
      game.change({ level: blankLevel(), rival: undefined, isDrawing: true }),
    );
    const fresh = h(
      "button",
      { class: "ticket fresh", click },
      iconOf("pencil"),
      h("b", {}, "Draw your own"),
    );
    const open = h(
      "button",
      { class: "ticket fresh", click: leaveFor(files.choose) },
      h("b", {}, "Open a file"),
      h("span", {}, "Tiled, LDtk or text. You can also drop one here."),
    );
    const entries = [...builtInLevels(game.wasm), ...drawings.levels()].map(entry);
    const dialog = openDialog(
      "Levels",
      h("ul", { class: "levels" }, ...entries, h("li", {}, fresh), h("li", {}, open)),
    );
    dialog.classList.add("wide");
  };
}

function ticket({ wasm, setup }: Game, level: Level, click: () => void): HTMLElement {
  const isCurrent = (level.name ?? level.drawing) === (setup.level.name ?? setup.level.drawing);
  const times = bestTimes(level, roster(wasm)).map(({ model, frames }) => {
    const name = nameOf(wasm, { model });
    const unseen = h("span", { class: "unseen" }, `${name}: `);
    return h("span", { title: name }, portrait(model), unseen, seconds(frames));
  });
  const number = numberOf(level);
  const badge = number > 0 && h("b", { class: "number" }, String(number));
  return h(
    "button",
    { class: times.length > 0 ? "ticket won" : "ticket", "aria-current": String(isCurrent), click },
    h("span", { class: "view" }, levelMap(level.rows)),
    h(
      "span",
      { class: "title" },
      badge,
      h("b", {}, level.title),
      level.hero && portrait(level.hero),
    ),
    h("span", { class: "blurb" }, level.blurb),
    h("span", { class: "times" }, ...(times.length > 0 ? times : ["No time yet"])),
  );
}

/** Deletes a drawing, and leaves in its `item` a button that brings it back. */
function bin(item: HTMLElement, id: string, title: string): HTMLElement {
  return iconButton(`Delete ${title}`, "bin", () => {
    const [drawing, contents] = [drawings.get(id), [...item.children]];
    const restore = button(`Deleted. Put back ${title}`, () => {
      if (drawing) drawings.set(id, drawing);
      item.replaceChildren(...contents);
      item.querySelector("button")?.focus();
    });
    drawings.delete(id);
    restore.className = "ticket fresh";
    item.replaceChildren(restore);
    restore.focus();
  });
}
