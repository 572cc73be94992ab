/** The scene's level, which takes the place of its course. */

import { h, setText } from "../element/dom";
import { packScene } from "../element/pack";
import { inPlainWords } from "../element/refusal";
import { field, select } from "../shared/fields";
import { linkTo } from "../shared/links";
import { LEGEND, rowsOf } from "../shared/rows";
import { setLevel } from "../shared/set-level";
import type { Bench } from "./bench";

const OWN = "own rows";
const FIRST_ROWS = [
  "....................",
  "..........o.........",
  ".........===........",
  "....................",
  ".S............#...G.",
  "######..############",
];

export function levelSetting(bench: Bench): HTMLElement {
  const { store } = bench;
  const names = store.wasm.levels().map((name) => [name]);
  const menu = select([["", "none"], ...names, [OWN, "rows of your own"]], (choice) => {
    const level = choice === OWN ? (store.checked.level ?? FIRST_ROWS) : choice || undefined;
    bench.edit((scene) => setLevel(scene, level));
  });

  // Refused text stays in the box to be mended, while the widget plays on.
  const input = () => {
    try {
      store.edit((scene) => setLevel(scene, rowsOf(box.value)), "level");
      showProblem("");
    } catch (error) {
      showProblem(inPlainWords(error, store.checked));
    }
  };
  const box = h("textarea", {
    "aria-label": "The level’s rows",
    rows: 8,
    wrap: "off",
    spellcheck: "false",
    input,
  });
  const problem = h("p", { class: "refused", role: "alert" });
  const showProblem = (words: string) => {
    setText(problem, words);
    box.ariaInvalid = String(words !== "");
  };
  const rows = h("div", {}, box, problem, h("p", { class: "help legend" }, LEGEND));
  const link = h("a", {}, "Draw a level in the playground");

  let shown = "";
  store.watch(({ scene: { level, lanes } }, gesture) => {
    const isOwn = Array.isArray(level);
    menu.value = isOwn ? OWN : (level ?? "");
    rows.hidden = !isOwn;
    const text = isOwn ? level.join("\n") : "";
    if (text !== shown && gesture !== "level") {
      box.value = text;
      showProblem("");
    }
    shown = text;
    const scene = packScene({ version: 2, level, lanes: lanes.slice(0, 1) });
    link.href = `${linkTo("playground.html", { scene })}&draw`;
    setText(link, `Draw ${level ? "this" : "a"} level in the playground`);
  });
  return h("div", {}, field("Level", menu), rows, h("p", { class: "help" }, link));
}
