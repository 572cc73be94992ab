/** Shows what was made of a level file, and lets the reader overrule each guess. */

import type { Imported } from "#bindings/jump-level-file-wasm.js";
import { h, setText } from "../../lib/dom";
import { field, select } from "../../lib/fields";
import { forReaders } from "../../lib/loading";
import { capitalised, isAllOf } from "../../lib/refusal";
import { adoptStyles } from "../../lib/styles";
import { levelMap, mark, placeOf } from "../level/map";
import { startOf } from "../level/tiles";
import styles from "./dialog.css";
import { type Draft, draftOf } from "./drafts";
import type { Choices } from "./jobs";
import { importLevel, refuseIfTooLarge } from "./read";

/** Takes the level, or throws to refuse it. */
export type Accept = (rows: string[], title: string) => void;

/** Opens the dialog inside `parent`, whose colours it takes. */
export function chooseLevel(file: File, parent: Element, accept: Accept): void {
  let draft: Draft | undefined;
  /** The choices that are on show, and what was made of them. */
  let choices: Choices = {};
  let imported: Imported | undefined;

  const level = select([], () => read({ level: level.selectedIndex }));
  const layer = select([], () => read({ level: draft?.choices.level, layer: layer.value }));
  const moveStart = (start: number[]) => read({ ...draft?.choices, start });
  const typeStart = () => moveStart([column, row].map((box) => (box.valueAsNumber || 1) - 1));
  const [column, row] = [1, 2].map(() =>
    h("input", { type: "number", min: 1, change: typeStart }),
  ) as [HTMLInputElement, HTMLInputElement];
  const [levelField, layerField] = [field("Level", level), field("Solid layer", layer)];
  const picture = h("div", { class: "picture" });
  const notes = h("ul");
  const fields = [levelField, layerField, field("Start column", column), field("Start row", row)];
  const result = h(
    "div",
    { hidden: true },
    picture,
    h("p", { class: "hint" }, "Click the map to move the start."),
    h("div", { class: "row" }, ...fields),
    notes,
  );
  const problem = h("p", { role: "alert" }, "Reading…");
  const use = h("button", { class: "primary", click: take, disabled: true }, "Use this level");
  const cancel = h("button", { click: () => dialog.close() }, "Cancel");
  const dialog = h(
    "dialog",
    { "aria-label": "Open a level" },
    h("h2", {}, file.name),
    result,
    problem,
    h("div", { class: "row" }, use, cancel),
  );
  // With a tree of its own, it looks the same in a widget and on a page.
  const holder = h("div", { keydown: (event) => event.stopPropagation() });
  holder.attachShadow({ mode: "open" }).append(dialog);
  adoptStyles(dialog, styles);
  dialog.addEventListener("close", () => holder.remove());
  parent.append(holder);
  dialog.showModal();
  open().catch(refuse);

  async function open(): Promise<void> {
    refuseIfTooLarge(file.size);
    draft = draftOf(new Uint8Array(await file.arrayBuffer()));
    await read(draft.choices);
  }

  async function read(wanted: Choices): Promise<void> {
    if (!draft) return;
    draft.choices = wanted;
    try {
      const next = await importLevel(draft.bytes, wanted);
      if (draft.choices === wanted) show(next, wanted);
    } catch (error) {
      if (draft.choices !== wanted) return;
      // The file must not open on this refusal next time, with no choice on show to change.
      if (imported) draft.choices = choices;
      refuse(error);
    }
  }

  function refuse(error: unknown): void {
    use.disabled = true;
    const why = isAllOf(error, "file", "level") ? capitalised(error.problem) : forReaders(error);
    setText(problem, `It was not opened. ${why}`);
  }

  function show(next: Imported, chosen: Choices): void {
    const isFirst = !imported;
    [imported, choices] = [next, chosen];
    const options = (names: string[]) => names.map((name) => h("option", { value: name }, name));
    level.replaceChildren(...options(next.levels));
    layer.replaceChildren(...options(next.layers));
    [level.selectedIndex, layer.value] = [choices.level ?? 0, next.layer ?? ""];
    [levelField.hidden, layerField.hidden] = [next.levels.length < 2, next.layers.length < 2];

    const { x, y } = startOf(next.level);
    [column.valueAsNumber, row.valueAsNumber] = [x + 1, y + 1];
    const map = levelMap(next.level);
    mark(map, "ring", `M${x - 0.7} ${y + 0.5}a1.2 1.2 0 1 0 0-.01z`);
    map.addEventListener("click", (event) => {
      const place = placeOf(event, map);
      moveStart([place.x, place.y].map(Math.floor));
    });
    picture.replaceChildren(map);
    notes.replaceChildren(...next.notes.map((note) => h("li", {}, note)));
    setText(problem, "");
    [result.hidden, use.disabled] = [false, false];
    if (isFirst) use.focus();
  }

  function take(): void {
    if (!imported) return;
    const title = imported.levels[choices.level ?? 0] ?? file.name.replace(/\.\w+$/, "");
    try {
      accept(imported.level, title);
      dialog.close();
    } catch (error) {
      setText(problem, forReaders(error));
    }
  }
}
