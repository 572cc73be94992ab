/** workbench.html: the widget, with an editor for its scene. */

import "../element/index";
import type { HoldToJumpElement } from "../element/element";
import { packScene } from "../element/pack";
import type { View } from "../element/view";
import { viewOf } from "../element/views";
import { loadWasm, type Wasm } from "../element/wasm";
import { addressedScene, addressOptions, keepInAddress } from "./address";
import { Bench } from "./bench";
import { laneList } from "./lanes";
import { attempt } from "./notice";
import { inputSection } from "./record";
import { settings } from "./settings";
import { shareDialog } from "./share";
import { toolbar } from "./toolbar";

const STARTER = { lanes: ["mario", "sonic", "megaman"], show: "height speed move playback" };

const element = document.querySelector("hold-to-jump") as HoldToJumpElement;

/** A tool that has just been asked for may open below the fold. */
function revealNewPanels({ store, frame }: View): void {
  const tools = store.wasm.panels().filter(({ hasOwnRow }) => hasOwnRow);
  let shown = store.scene.show;
  store.watch(({ scene }) => {
    const added = scene.show.find(
      (panel) => !shown.includes(panel) && tools.some(({ name }) => name === panel),
    );
    shown = scene.show;
    // By then its code has usually loaded, and it has its height.
    const reveal = () =>
      frame.querySelector(`[part=${added}]`)?.scrollIntoView({ block: "nearest" });
    if (added) setTimeout(reveal, 250);
  });
}

async function start(wasm: Wasm): Promise<void> {
  const wantsToEmbed = addressOptions().has("embed");
  // The masthead's Embed link has no scene, and means the opening figure.
  let { scene } = wasm.checkScene(wantsToEmbed ? {} : STARTER);
  const opened = attempt(() => {
    ({ scene } = wasm.checkScene(addressedScene() ?? scene));
  });
  element.setAttribute("scene", packScene(scene));
  await element.ready;

  const view = viewOf(element);
  if (!view) return;
  const bench = new Bench(view.store);
  keepInAddress(bench, !opened);
  const share = shareDialog(view, element);
  document.getElementById("toolbar")?.append(...toolbar(bench, view, share));
  document
    .getElementById("editor")
    ?.append(laneList(bench), inputSection(bench, view), settings(bench));
  revealNewPanels(view);
  if (wantsToEmbed && opened) share();
}

// If the module can't load, the widget says why.
loadWasm().then(start, () => {});
