/** workbench.html: the widget, with an editor for its scene. */

import { define } from "../element/define";
import type { HoldToJumpElement } from "../element/element";
import { packScene } from "../element/pack";
import { canPlay } from "../element/support";
import { viewOf } from "../element/views";
import { loadWasm, type Wasm } from "../element/wasm";
import { shareDialog } from "../share/dialog";
import { addressOptions } from "../shared/links";
import { offerMenu } from "../shared/menu";
import { attempt, notOpened } from "../shared/notice";
import { addressedScene, keepInAddress } from "./address";
import { Bench } from "./bench";
import { laneList } from "./lanes";
import { inputSection } from "./record";
import { settings } from "./settings";
import { foldButton, keepResultsInSight } from "./sight";
import { toolbar } from "./toolbar";

define();
offerMenu();

const STARTER = { lanes: ["mario", "sonic", "megaman"], show: "height speed move playback" };

const element = document.querySelector("hold-to-jump") as HoldToJumpElement;

async function start(wasm: Wasm): Promise<void> {
  const wantsToEmbed = addressOptions().has("embed");
  // The masthead's Embed link has no scene, and means the opening figure.
  let { scene } = wasm.checkScene(wantsToEmbed ? {} : STARTER);
  const opened = attempt(() => {
    ({ scene } = wasm.checkScene(addressedScene() ?? scene));
  }, notOpened("This link"));
  element.setAttribute("scene", packScene(scene));
  await element.ready;

  const view = viewOf(element);
  if (!view) return;
  const bench = new Bench(view.store);
  keepInAddress(bench, !opened);
  const share = shareDialog(view, element);
  document.getElementById("toolbar")?.append(...toolbar(bench, view, share));
  const editor = document.getElementById("editor") as HTMLElement;
  editor.append(laneList(bench), inputSection(bench, view), settings(bench));
  editor.before(foldButton(editor));
  keepResultsInSight(view, editor);
  if (wantsToEmbed && opened) share();
}

const startWhenLoaded = () => loadWasm().then(start, waitForRetry);

/** If the module can't load, the widget says why, and offers to try again. */
function waitForRetry(): void {
  element.addEventListener("ready", startWhenLoaded, { once: true });
}

if (canPlay()) startWhenLoaded();
