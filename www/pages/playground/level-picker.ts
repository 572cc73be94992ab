/** Every level, with its map, its blurb and the reader's best times. */

import { h } from "../../lib/dom";
import { attempt, notOpened } from "../shared/notice";
import { BinList } from "./bin-list";
import { iconButton, iconOf } from "./buttons";
import { openDialog } from "./dialog";
import { blankLevel, drawings, drawnLevel } from "./drawings";
import { levelFiles } from "./files";
import type { Game } from "./game";
import { LevelButtons } from "./level-buttons";
import { builtInLevels, type Level } from "./levels";

/** Returns the function that opens it. */
export function levelPicker(game: Game): () => void {
  const files = levelFiles(game);
  return () => {
    const leaveFor = (action: () => void) => () => {
      dialog.close();
      attempt(action, notOpened("This level"));
    };
    const buttons = new LevelButtons(game);
    const entry = (level: Level) => {
      const { drawing: id, title } = level;
      // Another tab may have changed a drawing since the picker was opened.
      const enter = leaveFor(() => game.enter(drawings.level(id ?? "") ?? level));
      const item = h("li", {});
      const remove =
        id && (() => iconButton(`Delete ${title}`, "bin", () => deleted.put(id, title, item)));
      item.append(buttons.make(level, enter, () => remove && item.append(remove())));
      return item;
    };
    const click = leaveFor(() =>
      game.change({ level: blankLevel(), rival: undefined, isDrawing: true }),
    );
    const fresh = h(
      "button",
      { class: "level-button fresh", click },
      iconOf("pencil"),
      h("b", {}, "Draw your own"),
    );
    const open = h(
      "button",
      { class: "level-button fresh", click: leaveFor(files.choose) },
      h("b", {}, "Open a file"),
      h("span", {}, "Tiled, LDtk, Godot, CSV or text. You can also drop one here."),
    );
    const lastOfOurs = h("li", {}, open);
    const deleted = new BinList((id, drawing) => {
      const item = entry(drawnLevel(id, drawing));
      lastOfOurs.after(item);
      return item;
    });
    const list = h("ul", { class: "levels" });
    list.append(...builtInLevels(game.wasm).map(entry), h("li", {}, fresh), lastOfOurs);
    for (const [id, drawing] of drawings.entries()) list.append(entry(drawnLevel(id, drawing)));
    const dialog = openDialog("Levels", list, deleted.element);
    dialog.classList.add("wide");
    buttons.fillInView(dialog);
  };
}
