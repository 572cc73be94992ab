/** The Games sheet. What it holds is fetched when it is first opened. */

import { h } from "../dom";
import { lazyScript } from "../loading";
import type { CheckedScene } from "../wasm";
import type { Control, Host } from "./control";
import { onDemand } from "./on-demand";
import { reveal, sheet } from "./sheet";

const makeContents = onDemand(lazyScript("picker", () => import("../../picker/index")));

export function picker(host: Host): Control {
  const holder = h("div", { class: "games" });
  const element = sheet("Games", holder);
  let latest: CheckedScene;
  let contents: Control | undefined;
  element.addEventListener("toggle", () => {
    if (contents) return;
    contents = makeContents(host, "");
    contents.showScene?.(latest);
    holder.append(contents.element);
    reveal(element);
  });
  return {
    element,
    showScene(checked) {
      latest = checked;
      contents?.showScene?.(checked);
    },
  };
}
