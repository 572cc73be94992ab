/** playground.html: the widget as a small game. */

import { define } from "../../element/define";
import type { HoldToJumpElement } from "../../element/element";
import { packScene } from "../../element/pack";
import { canPlay } from "../../element/support";
import { viewOf } from "../../element/views";
import { loadWasm, type Wasm } from "../../element/wasm";
import { offerMenu } from "../shared/menu";
import { attempt, notOpened } from "../shared/notice";
import { actions } from "./actions";
import { addressedSetup, keepInAddress } from "./address";
import { Card } from "./card";
import { openDeskOnUse } from "./desk";
import { watchForFinish } from "./finish";
import { Game } from "./game";
import { watchGamepads } from "./gamepad";
import { heroRow } from "./hero-row";
import { watchOverDrawings } from "./keeping";
import { levelBar } from "./level-bar";
import { levelPicker } from "./level-picker";
import { builtInLevels } from "./levels";
import { greetRivals } from "./rival";
import { openingOf, sceneOf } from "./setup";
import { listenForShortcuts } from "./shortcuts";

define();
offerMenu();

const element = document.querySelector("hold-to-jump") as HoldToJumpElement;
const place = (id: string) => document.getElementById(id) as HTMLElement;

async function start(wasm: Wasm): Promise<void> {
  let setup = openingOf(builtInLevels(wasm)[0]);
  const opened = attempt(() => {
    setup = addressedSetup(wasm);
  }, notOpened("This link"));
  element.setAttribute("scene", packScene(sceneOf(setup)));
  await element.ready;

  const view = viewOf(element);
  if (!view) return;
  const game = new Game(element, view, setup);
  const card = new Card(game);
  const pickLevel = levelPicker(game);
  place("level").append(...levelBar(game, pickLevel, place("blurb")));
  place("actions").append(...actions(game, card));
  place("screen").after(card.element);
  place("heroes").append(...heroRow(game));
  openDeskOnUse(game, place("desk"));
  watchOverDrawings(game);
  keepInAddress(game, !opened);
  watchForFinish(game, card, pickLevel);
  greetRivals(game, card);
  listenForShortcuts(game, pickLevel);
  watchGamepads(game, card, pickLevel);
}

const startWhenLoaded = () => loadWasm().then(start, waitForRetry);

/** If the module can't load, the widget says why, and offers to try again. */
function waitForRetry(): void {
  element.addEventListener("ready", startWhenLoaded, { once: true });
}

if (canPlay()) startWhenLoaded();
