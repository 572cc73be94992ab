/** The line above the stage: where to play, and beside whom. */

import { h, setText } from "../../lib/dom";
import { select } from "../../lib/fields";
import { capitalised } from "../../lib/refusal";
import type { Accept } from "../../panels/level-file/dialog";
import { type LevelOpener, levelOpener } from "../../panels/level-file/opener";
import { gameMenu, READY_MADE } from "../shared/game-menu";
import { warn } from "../shared/notice";
import { TYPING } from "./clinic";
import type { Desk } from "./desk";
import { ENGINE_FACTS } from "./engines";
import { COURSES, isALevel } from "./scenes";
import type { Stage } from "./stage";

const CHOOSE = "choose";

/** Opens the reader's own level on the stage. A file that doesn't give its tiles' size is asked. */
export function ownLevels(desk: Desk): LevelOpener {
  const accept: Accept = (rows, title, { tile, caveat = "" }) => {
    desk.edit((next) => {
      // A level file counts in pixels, and doesn't say how many of those make one of Unity's units.
      const isInUnits = next.way !== "script" && next.engine === "unity";
      next.level = { rows, title, caveat };
      next.tile = isInUnits ? "" : String(tile ?? "");
      next.place = "own";
    });
    document.getElementById("play")?.scrollIntoView({ block: "nearest" });
  };
  return levelOpener(document.body, accept, warn);
}

export function choices(desk: Desk, stage: Stage, levels: LevelOpener, builtIn: string[]): Node[] {
  const places = select(Object.entries(COURSES), (place) => {
    if (place === CHOOSE) {
      places.value = desk.case.place;
      return levels.choose();
    }
    desk.edit((next) => {
      next.place = place;
    });
    stage.demonstrate();
  });
  const own = h("option", { value: "own" });
  const ours = builtIn.map((value) =>
    h("option", { value }, `in ${capitalised(value.replaceAll("-", " "))}`),
  );
  places.append(
    h(
      "optgroup",
      { label: "Your level" },
      own,
      h("option", { value: CHOOSE }, "Open a level file…"),
    ),
    h("optgroup", { label: "Our levels" }, ...ours),
  );

  const menus = [0, 1].map((index) => {
    const menu = gameMenu((id) => {
      desk.edit((next) => {
        next.games[index] = id;
      });
      stage.demonstrate();
    }, READY_MADE);
    menu.ariaLabel = index ? "Second game" : "First game";
    return menu;
  });
  menus[1]?.prepend(h("option", { value: "" }, "nobody else"));
  const beside = h("span", { class: "beside" }, "beside", menus[0], "and", menus[1]);

  const input = () =>
    desk.edit((next) => {
      next.tile = tile.value;
    }, `${TYPING} tile`);
  const tile = h("input", { type: "text", inputmode: "decimal", autocomplete: "off", input });
  const unit = h("span");
  const tiles = h("label", { class: "tile" }, "Tile size", tile, unit);
  const caveat = h("p", { class: "help" });

  desk.watch((now) => {
    const isOwn = now.place === "own";
    own.hidden = !now.level;
    setText(own, `in ${now.level?.title ?? "your level"}`);
    places.value = now.place;
    menus.forEach((menu, index) => {
      menu.value = now.games[index] ?? "";
    });
    if (tile.value !== now.tile) tile.value = now.tile;
    setText(unit, now.way === "script" ? "px" : ENGINE_FACTS[now.engine].unit);
    setText(caveat, (isOwn && now.level?.caveat) || "");
    [beside.hidden, tiles.hidden] = [isALevel(now.place), !isOwn];
    document.body.classList.toggle("in-a-level", isALevel(now.place));
  });
  return [h("label", {}, "Play it", places), beside, tiles, stage.problem, caveat];
}
