/** The scene's level, which takes the place of its course. */

import { packScene } from "../../element/pack";
import { h, setText } from "../../lib/dom";
import { field, select } from "../../lib/fields";
import { linkTo } from "../../lib/links";
import { setLevel } from "../../panels/level/set-level";
import { LEGEND } from "../../panels/level/tiles";
import { warn } from "../shared/notice";
import type { Bench } from "./bench";
import { textBox } from "./text-box";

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

  const area = h("textarea", {
    "aria-label": "The level’s rows",
    rows: 8,
    wrap: "off",
    spellcheck: "false",
  });
  const box = textBox(bench, area, (text) => bench.enter("rows", text));
  box.problem.role = "alert";
  const rows = h("div", {}, area, box.problem, h("p", { class: "help legend" }, LEGEND));
  const click = (event: Event) => {
    const problem = bench.step.drafts.rows?.problem;
    if (!problem) return;
    event.preventDefault();
    warn(`The level was not opened. ${problem}`);
  };
  const link = h("a", { click }, "Draw a level in the playground");

  bench.watch(() => box.show("rows"));
  store.watch(({ scene: { level, lanes } }) => {
    const isOwn = Array.isArray(level);
    menu.value = isOwn ? OWN : (level ?? "");
    rows.hidden = !isOwn;
    const scene = packScene({ version: 2, level, lanes: lanes.slice(0, 1) });
    link.href = `${linkTo("playground.html", { scene })}&draw`;
    setText(link, `Draw ${level ? "this" : "a"} level in the playground`);
  });
  return h("div", {}, field("Level", menu), rows, h("p", { class: "help" }, link));
}
