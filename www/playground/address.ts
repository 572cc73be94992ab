/** The page's address always holds the level and the hero. docs/playground.md has its forms. */

import { packScene, unpackScene } from "../element/pack";
import type { Wasm } from "../element/wasm";
import { addressOptions } from "../shared/links";
import { attempt, notOpened } from "../shared/notice";
import { blankLevel, drawings, drawnLevel } from "./drawings";
import type { Game } from "./game";
import { builtInLevels, type Level, sharedLevel } from "./levels";
import { checkSetup, openingOf, type Setup, soloScene } from "./setup";

/** Safari throws if the address changes too often. */
const LEAST_INTERVAL_MS = 400;

/** It throws if the address is damaged. */
export function addressedSetup(wasm: Wasm): Setup {
  const options = addressOptions();
  const packed = options.get("scene");
  const named = { level: options.get("level") || undefined };
  const { scene, level: rows } = wasm.checkScene(packed ? unpackScene(packed) : named);
  const isDrawing = options.has("draw");

  const builtIn = builtInLevels(wasm);
  const fallback = isDrawing ? blankLevel() : builtIn[0];
  const level =
    ownLevel(options.get("drawing") ?? "") ??
    builtIn.find(({ name }) => name === scene.level) ??
    (rows ? sharedLevel(rows) : fallback);

  const opening = openingOf(level);
  const given = (packed && scene.lanes[0]) || opening.hero;
  const chosen = options.get("hero") || given;
  const [{ model, params } = given] = wasm.checkScene({ lanes: [chosen] }).scene.lanes;
  const { input } = scene;
  const rival = rows && input ? { model: given.model, params: given.params, input } : undefined;
  const everyone = options.has("everyone");
  const setup = { level, hero: { model, params }, everyone, isDrawing, rival };
  checkSetup(wasm, setup);
  return setup;
}

function ownLevel(id: string): Level | undefined {
  const drawing = drawings.get(id);
  return drawing && drawnLevel(id, drawing);
}

function fragmentOf({ level, hero, everyone, isDrawing, rival }: Setup): string {
  const isNamed = level.name && !hero.params && !rival;
  const parts = [
    isNamed ? `level=${level.name}` : `scene=${packScene(soloScene(level, rival ?? hero))}`,
    !hero.params && `hero=${hero.model}`,
    level.drawing && `drawing=${level.drawing}`,
    everyone && "everyone",
    isDrawing && "draw",
  ];
  return `#${parts.filter(Boolean).join("&")}`;
}

/** With `spareAddress`, a link that failed to open stays there to be mended, until the first change. */
export function keepInAddress(game: Game, spareAddress: boolean): void {
  let rest: number | undefined;
  let isReading = false;

  function write(method: "pushState" | "replaceState"): void {
    const fragment = fragmentOf(game.setup);
    if (fragment === location.hash) return;
    clearTimeout(rest);
    rest = window.setTimeout(() => {
      rest = undefined;
      write("replaceState");
    }, LEAST_INTERVAL_MS);
    try {
      history[method](null, "", fragment);
    } catch {
      // The browser has had enough for now, and is asked again after the rest.
    }
  }

  game.watch(({ level, isDrawing }, before) => {
    if (!before && spareAddress) return;
    const isStroke = isDrawing && before?.isDrawing;
    const hasMoved = before && level !== before.level && !isStroke && !isReading;
    // A reload finds a stored drawing by its id, so the rest of a stroke's news can wait.
    const canWait = isStroke && level.drawing && level.drawing === before.level.drawing;
    if (!canWait || rest === undefined) write(hasMoved ? "pushState" : "replaceState");
  });

  addEventListener("hashchange", () => {
    clearTimeout(rest);
    [rest, isReading] = [undefined, true];
    attempt(() => game.change(addressedSetup(game.wasm)), notOpened("This link"));
    isReading = false;
  });
}
